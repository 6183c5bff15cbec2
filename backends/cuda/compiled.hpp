// Programs that NVRTC compiles at run time: SPIR-V modules, and CUDA C++ as text.
#pragma once

#include "backends/cuda/code.hpp"

#include <string_view>

namespace urchin::cuda {

// Throws INVALID_BINARY for a malformed module, and COMPILER_NOT_AVAILABLE without NVRTC.
std::shared_ptr<Source> sourceFromIl(std::span<const uint8_t> il);

// Throws COMPILER_NOT_AVAILABLE without NVRTC.
std::shared_ptr<Source> sourceFromText(std::string_view text);

// Null unless `binary` is what Executable::binary gave for a SPIR-V program.
std::shared_ptr<Source> sourceFromSavedIl(std::span<const uint8_t> binary);

// The first call opens NVRTC, which takes some milliseconds.
bool compilerAvailable();

} // namespace urchin::cuda
