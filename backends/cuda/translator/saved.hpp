// The binary of a SPIR-V program. It holds the modules and their constants, and no machine code: that exists
// only for the kernels that have been used, and the cache has it.
#pragma once

#include "backends/cuda/translator/linker.hpp"

namespace urchin::translator {

std::vector<uint8_t> save(const Units &units);

// Empty if `binary` is of another kind. Throws INVALID_BINARY if it is damaged.
Units restore(std::span<const uint8_t> binary);

} // namespace urchin::translator
