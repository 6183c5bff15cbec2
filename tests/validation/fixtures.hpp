// What `fixture(name)` stands for in the spec's violations. The mock's hooks make some of them special.
#pragma once

#include "tests/validation/world.hpp"

namespace urchin::test {

ur_device_handle_t deviceOfAnotherPlatform(World &world);
ur_kernel_handle_t kernelWithGroupsOfThree(World &world);
ur_kernel_handle_t kernelWithUnsetArgument(World &world);
ur_kernel_handle_t kernelWithReleasedBuffer(World &world);
ur_kernel_handle_t kernelWithFreedMemory(World &world);
char *usmTooShortForAPixel(World &world);

// Until the hooks are reset, the mock gives `answer` for this query, whichever object is asked.
void answerDevice(ur_device_info_t query, const std::vector<size_t> &answer);
void answerKernelGroup(ur_kernel_group_info_t query, const std::vector<size_t> &answer);

} // namespace urchin::test
