// The objects that the generated query tests ask about.
#include "tests/conformance/harness/suite.hpp"

namespace conformance {
namespace {

ur_event_handle_t finishedCopy(ur_queue_handle_t on) {
  uint8_t *memory = allocate(UR_USM_TYPE_DEVICE, 4096);
  auto &event = newEvent();
  OK(urEnqueueUSMMemcpy(on, false, memory, allocate(UR_USM_TYPE_UNKNOWN, 4096), 4096, 0, nullptr, &event));
  wait(event);
  return event;
}

ur_kernel_handle_t kernelWithArguments() {
  recordArgument("urKernelCreate.pKernelName", "advance", sizeof "advance");
  return Counters().stepKernel(argument("urKernelCreate.hProgram", builtProgram()));
}

} // namespace

void subject::urAdapterGetInfo(ur_adapter_info_t, ur_adapter_handle_t &asked) { asked = adapter; }

void subject::urLoaderConfigGetInfo(ur_loader_config_info_t, ur_loader_config_handle_t &asked) {
  OK(urLoaderConfigCreate(&asked));
  owned<ur_loader_config_handle_t>() = asked;
}

void subject::urPlatformGetInfo(ur_platform_info_t, ur_platform_handle_t &asked) {
  argument("urPlatformGet.hAdapter", adapter);
  asked = platform;
}

void subject::urDeviceGetInfo(ur_device_info_t, ur_device_handle_t &asked) {
  argument("urDeviceGet.hPlatform", platform);
  asked = device;
}

void subject::urContextGetInfo(ur_context_info_t, ur_context_handle_t &asked) {
  tryTwoDevices();
  argument<uint32_t>("urContextCreate.DeviceCount", devices.size());
  recordArgument("urContextCreate.phDevices", devices.data(), devices.size() * sizeof(ur_device_handle_t));
  asked = context;
}

void subject::urQueueGetInfo(ur_queue_info_t query, ur_queue_handle_t &asked) {
  ur_queue_flags_t flags = UR_QUEUE_FLAG_PROFILING_ENABLE;
  if (query == UR_QUEUE_INFO_SIZE || query == UR_QUEUE_INFO_DEVICE_DEFAULT) {
    if (!info<UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES>(device))
      notApplicable("only a queue on the device must answer");
    flags = outOfOrder | UR_QUEUE_FLAG_ON_DEVICE | UR_QUEUE_FLAG_ON_DEVICE_DEFAULT;
  }
  argument("urQueueCreate.hContext", context);
  asked = makeQueue(argument("urQueueCreate.pProperties.flags", flags),
                    argument("urQueueCreate.hDevice", device));
}

void subject::urEventGetInfo(ur_event_info_t, ur_event_handle_t &asked) {
  argument("urQueueCreate.hContext", context);
  asked = Counters().step(argument("urEnqueueKernelLaunch.hQueue", queue));
}

void subject::urEventGetProfilingInfo(ur_profiling_info_t, ur_event_handle_t &asked) {
  asked = finishedCopy(makeQueue(UR_QUEUE_FLAG_PROFILING_ENABLE));
}

void subject::urMemGetInfo(ur_mem_info_t, ur_mem_handle_t &asked) {
  argument("urMemBufferCreate.hContext", context);
  asked = makeBuffer(noise(argument<size_t>("urMemBufferCreate.size", 1001)));
}

void subject::urMemImageGetInfo(ur_image_info_t, ur_mem_handle_t &asked) {
  asked = makeImage({5, 3, 1}, noise(5 * 3 * pixelSize));
}

void subject::urSamplerGetInfo(ur_sampler_info_t, ur_sampler_handle_t &asked) {
  argument("urSamplerCreate.hContext", context);
  asked = makeSampler(true, UR_SAMPLER_ADDRESSING_MODE_REPEAT, UR_SAMPLER_FILTER_MODE_LINEAR);
}

void subject::urProgramGetInfo(ur_program_info_t, ur_program_handle_t &asked) {
  argument("urProgramCreateWithIL.hContext", context);
  asked = builtProgram("small");
}

void subject::urProgramGetBuildInfo(ur_program_build_info_t, ur_program_handle_t &asked,
                                    ur_device_handle_t &on) {
  asked = builtProgram("small");
  on = device;
}

void subject::urKernelGetInfo(ur_kernel_info_t, ur_kernel_handle_t &asked) { asked = kernelWithArguments(); }

void subject::urKernelGetGroupInfo(ur_kernel_group_info_t, ur_kernel_handle_t &asked,
                                   ur_device_handle_t &on) {
  asked = kernelWithArguments();
  on = device;
}

void subject::urKernelGetSubGroupInfo(ur_kernel_sub_group_info_t, ur_kernel_handle_t &asked,
                                      ur_device_handle_t &on) {
  asked = kernelWithArguments();
  on = device;
}

void subject::urUSMGetMemAllocInfo(ur_usm_alloc_info_t query, ur_context_handle_t &owner,
                                   const void *&asked) {
  const bool pooled = query == UR_USM_ALLOC_INFO_POOL && info<UR_DEVICE_INFO_USM_POOL_SUPPORT>(device);
  argument("urUSMDeviceAlloc.hDevice", device);
  owner = context;
  asked = allocate(UR_USM_TYPE_DEVICE, 1000, nullptr, pooled ? makePool() : nullptr);
}

void subject::urUSMPoolGetInfo(ur_usm_pool_info_t, ur_usm_pool_handle_t &asked) {
  argument("urUSMPoolCreate.hContext", context);
  asked = makePool();
}

void subject::urUSMPoolGetInfoExp(ur_usm_pool_info_t, ur_usm_pool_handle_t &asked) {
  asked = makeAsyncPool();
}

void subject::urVirtualMemGranularityGetInfo(ur_virtual_mem_granularity_info_t, ur_context_handle_t &owner,
                                             ur_device_handle_t &on, size_t &allocationSize) {
  owner = context;
  on = device;
  allocationSize = pageSize();
}

void subject::urVirtualMemGetInfo(ur_virtual_mem_info_t, ur_context_handle_t &owner, const void *&start,
                                  size_t &size) {
  owner = context;
  size = pageSize();
  uint8_t *range = reserveAddresses(size);
  mapPhysicalMemory(range, size, makePhysicalMemory(size));
  start = range;
}

void subject::urPhysicalMemGetInfo(ur_physical_mem_info_t, ur_physical_mem_handle_t &asked) {
  argument("urPhysicalMemCreate.hContext", context);
  argument("urPhysicalMemCreate.hDevice", device);
  asked = makePhysicalMemory(argument("urPhysicalMemCreate.size", 2 * pageSize()));
}

void subject::urCommandBufferGetInfoExp(ur_exp_command_buffer_info_t, ur_exp_command_buffer_handle_t &asked) {
  asked = makeCommandBuffer();
}

void subject::urUsmP2PPeerAccessGetInfoExp(ur_exp_peer_info_t, ur_device_handle_t &from,
                                           ur_device_handle_t &to) {
  NEED(UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP);
  useTwoDevices();
  from = devices[0];
  to = devices[1];
}

} // namespace conformance
