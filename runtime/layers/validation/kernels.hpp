// Remembers each kernel's arguments and limits, for the rules of a launch.
#pragma once

#include <ur_ddi.h>

namespace urchin::validation {

void watchKernelArguments(ur_dditable_t &table);

void forgetKernel(const void *kernel);
void forgetKernels() noexcept;

} // namespace urchin::validation
