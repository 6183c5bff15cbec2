// ${notice}
// The checks that the spec leaves to hand-written code. Each returns whether its rule holds, and reports a
// breach through `Check::fail`.
#pragma once

#include "runtime/layers/validation/call.hpp"

namespace urchin::validation {

% for declaration in declarations:
${declaration};
% endfor

} // namespace urchin::validation
