// Generated from spec/ by `make generate`. Do not edit.
// The checks that the spec leaves to hand-written code. Each returns whether its rule holds, and reports a
// breach through `Check::fail`.
#pragma once

#include "runtime/layers/validation/call.hpp"

namespace urchin::validation {

bool devicesShareAPlatform(Check, std::span<const ur_device_handle_t>);
bool boxInImage(Check, ur_mem_handle_t, ur_rect_offset_t, ur_rect_region_t);
bool pixelsInAllocation(Check, const void *, ur_mem_handle_t, ur_rect_region_t, size_t, size_t);
bool kernelArgumentsAreAlive(Check, ur_kernel_handle_t);
bool localSizeSuitsKernel(Check, ur_queue_handle_t, ur_kernel_handle_t, std::span<const size_t>,
                          std::span<const size_t>);
bool kernelArgumentsAreSet(Check, ur_kernel_handle_t);
bool devicesAreInContext(Check, ur_context_handle_t, std::span<const ur_device_handle_t>);
bool deviceIsInContext(Check, ur_context_handle_t, ur_device_handle_t);
bool rowsInAllocation(Check, const void *, size_t, size_t);

} // namespace urchin::validation
