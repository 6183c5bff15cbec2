// Copies and fills of any shape, as one command of a stream.
#pragma once

#include "backends/common/fill.hpp"
#include "backends/level_zero/stream.hpp"

namespace urchin::level_zero {

Signals submitCopy(Stream &stream, const Ordering &ordering, const Copy &copy);
Signals submitFill(Stream &stream, const Ordering &ordering, const Fill &fill);

} // namespace urchin::level_zero
