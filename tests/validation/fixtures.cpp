#include "tests/validation/fixtures.hpp"

#include <ur_mock_helpers.hpp>

#include <algorithm>

namespace urchin::test {
namespace {

template <typename Params, typename Query>
void answerWith(const char *getter, Query query, const std::vector<size_t> &answer) {
  static std::pair<Query, std::vector<size_t>> chosen;
  chosen = {query, answer};
  must(urMockSetHook(getter, UR_MOCK_AFTER, [](void *untyped) {
    const auto &params = *static_cast<Params *>(untyped);
    if (*params.ppropName == chosen.first)
      std::ranges::copy(chosen.second, static_cast<size_t *>(*params.ppPropValue));
    return UR_RESULT_SUCCESS;
  }));
}

ur_kernel_handle_t newKernel(World &world) {
  return static_cast<ur_kernel_handle_t>(world.own(HandleType::Kernel, world.create(HandleType::Kernel)));
}

} // namespace

void answerDevice(ur_device_info_t query, const std::vector<size_t> &answer) {
  answerWith<ur_device_get_info_params_t>("urDeviceGetInfo", query, answer);
}

void answerKernelGroup(ur_kernel_group_info_t query, const std::vector<size_t> &answer) {
  answerWith<ur_kernel_get_group_info_params_t>("urKernelGetGroupInfo", query, answer);
}

char *usmTooShortForAPixel(World &world) {
  constexpr size_t pixelSize = 4;
  answerWith<ur_mem_image_get_info_params_t>("urMemImageGetInfo", UR_IMAGE_INFO_ELEMENT_SIZE, {pixelSize});
  return world.usm() + roomSize - (pixelSize - 1);
}

// An object without parents answers null for its platform.
ur_device_handle_t deviceOfAnotherPlatform(World &world) {
  static auto *const stranger = mock::createDummyHandle<ur_device_handle_t>();
  mock::getCallbacks().set_after_callback("urDeviceGet", [](void *params) {
    **static_cast<ur_device_get_params_t *>(params)->pphDevices = stranger;
    return UR_RESULT_SUCCESS;
  });
  ur_device_handle_t device = nullptr;
  must(urDeviceGet(world.platform, UR_DEVICE_TYPE_ALL, 1, &device, nullptr));
  return device;
}

ur_kernel_handle_t kernelWithGroupsOfThree(World &world) {
  answerKernelGroup(UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE, {3, 1, 1});
  return newKernel(world);
}

ur_kernel_handle_t kernelWithUnsetArgument(World &world) {
  ur_kernel_handle_t kernel = newKernel(world);
  must(urKernelSetArgLocal(kernel, 1, roomSize, nullptr));
  return kernel;
}

ur_kernel_handle_t kernelWithReleasedBuffer(World &world) {
  ur_kernel_handle_t kernel = newKernel(world);
  auto *buffer = world.create<ur_mem_handle_t>();
  must(urKernelSetArgMemObj(kernel, 0, nullptr, buffer));
  must(urMemRelease(buffer));
  return kernel;
}

ur_kernel_handle_t kernelWithFreedMemory(World &world) {
  ur_kernel_handle_t kernel = newKernel(world);
  char *memory = world.newUsm();
  must(urKernelSetArgPointer(kernel, 0, nullptr, memory + 8));
  must(urUSMFree(world.context, memory));
  return kernel;
}

} // namespace urchin::test
