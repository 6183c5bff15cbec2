// Generated from spec/ by `make generate`. Do not edit.
// One test for each query: its size, type, terminator and range, and what the spec says of its value.
#include "backends/common/rule.hpp"
#include "tests/conformance/harness/suite.hpp"

namespace conformance {

namespace rule = urchin::rule;

Question ask::urAdapterGetInfo(ur_adapter_info_t query, ur_adapter_handle_t hAdapter) {
  return {"urAdapterGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urAdapterGetInfo(hAdapter, query, room, answer, needed);
          }};
}

Question ask::urMemGetInfo(ur_mem_info_t query, ur_mem_handle_t hMemory) {
  return {"urMemGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urMemGetInfo(hMemory, query, room, answer, needed);
          }};
}

Question ask::urContextGetInfo(ur_context_info_t query, ur_context_handle_t hContext) {
  return {"urContextGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urContextGetInfo(hContext, query, room, answer, needed);
          }};
}

Question ask::urDeviceGetInfo(ur_device_info_t query, ur_device_handle_t hDevice) {
  return {"urDeviceGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urDeviceGetInfo(hDevice, query, room, answer, needed);
          }};
}

Question ask::urEventGetInfo(ur_event_info_t query, ur_event_handle_t hEvent) {
  return {"urEventGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urEventGetInfo(hEvent, query, room, answer, needed);
          }};
}

Question ask::urEventGetProfilingInfo(ur_profiling_info_t query, ur_event_handle_t hEvent) {
  return {"urEventGetProfilingInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urEventGetProfilingInfo(hEvent, query, room, answer, needed);
          }};
}

Question ask::urMemImageGetInfo(ur_image_info_t query, ur_mem_handle_t hMemory) {
  return {"urMemImageGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urMemImageGetInfo(hMemory, query, room, answer, needed);
          }};
}

Question ask::urKernelGetInfo(ur_kernel_info_t query, ur_kernel_handle_t hKernel) {
  return {"urKernelGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urKernelGetInfo(hKernel, query, room, answer, needed);
          }};
}

Question ask::urKernelGetGroupInfo(ur_kernel_group_info_t query, ur_kernel_handle_t hKernel,
                                   ur_device_handle_t hDevice) {
  return {"urKernelGetGroupInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urKernelGetGroupInfo(hKernel, hDevice, query, room, answer, needed);
          }};
}

Question ask::urKernelGetSubGroupInfo(ur_kernel_sub_group_info_t query, ur_kernel_handle_t hKernel,
                                      ur_device_handle_t hDevice) {
  return {"urKernelGetSubGroupInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urKernelGetSubGroupInfo(hKernel, hDevice, query, room, answer, needed);
          }};
}

Question ask::urLoaderConfigGetInfo(ur_loader_config_info_t query, ur_loader_config_handle_t hLoaderConfig) {
  return {"urLoaderConfigGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urLoaderConfigGetInfo(hLoaderConfig, query, room, answer, needed);
          }};
}

Question ask::urPlatformGetInfo(ur_platform_info_t query, ur_platform_handle_t hPlatform) {
  return {"urPlatformGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urPlatformGetInfo(hPlatform, query, room, answer, needed);
          }};
}

Question ask::urProgramGetInfo(ur_program_info_t query, ur_program_handle_t hProgram) {
  return {"urProgramGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urProgramGetInfo(hProgram, query, room, answer, needed);
          }};
}

Question ask::urProgramGetBuildInfo(ur_program_build_info_t query, ur_program_handle_t hProgram,
                                    ur_device_handle_t hDevice) {
  return {"urProgramGetBuildInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urProgramGetBuildInfo(hProgram, hDevice, query, room, answer, needed);
          }};
}

Question ask::urQueueGetInfo(ur_queue_info_t query, ur_queue_handle_t hQueue) {
  return {"urQueueGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urQueueGetInfo(hQueue, query, room, answer, needed);
          }};
}

Question ask::urSamplerGetInfo(ur_sampler_info_t query, ur_sampler_handle_t hSampler) {
  return {"urSamplerGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urSamplerGetInfo(hSampler, query, room, answer, needed);
          }};
}

Question ask::urUSMGetMemAllocInfo(ur_usm_alloc_info_t query, ur_context_handle_t hContext,
                                   const void *pMem) {
  return {"urUSMGetMemAllocInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urUSMGetMemAllocInfo(hContext, pMem, query, room, answer, needed);
          }};
}

Question ask::urUSMPoolGetInfo(ur_usm_pool_info_t query, ur_usm_pool_handle_t hPool) {
  return {"urUSMPoolGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urUSMPoolGetInfo(hPool, query, room, answer, needed);
          }};
}

Question ask::urVirtualMemGranularityGetInfo(ur_virtual_mem_granularity_info_t query,
                                             ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                             size_t allocationSize) {
  return {"urVirtualMemGranularityGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urVirtualMemGranularityGetInfo(hContext, hDevice, allocationSize, query, room, answer,
                                                    needed);
          }};
}

Question ask::urVirtualMemGetInfo(ur_virtual_mem_info_t query, ur_context_handle_t hContext,
                                  const void *pStart, size_t size) {
  return {"urVirtualMemGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urVirtualMemGetInfo(hContext, pStart, size, query, room, answer, needed);
          }};
}

Question ask::urPhysicalMemGetInfo(ur_physical_mem_info_t query, ur_physical_mem_handle_t hPhysicalMem) {
  return {"urPhysicalMemGetInfo", [=](size_t room, void *answer, size_t *needed) {
            return ::urPhysicalMemGetInfo(hPhysicalMem, query, room, answer, needed);
          }};
}

Question ask::urUSMPoolGetInfoExp(ur_usm_pool_info_t query, ur_usm_pool_handle_t hPool) {
  return {"urUSMPoolGetInfoExp", [=](size_t, void *answer, size_t *needed) {
            return ::urUSMPoolGetInfoExp(hPool, query, answer, needed);
          }};
}

Question ask::urBindlessImagesImageGetInfoExp(ur_image_info_t query, ur_context_handle_t hContext,
                                              ur_exp_image_mem_native_handle_t hImageMem) {
  return {"urBindlessImagesImageGetInfoExp", [=](size_t, void *answer, size_t *needed) {
            return ::urBindlessImagesImageGetInfoExp(hContext, hImageMem, query, answer, needed);
          }};
}

Question ask::urCommandBufferGetInfoExp(ur_exp_command_buffer_info_t query,
                                        ur_exp_command_buffer_handle_t hCommandBuffer) {
  return {"urCommandBufferGetInfoExp", [=](size_t room, void *answer, size_t *needed) {
            return ::urCommandBufferGetInfoExp(hCommandBuffer, query, room, answer, needed);
          }};
}

Question ask::urUsmP2PPeerAccessGetInfoExp(ur_exp_peer_info_t query, ur_device_handle_t commandDevice,
                                           ur_device_handle_t peerDevice) {
  return {"urUsmP2PPeerAccessGetInfoExp", [=](size_t room, void *answer, size_t *needed) {
            return ::urUsmP2PPeerAccessGetInfoExp(commandDevice, peerDevice, query, room, answer, needed);
          }};
}

QUERY_TEST(urAdapterGetInfo, UR_ADAPTER_INFO_BACKEND) {
  ur_adapter_handle_t hAdapter{};
  subject::urAdapterGetInfo(UR_ADAPTER_INFO_BACKEND, hAdapter);
  const Shape shape{.elementSize = sizeof(ur_backend_t),
                    .count = 1,
                    .enumerators = {UR_BACKEND_UNKNOWN, UR_BACKEND_LEVEL_ZERO, UR_BACKEND_OPENCL,
                                    UR_BACKEND_CUDA, UR_BACKEND_HIP, UR_BACKEND_NATIVE_CPU,
                                    UR_BACKEND_OFFLOAD}};
  checkAnswer(ask::urAdapterGetInfo(UR_ADAPTER_INFO_BACKEND, hAdapter), "UR_ADAPTER_INFO_BACKEND", shape);
}

QUERY_TEST(urAdapterGetInfo, UR_ADAPTER_INFO_REFERENCE_COUNT) {
  ur_adapter_handle_t hAdapter{};
  subject::urAdapterGetInfo(UR_ADAPTER_INFO_REFERENCE_COUNT, hAdapter);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urAdapterGetInfo(UR_ADAPTER_INFO_REFERENCE_COUNT, hAdapter),
                   "UR_ADAPTER_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_ADAPTER_INFO_REFERENCE_COUNT>(hAdapter);
  HOLDS(value >= 1);
}

QUERY_TEST(urAdapterGetInfo, UR_ADAPTER_INFO_VERSION) {
  ur_adapter_handle_t hAdapter{};
  subject::urAdapterGetInfo(UR_ADAPTER_INFO_VERSION, hAdapter);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urAdapterGetInfo(UR_ADAPTER_INFO_VERSION, hAdapter), "UR_ADAPTER_INFO_VERSION",
                   shape))
    return;
  const auto value = info<UR_ADAPTER_INFO_VERSION>(hAdapter);
  HOLDS(value >= 1);
}

QUERY_TEST(urMemGetInfo, UR_MEM_INFO_SIZE) {
  ur_mem_handle_t hMemory{};
  subject::urMemGetInfo(UR_MEM_INFO_SIZE, hMemory);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .equals = "urMemBufferCreate.size"};
  checkAnswer(ask::urMemGetInfo(UR_MEM_INFO_SIZE, hMemory), "UR_MEM_INFO_SIZE", shape);
}

QUERY_TEST(urMemGetInfo, UR_MEM_INFO_CONTEXT) {
  ur_mem_handle_t hMemory{};
  subject::urMemGetInfo(UR_MEM_INFO_CONTEXT, hMemory);
  const Shape shape{
      .elementSize = sizeof(ur_context_handle_t), .count = 1, .equals = "urMemBufferCreate.hContext"};
  checkAnswer(ask::urMemGetInfo(UR_MEM_INFO_CONTEXT, hMemory), "UR_MEM_INFO_CONTEXT", shape);
}

QUERY_TEST(urMemGetInfo, UR_MEM_INFO_REFERENCE_COUNT) {
  ur_mem_handle_t hMemory{};
  subject::urMemGetInfo(UR_MEM_INFO_REFERENCE_COUNT, hMemory);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urMemGetInfo(UR_MEM_INFO_REFERENCE_COUNT, hMemory), "UR_MEM_INFO_REFERENCE_COUNT",
                   shape))
    return;
  const auto value = info<UR_MEM_INFO_REFERENCE_COUNT>(hMemory);
  HOLDS(value >= 1);
}

QUERY_TEST(urContextGetInfo, UR_CONTEXT_INFO_NUM_DEVICES) {
  ur_context_handle_t hContext{};
  subject::urContextGetInfo(UR_CONTEXT_INFO_NUM_DEVICES, hContext);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .equals = "urContextCreate.DeviceCount"};
  checkAnswer(ask::urContextGetInfo(UR_CONTEXT_INFO_NUM_DEVICES, hContext), "UR_CONTEXT_INFO_NUM_DEVICES",
              shape);
}

QUERY_TEST(urContextGetInfo, UR_CONTEXT_INFO_DEVICES) {
  ur_context_handle_t hContext{};
  subject::urContextGetInfo(UR_CONTEXT_INFO_DEVICES, hContext);
  const Shape shape{
      .elementSize = sizeof(ur_device_handle_t), .count = 0, .equals = "urContextCreate.phDevices"};
  checkAnswer(ask::urContextGetInfo(UR_CONTEXT_INFO_DEVICES, hContext), "UR_CONTEXT_INFO_DEVICES", shape);
}

QUERY_TEST(urContextGetInfo, UR_CONTEXT_INFO_REFERENCE_COUNT) {
  ur_context_handle_t hContext{};
  subject::urContextGetInfo(UR_CONTEXT_INFO_REFERENCE_COUNT, hContext);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urContextGetInfo(UR_CONTEXT_INFO_REFERENCE_COUNT, hContext),
                   "UR_CONTEXT_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_CONTEXT_INFO_REFERENCE_COUNT>(hContext);
  HOLDS(value >= 1);
}

QUERY_TEST(urContextGetInfo, UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT) {
  ur_context_handle_t hContext{};
  subject::urContextGetInfo(UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT, hContext);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urContextGetInfo(UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT, hContext),
              "UR_CONTEXT_INFO_USM_MEMCPY2D_SUPPORT", shape);
}

QUERY_TEST(urContextGetInfo, UR_CONTEXT_INFO_USM_FILL2D_SUPPORT) {
  ur_context_handle_t hContext{};
  subject::urContextGetInfo(UR_CONTEXT_INFO_USM_FILL2D_SUPPORT, hContext);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urContextGetInfo(UR_CONTEXT_INFO_USM_FILL2D_SUPPORT, hContext),
              "UR_CONTEXT_INFO_USM_FILL2D_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_TYPE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_TYPE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_type_t),
                    .count = 1,
                    .enumerators = {UR_DEVICE_TYPE_DEFAULT, UR_DEVICE_TYPE_ALL, UR_DEVICE_TYPE_GPU,
                                    UR_DEVICE_TYPE_CPU, UR_DEVICE_TYPE_FPGA, UR_DEVICE_TYPE_MCA,
                                    UR_DEVICE_TYPE_VPU}};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_TYPE, hDevice), "UR_DEVICE_INFO_TYPE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_TYPE>(hDevice);
  HOLDS((value != UR_DEVICE_TYPE_DEFAULT) && (value != UR_DEVICE_TYPE_ALL));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_VENDOR_ID) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_VENDOR_ID, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_VENDOR_ID, hDevice), "UR_DEVICE_INFO_VENDOR_ID", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_DEVICE_ID) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_DEVICE_ID, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_DEVICE_ID, hDevice), "UR_DEVICE_INFO_DEVICE_ID", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_COMPUTE_UNITS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_COMPUTE_UNITS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_COMPUTE_UNITS, hDevice),
                   "UR_DEVICE_INFO_MAX_COMPUTE_UNITS", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_COMPUTE_UNITS>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS, hDevice),
                   "UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_WORK_ITEM_DIMENSIONS>(hDevice);
  HOLDS(value >= 3);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 0};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES, hDevice),
                   "UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES>(hDevice);
  HOLDS(rule::all(value, [&](const auto &x) { return x >= 1; }));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE, hDevice),
                   "UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_SINGLE_FP_CONFIG) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_SINGLE_FP_CONFIG, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_fp_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_FP_CAPABILITY_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_SINGLE_FP_CONFIG, hDevice),
                   "UR_DEVICE_INFO_SINGLE_FP_CONFIG", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_SINGLE_FP_CONFIG>(hDevice);
  HOLDS((value & UR_DEVICE_FP_CAPABILITY_FLAG_ROUND_TO_NEAREST) != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_HALF_FP_CONFIG) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_HALF_FP_CONFIG, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_fp_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_FP_CAPABILITY_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_HALF_FP_CONFIG, hDevice), "UR_DEVICE_INFO_HALF_FP_CONFIG",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_DOUBLE_FP_CONFIG) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_DOUBLE_FP_CONFIG, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_fp_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_FP_CAPABILITY_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_DOUBLE_FP_CONFIG, hDevice),
              "UR_DEVICE_INFO_DOUBLE_FP_CONFIG", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_QUEUE_PROPERTIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_QUEUE_PROPERTIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_queue_flags_t), .count = 1, .unknownBits = UR_QUEUE_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_QUEUE_PROPERTIES, hDevice),
                   "UR_DEVICE_INFO_QUEUE_PROPERTIES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_QUEUE_PROPERTIES>(hDevice);
  HOLDS(value == info<UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR, hDevice),
                   "UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_CHAR>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT, hDevice),
                   "UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_SHORT>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT, hDevice),
                   "UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_INT>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG, hDevice),
                   "UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_LONG>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT, hDevice),
                   "UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_FLOAT>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE, hDevice),
                   "UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_DOUBLE>(hDevice);
  HOLDS((value != 0) == (info<UR_DEVICE_INFO_DOUBLE_FP_CONFIG>(hDevice) != 0));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF, hDevice),
              "UR_DEVICE_INFO_PREFERRED_VECTOR_WIDTH_HALF", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR, hDevice),
                   "UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_CHAR>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT, hDevice),
                   "UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_SHORT>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT, hDevice),
                   "UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_INT>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG, hDevice),
                   "UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_LONG>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT, hDevice),
                   "UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_FLOAT>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE, hDevice),
                   "UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_DOUBLE>(hDevice);
  HOLDS((value != 0) == (info<UR_DEVICE_INFO_DOUBLE_FP_CONFIG>(hDevice) != 0));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF, hDevice),
              "UR_DEVICE_INFO_NATIVE_VECTOR_WIDTH_HALF", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY, hDevice),
                   "UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY>(hDevice);
  HOLDS(value <= 20000);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MEMORY_CLOCK_RATE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MEMORY_CLOCK_RATE, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MEMORY_CLOCK_RATE, hDevice),
                   "UR_DEVICE_INFO_MEMORY_CLOCK_RATE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MEMORY_CLOCK_RATE>(hDevice);
  HOLDS((50 <= value) && (value <= 50000));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ADDRESS_BITS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ADDRESS_BITS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ADDRESS_BITS, hDevice), "UR_DEVICE_INFO_ADDRESS_BITS",
                   shape))
    return;
  const auto value = info<UR_DEVICE_INFO_ADDRESS_BITS>(hDevice);
  HOLDS(value == 32 || value == 64);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE, hDevice),
                   "UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_MEM_ALLOC_SIZE>(hDevice);
  HOLDS((0 < value) && (value <= info<UR_DEVICE_INFO_GLOBAL_MEM_SIZE>(hDevice)));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_SUPPORT, hDevice), "UR_DEVICE_INFO_IMAGE_SUPPORT",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS, hDevice),
                   "UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_READ_IMAGE_ARGS>(hDevice);
  HOLDS(!(info<UR_DEVICE_INFO_IMAGE_SUPPORT>(hDevice) != 0) || (value >= 1));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS, hDevice),
                   "UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_WRITE_IMAGE_ARGS>(hDevice);
  HOLDS(!(info<UR_DEVICE_INFO_IMAGE_SUPPORT>(hDevice) != 0) || (value >= 1));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS, hDevice),
              "UR_DEVICE_INFO_MAX_READ_WRITE_IMAGE_ARGS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH, hDevice),
                   "UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_IMAGE2D_MAX_WIDTH>(hDevice);
  HOLDS(!(info<UR_DEVICE_INFO_IMAGE_SUPPORT>(hDevice) != 0) || (value >= 1));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT, hDevice),
                   "UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_IMAGE2D_MAX_HEIGHT>(hDevice);
  HOLDS(!(info<UR_DEVICE_INFO_IMAGE_SUPPORT>(hDevice) != 0) || (value >= 1));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH, hDevice),
                   "UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_IMAGE3D_MAX_WIDTH>(hDevice);
  HOLDS(!(info<UR_DEVICE_INFO_IMAGE_SUPPORT>(hDevice) != 0) || (value >= 1));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT, hDevice),
                   "UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_IMAGE3D_MAX_HEIGHT>(hDevice);
  HOLDS(!(info<UR_DEVICE_INFO_IMAGE_SUPPORT>(hDevice) != 0) || (value >= 1));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH, hDevice),
                   "UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_IMAGE3D_MAX_DEPTH>(hDevice);
  HOLDS(!(info<UR_DEVICE_INFO_IMAGE_SUPPORT>(hDevice) != 0) || (value >= 1));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE, hDevice),
              "UR_DEVICE_INFO_IMAGE_MAX_BUFFER_SIZE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE, hDevice),
              "UR_DEVICE_INFO_IMAGE_MAX_ARRAY_SIZE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_SAMPLERS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_SAMPLERS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_SAMPLERS, hDevice), "UR_DEVICE_INFO_MAX_SAMPLERS",
                   shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_SAMPLERS>(hDevice);
  HOLDS(!(info<UR_DEVICE_INFO_IMAGE_SUPPORT>(hDevice) != 0) || (value >= 1));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_PARAMETER_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_PARAMETER_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_PARAMETER_SIZE, hDevice),
                   "UR_DEVICE_INFO_MAX_PARAMETER_SIZE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_PARAMETER_SIZE>(hDevice);
  HOLDS(value >= 256);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN, hDevice),
                   "UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN>(hDevice);
  HOLDS((value >= 8) && rule::isPowerOfTwo(value));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_mem_cache_type_t),
                    .count = 1,
                    .enumerators = {UR_DEVICE_MEM_CACHE_TYPE_NONE, UR_DEVICE_MEM_CACHE_TYPE_READ_ONLY_CACHE,
                                    UR_DEVICE_MEM_CACHE_TYPE_READ_WRITE_CACHE}};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE, hDevice),
              "UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE, hDevice),
                   "UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GLOBAL_MEM_CACHELINE_SIZE>(hDevice);
  HOLDS((value == 0) || rule::isPowerOfTwo(value));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE, hDevice),
              "UR_DEVICE_INFO_GLOBAL_MEM_CACHE_SIZE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GLOBAL_MEM_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_SIZE, hDevice),
                   "UR_DEVICE_INFO_GLOBAL_MEM_SIZE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GLOBAL_MEM_SIZE>(hDevice);
  HOLDS(value > 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GLOBAL_MEM_FREE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_FREE, hDevice);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_MEM_FREE, hDevice),
                   "UR_DEVICE_INFO_GLOBAL_MEM_FREE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GLOBAL_MEM_FREE>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_GLOBAL_MEM_SIZE>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE, hDevice),
              "UR_DEVICE_INFO_MAX_CONSTANT_BUFFER_SIZE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_CONSTANT_ARGS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_CONSTANT_ARGS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_CONSTANT_ARGS, hDevice),
              "UR_DEVICE_INFO_MAX_CONSTANT_ARGS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_LOCAL_MEM_TYPE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_LOCAL_MEM_TYPE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_local_mem_type_t),
                    .count = 1,
                    .enumerators = {UR_DEVICE_LOCAL_MEM_TYPE_NONE, UR_DEVICE_LOCAL_MEM_TYPE_LOCAL,
                                    UR_DEVICE_LOCAL_MEM_TYPE_GLOBAL}};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_LOCAL_MEM_TYPE, hDevice), "UR_DEVICE_INFO_LOCAL_MEM_TYPE",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_LOCAL_MEM_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_LOCAL_MEM_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_LOCAL_MEM_SIZE, hDevice),
                   "UR_DEVICE_INFO_LOCAL_MEM_SIZE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_LOCAL_MEM_SIZE>(hDevice);
  HOLDS((value != 0) == (info<UR_DEVICE_INFO_LOCAL_MEM_TYPE>(hDevice) != UR_DEVICE_LOCAL_MEM_TYPE_NONE));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT, hDevice),
              "UR_DEVICE_INFO_ERROR_CORRECTION_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_HOST_UNIFIED_MEMORY) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_HOST_UNIFIED_MEMORY, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_HOST_UNIFIED_MEMORY, hDevice),
              "UR_DEVICE_INFO_HOST_UNIFIED_MEMORY", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION, hDevice),
              "UR_DEVICE_INFO_PROFILING_TIMER_RESOLUTION", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ENDIAN_LITTLE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ENDIAN_LITTLE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ENDIAN_LITTLE, hDevice), "UR_DEVICE_INFO_ENDIAN_LITTLE",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_AVAILABLE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_AVAILABLE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_AVAILABLE, hDevice), "UR_DEVICE_INFO_AVAILABLE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_COMPILER_AVAILABLE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_COMPILER_AVAILABLE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_COMPILER_AVAILABLE, hDevice),
              "UR_DEVICE_INFO_COMPILER_AVAILABLE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_LINKER_AVAILABLE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_LINKER_AVAILABLE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_LINKER_AVAILABLE, hDevice),
              "UR_DEVICE_INFO_LINKER_AVAILABLE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_EXECUTION_CAPABILITIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_EXECUTION_CAPABILITIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_exec_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_EXEC_CAPABILITY_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_EXECUTION_CAPABILITIES, hDevice),
                   "UR_DEVICE_INFO_EXECUTION_CAPABILITIES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_EXECUTION_CAPABILITIES>(hDevice);
  HOLDS((value & UR_DEVICE_EXEC_CAPABILITY_FLAG_KERNEL) != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_queue_flags_t), .count = 1, .unknownBits = UR_QUEUE_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES, hDevice),
              "UR_DEVICE_INFO_QUEUE_ON_DEVICE_PROPERTIES", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_queue_flags_t), .count = 1, .unknownBits = UR_QUEUE_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES, hDevice),
                   "UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_QUEUE_ON_HOST_PROPERTIES>(hDevice);
  HOLDS((value & UR_QUEUE_FLAG_PROFILING_ENABLE) != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BUILT_IN_KERNELS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BUILT_IN_KERNELS, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BUILT_IN_KERNELS, hDevice),
              "UR_DEVICE_INFO_BUILT_IN_KERNELS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PLATFORM) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PLATFORM, hDevice);
  const Shape shape{
      .elementSize = sizeof(ur_platform_handle_t), .count = 1, .equals = "urDeviceGet.hPlatform"};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PLATFORM, hDevice), "UR_DEVICE_INFO_PLATFORM", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_REFERENCE_COUNT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_REFERENCE_COUNT, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_REFERENCE_COUNT, hDevice),
                   "UR_DEVICE_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_REFERENCE_COUNT>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IL_VERSION) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IL_VERSION, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IL_VERSION, hDevice), "UR_DEVICE_INFO_IL_VERSION", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NAME) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NAME, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NAME, hDevice), "UR_DEVICE_INFO_NAME", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_NAME>(hDevice);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_VENDOR) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_VENDOR, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_VENDOR, hDevice), "UR_DEVICE_INFO_VENDOR", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_VENDOR>(hDevice);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_DRIVER_VERSION) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_DRIVER_VERSION, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_DRIVER_VERSION, hDevice),
                   "UR_DEVICE_INFO_DRIVER_VERSION", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_DRIVER_VERSION>(hDevice);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PROFILE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PROFILE, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PROFILE, hDevice), "UR_DEVICE_INFO_PROFILE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_VERSION) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_VERSION, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_VERSION, hDevice), "UR_DEVICE_INFO_VERSION", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_VERSION>(hDevice);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION, hDevice),
                   "UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_BACKEND_RUNTIME_VERSION>(hDevice);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_EXTENSIONS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_EXTENSIONS, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_EXTENSIONS, hDevice), "UR_DEVICE_INFO_EXTENSIONS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PRINTF_BUFFER_SIZE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PRINTF_BUFFER_SIZE, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PRINTF_BUFFER_SIZE, hDevice),
              "UR_DEVICE_INFO_PRINTF_BUFFER_SIZE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC, hDevice),
              "UR_DEVICE_INFO_PREFERRED_INTEROP_USER_SYNC", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PARENT_DEVICE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PARENT_DEVICE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_handle_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PARENT_DEVICE, hDevice),
                   "UR_DEVICE_INFO_PARENT_DEVICE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PARENT_DEVICE>(hDevice);
  HOLDS(value != hDevice);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_SUPPORTED_PARTITIONS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_SUPPORTED_PARTITIONS, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_partition_t),
                    .count = 0,
                    .enumerators = {UR_DEVICE_PARTITION_EQUALLY, UR_DEVICE_PARTITION_BY_COUNTS,
                                    UR_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, UR_DEVICE_PARTITION_BY_CSLICE}};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_SUPPORTED_PARTITIONS, hDevice),
              "UR_DEVICE_INFO_SUPPORTED_PARTITIONS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES, hDevice),
                   "UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PARTITION_MAX_SUB_DEVICES>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_MAX_COMPUTE_UNITS>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_affinity_domain_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_AFFINITY_DOMAIN_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN, hDevice),
              "UR_DEVICE_INFO_PARTITION_AFFINITY_DOMAIN", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PARTITION_TYPE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PARTITION_TYPE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_partition_property_t), .count = 0};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PARTITION_TYPE, hDevice), "UR_DEVICE_INFO_PARTITION_TYPE",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS, hDevice),
                   "UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS, hDevice),
              "UR_DEVICE_INFO_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 0};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL, hDevice),
                   "UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL>(hDevice);
  HOLDS(rule::all(value, [&](const auto &x) { return rule::isPowerOfTwo(x); }));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USM_HOST_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USM_HOST_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_usm_access_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USM_HOST_SUPPORT, hDevice),
              "UR_DEVICE_INFO_USM_HOST_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USM_DEVICE_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USM_DEVICE_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_usm_access_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USM_DEVICE_SUPPORT, hDevice),
              "UR_DEVICE_INFO_USM_DEVICE_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_usm_access_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT, hDevice),
              "UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_usm_access_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT, hDevice),
              "UR_DEVICE_INFO_USM_CROSS_SHARED_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_usm_access_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_USM_ACCESS_CAPABILITY_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT, hDevice),
              "UR_DEVICE_INFO_USM_SYSTEM_SHARED_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_UUID) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_UUID, hDevice);
  const Shape shape{.elementSize = sizeof(uint8_t), .count = 0, .isOptional = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_UUID, hDevice), "UR_DEVICE_INFO_UUID", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PCI_ADDRESS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PCI_ADDRESS, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PCI_ADDRESS, hDevice), "UR_DEVICE_INFO_PCI_ADDRESS",
                   shape))
    return;
  const auto value = info<UR_DEVICE_INFO_PCI_ADDRESS>(hDevice);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GPU_EU_COUNT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GPU_EU_COUNT, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GPU_EU_COUNT, hDevice), "UR_DEVICE_INFO_GPU_EU_COUNT",
                   shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GPU_EU_COUNT>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH, hDevice),
                   "UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GPU_EU_SIMD_WIDTH>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GPU_EU_SLICES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GPU_EU_SLICES, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GPU_EU_SLICES, hDevice),
                   "UR_DEVICE_INFO_GPU_EU_SLICES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GPU_EU_SLICES>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE, hDevice),
                   "UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GPU_EU_COUNT_PER_SUBSLICE>(hDevice);
  HOLDS((1 <= value) && (value <= info<UR_DEVICE_INFO_GPU_EU_COUNT>(hDevice)));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE, hDevice),
                   "UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GPU_SUBSLICES_PER_SLICE>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU, hDevice),
                   "UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_GPU_HW_THREADS_PER_EU>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH, hDevice);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH, hDevice),
                   "UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_MEMORY_BANDWIDTH>(hDevice);
  HOLDS(value >= 100000000);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE_SRGB) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_SRGB, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_SRGB, hDevice), "UR_DEVICE_INFO_IMAGE_SRGB", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BUILD_ON_SUBDEVICE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BUILD_ON_SUBDEVICE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BUILD_ON_SUBDEVICE, hDevice),
              "UR_DEVICE_INFO_BUILD_ON_SUBDEVICE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ATOMIC_64) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_64, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_64, hDevice), "UR_DEVICE_INFO_ATOMIC_64", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_memory_order_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_MEMORY_ORDER_CAPABILITY_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES, hDevice),
                   "UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_ATOMIC_MEMORY_ORDER_CAPABILITIES>(hDevice);
  HOLDS((value & UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED) != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_memory_scope_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_MEMORY_SCOPE_CAPABILITY_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES, hDevice),
                   "UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_ATOMIC_MEMORY_SCOPE_CAPABILITIES>(hDevice);
  HOLDS((value & UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP) != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_memory_order_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_MEMORY_ORDER_CAPABILITY_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES, hDevice),
                   "UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_ATOMIC_FENCE_ORDER_CAPABILITIES>(hDevice);
  HOLDS((value & UR_MEMORY_ORDER_CAPABILITY_FLAG_RELAXED) != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_memory_scope_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_MEMORY_SCOPE_CAPABILITY_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES, hDevice),
                   "UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_ATOMIC_FENCE_SCOPE_CAPABILITIES>(hDevice);
  HOLDS((value & UR_MEMORY_SCOPE_CAPABILITY_FLAG_WORK_GROUP) != 0);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BFLOAT16) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BFLOAT16, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BFLOAT16, hDevice), "UR_DEVICE_INFO_BFLOAT16", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES, hDevice),
                   "UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_COMPUTE_QUEUE_INDICES>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS, hDevice),
              "UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MEMORY_BUS_WIDTH) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MEMORY_BUS_WIDTH, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MEMORY_BUS_WIDTH, hDevice),
                   "UR_DEVICE_INFO_MEMORY_BUS_WIDTH", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MEMORY_BUS_WIDTH>(hDevice);
  HOLDS(((8 <= value) && (value <= 32768)) && (rule::remainder(value, 8) == 0));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_WORK_GROUPS_3D) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WORK_GROUPS_3D, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 3};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_WORK_GROUPS_3D, hDevice),
                   "UR_DEVICE_INFO_MAX_WORK_GROUPS_3D", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_WORK_GROUPS_3D>(hDevice);
  HOLDS(rule::all(value, [&](const auto &x) { return x >= 1; }));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ASYNC_BARRIER) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ASYNC_BARRIER, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ASYNC_BARRIER, hDevice), "UR_DEVICE_INFO_ASYNC_BARRIER",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT, hDevice),
              "UR_DEVICE_INFO_MEM_CHANNEL_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT, hDevice),
              "UR_DEVICE_INFO_HOST_PIPE_READ_WRITE_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP, hDevice),
                   "UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MAX_REGISTERS_PER_WORK_GROUP>(hDevice);
  HOLDS(value >= 1);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IP_VERSION) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IP_VERSION, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IP_VERSION, hDevice), "UR_DEVICE_INFO_IP_VERSION", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT, hDevice),
              "UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ESIMD_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ESIMD_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ESIMD_SUPPORT, hDevice), "UR_DEVICE_INFO_ESIMD_SUPPORT",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_COMPONENT_DEVICES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_COMPONENT_DEVICES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_handle_t), .count = 0, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_COMPONENT_DEVICES, hDevice),
                   "UR_DEVICE_INFO_COMPONENT_DEVICES", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_COMPONENT_DEVICES>(hDevice);
  HOLDS(rule::all(value, [&](const auto &x) { return x != hDevice; }));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_COMPOSITE_DEVICE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_COMPOSITE_DEVICE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_handle_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_COMPOSITE_DEVICE, hDevice),
                   "UR_DEVICE_INFO_COMPOSITE_DEVICE", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_COMPOSITE_DEVICE>(hDevice);
  HOLDS(value != hDevice);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT, hDevice),
              "UR_DEVICE_INFO_GLOBAL_VARIABLE_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USM_POOL_SUPPORT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USM_POOL_SUPPORT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USM_POOL_SUPPORT, hDevice),
              "UR_DEVICE_INFO_USM_POOL_SUPPORT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NUM_COMPUTE_UNITS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NUM_COMPUTE_UNITS, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NUM_COMPUTE_UNITS, hDevice),
                   "UR_DEVICE_INFO_NUM_COMPUTE_UNITS", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_NUM_COMPUTE_UNITS>(hDevice);
  HOLDS((1 <= value) && (value <= info<UR_DEVICE_INFO_MAX_COMPUTE_UNITS>(hDevice)));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS, hDevice),
              "UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USE_NATIVE_ASSERT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USE_NATIVE_ASSERT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USE_NATIVE_ASSERT, hDevice),
              "UR_DEVICE_INFO_USE_NATIVE_ASSERT", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_throttle_reasons_flags_t),
                    .count = 1,
                    .isOptional = true,
                    .unknownBits = UR_DEVICE_THROTTLE_REASONS_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS, hDevice),
              "UR_DEVICE_INFO_CURRENT_CLOCK_THROTTLE_REASONS", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_FAN_SPEED) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_FAN_SPEED, hDevice);
  const Shape shape{.elementSize = sizeof(int32_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_FAN_SPEED, hDevice), "UR_DEVICE_INFO_FAN_SPEED",
                   shape))
    return;
  const auto value = info<UR_DEVICE_INFO_FAN_SPEED>(hDevice);
  HOLDS(value <= 200);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MIN_POWER_LIMIT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MIN_POWER_LIMIT, hDevice);
  const Shape shape{.elementSize = sizeof(int32_t), .count = 1, .isOptional = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MIN_POWER_LIMIT, hDevice), "UR_DEVICE_INFO_MIN_POWER_LIMIT",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_POWER_LIMIT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_POWER_LIMIT, hDevice);
  const Shape shape{.elementSize = sizeof(int32_t), .count = 1, .isOptional = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_POWER_LIMIT, hDevice), "UR_DEVICE_INFO_MAX_POWER_LIMIT",
              shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE, hDevice),
              "UR_DEVICE_INFO_BFLOAT16_CONVERSIONS_NATIVE", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES, hDevice);
  const Shape shape{.elementSize = sizeof(ur_kernel_launch_properties_flags_t),
                    .count = 1,
                    .unknownBits = UR_KERNEL_LAUNCH_PROPERTIES_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES, hDevice),
              "UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_LUID) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_LUID, hDevice);
  const Shape shape{.elementSize = sizeof(uint8_t), .count = 0, .isOptional = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_LUID, hDevice), "UR_DEVICE_INFO_LUID", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_NODE_MASK) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_NODE_MASK, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_NODE_MASK, hDevice), "UR_DEVICE_INFO_NODE_MASK", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_device_command_buffer_update_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_DEVICE_COMMAND_BUFFER_UPDATE_CAPABILITY_FLAGS_MASK};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP, hDevice),
                   "UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_COMMAND_BUFFER_UPDATE_CAPABILITIES_EXP>(hDevice);
  HOLDS(!(value != 0) || (info<UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP>(hDevice) != 0));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP, hDevice),
                   "UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_COMMAND_BUFFER_EVENT_SUPPORT_EXP>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP, hDevice),
                   "UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_COMMAND_BUFFER_SUBGRAPH_SUPPORT_EXP>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_COMMAND_BUFFER_SUPPORT_EXP>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP, hDevice),
                   "UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_BINDLESS_IMAGES_SHARED_USM_SUPPORT_EXP>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP, hDevice),
                   "UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_BINDLESS_IMAGES_1D_USM_SUPPORT_EXP>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP, hDevice),
                   "UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP, hDevice),
                   "UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP>(hDevice);
  HOLDS((value == 0) || rule::isPowerOfTwo(value));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP, hDevice),
              "UR_DEVICE_INFO_MAX_IMAGE_LINEAR_WIDTH_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP, hDevice),
              "UR_DEVICE_INFO_MAX_IMAGE_LINEAR_HEIGHT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP, hDevice),
              "UR_DEVICE_INFO_MAX_IMAGE_LINEAR_PITCH_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP, hDevice),
                   "UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MIPMAP_ANISOTROPY_SUPPORT_EXP>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP, hDevice),
              "UR_DEVICE_INFO_MIPMAP_MAX_ANISOTROPY_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP, hDevice),
                   "UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_MIPMAP_LEVEL_REFERENCE_SUPPORT_EXP>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_EXTERNAL_SEMAPHORE_IMPORT_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  if (!checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP, hDevice),
                   "UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP", shape))
    return;
  const auto value = info<UR_DEVICE_INFO_CUBEMAP_SEAMLESS_FILTERING_SUPPORT_EXP>(hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_CUBEMAP_SUPPORT_EXP>(hDevice));
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_USM_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_1D_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_USM_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_2D_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_SAMPLED_IMAGE_FETCH_3D_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_TIMESTAMP_RECORDING_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_IMAGE_ARRAY_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_UNIQUE_ADDRESSING_PER_DIM_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_SAMPLE_1D_USM_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_SAMPLE_2D_USM_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_BINDLESS_IMAGES_GATHER_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_ENQUEUE_NATIVE_COMMAND_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_LOW_POWER_EVENTS_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_exp_device_2d_block_array_capability_flags_t),
                    .count = 1,
                    .unknownBits = UR_EXP_DEVICE_2D_BLOCK_ARRAY_CAPABILITY_FLAGS_MASK};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP, hDevice),
              "UR_DEVICE_INFO_2D_BLOCK_ARRAY_CAPABILITIES_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_MULTI_DEVICE_COMPILE_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP, hDevice),
              "UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP, hDevice);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP, hDevice),
              "UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP", shape);
}

QUERY_TEST(urDeviceGetInfo, UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT) {
  ur_device_handle_t hDevice{};
  subject::urDeviceGetInfo(UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT, hDevice);
  const Shape shape{.elementSize = sizeof(ur_source_language_ext_t),
                    .count = 0,
                    .isOptional = true,
                    .enumerators = {UR_SOURCE_LANGUAGE_EXT_OPENCL_C, UR_SOURCE_LANGUAGE_EXT_CUDA_CPP}};
  checkAnswer(ask::urDeviceGetInfo(UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT, hDevice),
              "UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT", shape);
}

QUERY_TEST(urEventGetInfo, UR_EVENT_INFO_COMMAND_QUEUE) {
  ur_event_handle_t hEvent{};
  subject::urEventGetInfo(UR_EVENT_INFO_COMMAND_QUEUE, hEvent);
  const Shape shape{
      .elementSize = sizeof(ur_queue_handle_t), .count = 1, .equals = "urEnqueueKernelLaunch.hQueue"};
  checkAnswer(ask::urEventGetInfo(UR_EVENT_INFO_COMMAND_QUEUE, hEvent), "UR_EVENT_INFO_COMMAND_QUEUE", shape);
}

QUERY_TEST(urEventGetInfo, UR_EVENT_INFO_CONTEXT) {
  ur_event_handle_t hEvent{};
  subject::urEventGetInfo(UR_EVENT_INFO_CONTEXT, hEvent);
  const Shape shape{
      .elementSize = sizeof(ur_context_handle_t), .count = 1, .equals = "urQueueCreate.hContext"};
  checkAnswer(ask::urEventGetInfo(UR_EVENT_INFO_CONTEXT, hEvent), "UR_EVENT_INFO_CONTEXT", shape);
}

QUERY_TEST(urEventGetInfo, UR_EVENT_INFO_COMMAND_TYPE) {
  ur_event_handle_t hEvent{};
  subject::urEventGetInfo(UR_EVENT_INFO_COMMAND_TYPE, hEvent);
  const Shape shape{.elementSize = sizeof(ur_command_t),
                    .count = 1,
                    .enumerators = {UR_COMMAND_KERNEL_LAUNCH,
                                    UR_COMMAND_EVENTS_WAIT,
                                    UR_COMMAND_EVENTS_WAIT_WITH_BARRIER,
                                    UR_COMMAND_MEM_BUFFER_READ,
                                    UR_COMMAND_MEM_BUFFER_WRITE,
                                    UR_COMMAND_MEM_BUFFER_READ_RECT,
                                    UR_COMMAND_MEM_BUFFER_WRITE_RECT,
                                    UR_COMMAND_MEM_BUFFER_COPY,
                                    UR_COMMAND_MEM_BUFFER_COPY_RECT,
                                    UR_COMMAND_MEM_BUFFER_FILL,
                                    UR_COMMAND_MEM_IMAGE_READ,
                                    UR_COMMAND_MEM_IMAGE_WRITE,
                                    UR_COMMAND_MEM_IMAGE_COPY,
                                    UR_COMMAND_MEM_BUFFER_MAP,
                                    UR_COMMAND_MEM_UNMAP,
                                    UR_COMMAND_USM_FILL,
                                    UR_COMMAND_USM_MEMCPY,
                                    UR_COMMAND_USM_PREFETCH,
                                    UR_COMMAND_USM_ADVISE,
                                    UR_COMMAND_USM_FILL_2D,
                                    UR_COMMAND_USM_MEMCPY_2D,
                                    UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE,
                                    UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ,
                                    UR_COMMAND_READ_HOST_PIPE,
                                    UR_COMMAND_WRITE_HOST_PIPE,
                                    UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP,
                                    UR_COMMAND_EXTERNAL_SEMAPHORE_WAIT_EXP,
                                    UR_COMMAND_EXTERNAL_SEMAPHORE_SIGNAL_EXP,
                                    UR_COMMAND_TIMESTAMP_RECORDING_EXP,
                                    UR_COMMAND_ENQUEUE_NATIVE_EXP,
                                    UR_COMMAND_ENQUEUE_USM_DEVICE_ALLOC_EXP,
                                    UR_COMMAND_ENQUEUE_USM_SHARED_ALLOC_EXP,
                                    UR_COMMAND_ENQUEUE_USM_HOST_ALLOC_EXP,
                                    UR_COMMAND_ENQUEUE_USM_FREE_EXP}};
  checkAnswer(ask::urEventGetInfo(UR_EVENT_INFO_COMMAND_TYPE, hEvent), "UR_EVENT_INFO_COMMAND_TYPE", shape);
}

QUERY_TEST(urEventGetInfo, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS) {
  ur_event_handle_t hEvent{};
  subject::urEventGetInfo(UR_EVENT_INFO_COMMAND_EXECUTION_STATUS, hEvent);
  const Shape shape{.elementSize = sizeof(ur_event_status_t),
                    .count = 1,
                    .enumerators = {UR_EVENT_STATUS_COMPLETE, UR_EVENT_STATUS_RUNNING,
                                    UR_EVENT_STATUS_SUBMITTED, UR_EVENT_STATUS_QUEUED,
                                    UR_EVENT_STATUS_ERROR}};
  checkAnswer(ask::urEventGetInfo(UR_EVENT_INFO_COMMAND_EXECUTION_STATUS, hEvent),
              "UR_EVENT_INFO_COMMAND_EXECUTION_STATUS", shape);
}

QUERY_TEST(urEventGetInfo, UR_EVENT_INFO_REFERENCE_COUNT) {
  ur_event_handle_t hEvent{};
  subject::urEventGetInfo(UR_EVENT_INFO_REFERENCE_COUNT, hEvent);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urEventGetInfo(UR_EVENT_INFO_REFERENCE_COUNT, hEvent),
                   "UR_EVENT_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_EVENT_INFO_REFERENCE_COUNT>(hEvent);
  HOLDS(value >= 1);
}

QUERY_TEST(urEventGetProfilingInfo, UR_PROFILING_INFO_COMMAND_QUEUED) {
  ur_event_handle_t hEvent{};
  subject::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_QUEUED, hEvent);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_QUEUED, hEvent),
                   "UR_PROFILING_INFO_COMMAND_QUEUED", shape))
    return;
  const auto value = info<UR_PROFILING_INFO_COMMAND_QUEUED>(hEvent);
  HOLDS((0 < value) && (value <= info<UR_PROFILING_INFO_COMMAND_SUBMIT>(hEvent)));
}

QUERY_TEST(urEventGetProfilingInfo, UR_PROFILING_INFO_COMMAND_SUBMIT) {
  ur_event_handle_t hEvent{};
  subject::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_SUBMIT, hEvent);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_SUBMIT, hEvent),
                   "UR_PROFILING_INFO_COMMAND_SUBMIT", shape))
    return;
  const auto value = info<UR_PROFILING_INFO_COMMAND_SUBMIT>(hEvent);
  HOLDS((0 < value) && (value <= info<UR_PROFILING_INFO_COMMAND_START>(hEvent)));
}

QUERY_TEST(urEventGetProfilingInfo, UR_PROFILING_INFO_COMMAND_START) {
  ur_event_handle_t hEvent{};
  subject::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_START, hEvent);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_START, hEvent),
                   "UR_PROFILING_INFO_COMMAND_START", shape))
    return;
  const auto value = info<UR_PROFILING_INFO_COMMAND_START>(hEvent);
  HOLDS((0 < value) && (value <= info<UR_PROFILING_INFO_COMMAND_END>(hEvent)));
}

QUERY_TEST(urEventGetProfilingInfo, UR_PROFILING_INFO_COMMAND_END) {
  ur_event_handle_t hEvent{};
  subject::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_END, hEvent);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_END, hEvent),
                   "UR_PROFILING_INFO_COMMAND_END", shape))
    return;
  const auto value = info<UR_PROFILING_INFO_COMMAND_END>(hEvent);
  HOLDS(value > 0);
}

QUERY_TEST(urEventGetProfilingInfo, UR_PROFILING_INFO_COMMAND_COMPLETE) {
  ur_event_handle_t hEvent{};
  subject::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_COMPLETE, hEvent);
  const Shape shape{.elementSize = sizeof(uint64_t), .count = 1, .isOptional = true};
  if (!checkAnswer(ask::urEventGetProfilingInfo(UR_PROFILING_INFO_COMMAND_COMPLETE, hEvent),
                   "UR_PROFILING_INFO_COMMAND_COMPLETE", shape))
    return;
  const auto value = info<UR_PROFILING_INFO_COMMAND_COMPLETE>(hEvent);
  HOLDS(value >= info<UR_PROFILING_INFO_COMMAND_END>(hEvent));
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_FORMAT) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_FORMAT, hMemory);
  const Shape shape{.elementSize = sizeof(ur_image_format_t), .count = 1};
  checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_FORMAT, hMemory), "UR_IMAGE_INFO_FORMAT", shape);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_ELEMENT_SIZE) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_ELEMENT_SIZE, hMemory);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_ELEMENT_SIZE, hMemory), "UR_IMAGE_INFO_ELEMENT_SIZE",
                   shape))
    return;
  const auto value = info<UR_IMAGE_INFO_ELEMENT_SIZE>(hMemory);
  HOLDS(value >= 1);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_ROW_PITCH) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_ROW_PITCH, hMemory);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_ROW_PITCH, hMemory), "UR_IMAGE_INFO_ROW_PITCH", shape);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_SLICE_PITCH) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_SLICE_PITCH, hMemory);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_SLICE_PITCH, hMemory), "UR_IMAGE_INFO_SLICE_PITCH", shape);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_WIDTH) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_WIDTH, hMemory);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_WIDTH, hMemory), "UR_IMAGE_INFO_WIDTH", shape))
    return;
  const auto value = info<UR_IMAGE_INFO_WIDTH>(hMemory);
  HOLDS(value >= 1);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_HEIGHT) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_HEIGHT, hMemory);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_HEIGHT, hMemory), "UR_IMAGE_INFO_HEIGHT", shape);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_DEPTH) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_DEPTH, hMemory);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_DEPTH, hMemory), "UR_IMAGE_INFO_DEPTH", shape);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_ARRAY_SIZE) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_ARRAY_SIZE, hMemory);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_ARRAY_SIZE, hMemory), "UR_IMAGE_INFO_ARRAY_SIZE", shape);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_NUM_MIP_LEVELS) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_NUM_MIP_LEVELS, hMemory);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_NUM_MIP_LEVELS, hMemory), "UR_IMAGE_INFO_NUM_MIP_LEVELS",
              shape);
}

QUERY_TEST(urMemImageGetInfo, UR_IMAGE_INFO_NUM_SAMPLES) {
  ur_mem_handle_t hMemory{};
  subject::urMemImageGetInfo(UR_IMAGE_INFO_NUM_SAMPLES, hMemory);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urMemImageGetInfo(UR_IMAGE_INFO_NUM_SAMPLES, hMemory), "UR_IMAGE_INFO_NUM_SAMPLES", shape);
}

QUERY_TEST(urKernelGetInfo, UR_KERNEL_INFO_FUNCTION_NAME) {
  ur_kernel_handle_t hKernel{};
  subject::urKernelGetInfo(UR_KERNEL_INFO_FUNCTION_NAME, hKernel);
  const Shape shape{
      .elementSize = sizeof(char), .count = 0, .isString = true, .equals = "urKernelCreate.pKernelName"};
  checkAnswer(ask::urKernelGetInfo(UR_KERNEL_INFO_FUNCTION_NAME, hKernel), "UR_KERNEL_INFO_FUNCTION_NAME",
              shape);
}

QUERY_TEST(urKernelGetInfo, UR_KERNEL_INFO_NUM_ARGS) {
  ur_kernel_handle_t hKernel{};
  subject::urKernelGetInfo(UR_KERNEL_INFO_NUM_ARGS, hKernel);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urKernelGetInfo(UR_KERNEL_INFO_NUM_ARGS, hKernel), "UR_KERNEL_INFO_NUM_ARGS", shape);
}

QUERY_TEST(urKernelGetInfo, UR_KERNEL_INFO_REFERENCE_COUNT) {
  ur_kernel_handle_t hKernel{};
  subject::urKernelGetInfo(UR_KERNEL_INFO_REFERENCE_COUNT, hKernel);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urKernelGetInfo(UR_KERNEL_INFO_REFERENCE_COUNT, hKernel),
                   "UR_KERNEL_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_KERNEL_INFO_REFERENCE_COUNT>(hKernel);
  HOLDS(value >= 1);
}

QUERY_TEST(urKernelGetInfo, UR_KERNEL_INFO_CONTEXT) {
  ur_kernel_handle_t hKernel{};
  subject::urKernelGetInfo(UR_KERNEL_INFO_CONTEXT, hKernel);
  const Shape shape{.elementSize = sizeof(ur_context_handle_t), .count = 1};
  if (!checkAnswer(ask::urKernelGetInfo(UR_KERNEL_INFO_CONTEXT, hKernel), "UR_KERNEL_INFO_CONTEXT", shape))
    return;
  const auto value = info<UR_KERNEL_INFO_CONTEXT>(hKernel);
  HOLDS(value == info<UR_PROGRAM_INFO_CONTEXT>(info<UR_KERNEL_INFO_PROGRAM>(hKernel)));
}

QUERY_TEST(urKernelGetInfo, UR_KERNEL_INFO_PROGRAM) {
  ur_kernel_handle_t hKernel{};
  subject::urKernelGetInfo(UR_KERNEL_INFO_PROGRAM, hKernel);
  const Shape shape{
      .elementSize = sizeof(ur_program_handle_t), .count = 1, .equals = "urKernelCreate.hProgram"};
  checkAnswer(ask::urKernelGetInfo(UR_KERNEL_INFO_PROGRAM, hKernel), "UR_KERNEL_INFO_PROGRAM", shape);
}

QUERY_TEST(urKernelGetInfo, UR_KERNEL_INFO_ATTRIBUTES) {
  ur_kernel_handle_t hKernel{};
  subject::urKernelGetInfo(UR_KERNEL_INFO_ATTRIBUTES, hKernel);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urKernelGetInfo(UR_KERNEL_INFO_ATTRIBUTES, hKernel), "UR_KERNEL_INFO_ATTRIBUTES", shape);
}

QUERY_TEST(urKernelGetInfo, UR_KERNEL_INFO_NUM_REGS) {
  ur_kernel_handle_t hKernel{};
  subject::urKernelGetInfo(UR_KERNEL_INFO_NUM_REGS, hKernel);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1, .isOptional = true};
  checkAnswer(ask::urKernelGetInfo(UR_KERNEL_INFO_NUM_REGS, hKernel), "UR_KERNEL_INFO_NUM_REGS", shape);
}

QUERY_TEST(urKernelGetInfo, UR_KERNEL_INFO_SPILL_MEM_SIZE) {
  ur_kernel_handle_t hKernel{};
  subject::urKernelGetInfo(UR_KERNEL_INFO_SPILL_MEM_SIZE, hKernel);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 0, .isOptional = true};
  checkAnswer(ask::urKernelGetInfo(UR_KERNEL_INFO_SPILL_MEM_SIZE, hKernel), "UR_KERNEL_INFO_SPILL_MEM_SIZE",
              shape);
}

QUERY_TEST(urKernelGetGroupInfo, UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 3, .isOptional = true};
  checkAnswer(ask::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE, hKernel, hDevice),
              "UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE", shape);
}

QUERY_TEST(urKernelGetGroupInfo, UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE, hKernel, hDevice),
                   "UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE", shape))
    return;
  const auto value = info<UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE>(hKernel, hDevice);
  HOLDS((1 <= value) && (value <= info<UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE>(hDevice)));
}

QUERY_TEST(urKernelGetGroupInfo, UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 3};
  checkAnswer(ask::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE, hKernel, hDevice),
              "UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE", shape);
}

QUERY_TEST(urKernelGetGroupInfo, UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE, hKernel, hDevice),
                   "UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE", shape))
    return;
  const auto value = info<UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE>(hKernel, hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_LOCAL_MEM_SIZE>(hDevice));
}

QUERY_TEST(urKernelGetGroupInfo, UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE, hKernel,
                                             hDevice),
                   "UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE", shape))
    return;
  const auto value = info<UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE>(hKernel, hDevice);
  HOLDS((1 <= value) && (value <= info<UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE>(hDevice)));
}

QUERY_TEST(urKernelGetGroupInfo, UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  checkAnswer(ask::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE, hKernel, hDevice),
              "UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE", shape);
}

QUERY_TEST(urKernelGetGroupInfo, UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 3, .isOptional = true};
  checkAnswer(ask::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE, hKernel, hDevice),
              "UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE", shape);
}

QUERY_TEST(urKernelGetGroupInfo, UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .isOptional = true};
  checkAnswer(
      ask::urKernelGetGroupInfo(UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE, hKernel, hDevice),
      "UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE", shape);
}

QUERY_TEST(urKernelGetSubGroupInfo, UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetSubGroupInfo(UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(
          ask::urKernelGetSubGroupInfo(UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE, hKernel, hDevice),
          "UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE", shape))
    return;
  const auto value = info<UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE>(hKernel, hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE>(hDevice));
}

QUERY_TEST(urKernelGetSubGroupInfo, UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetSubGroupInfo(UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(
          ask::urKernelGetSubGroupInfo(UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS, hKernel, hDevice),
          "UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS", shape))
    return;
  const auto value = info<UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS>(hKernel, hDevice);
  HOLDS(value <= info<UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE>(hDevice));
}

QUERY_TEST(urKernelGetSubGroupInfo, UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetSubGroupInfo(UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urKernelGetSubGroupInfo(UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS, hKernel, hDevice),
              "UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS", shape);
}

QUERY_TEST(urKernelGetSubGroupInfo, UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL) {
  ur_kernel_handle_t hKernel{};
  ur_device_handle_t hDevice{};
  subject::urKernelGetSubGroupInfo(UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL, hKernel, hDevice);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(
          ask::urKernelGetSubGroupInfo(UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL, hKernel, hDevice),
          "UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL", shape))
    return;
  const auto value = info<UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL>(hKernel, hDevice);
  HOLDS((value == 0) || rule::isPowerOfTwo(value));
}

QUERY_TEST(urLoaderConfigGetInfo, UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS) {
  ur_loader_config_handle_t hLoaderConfig{};
  subject::urLoaderConfigGetInfo(UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS, hLoaderConfig);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urLoaderConfigGetInfo(UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS, hLoaderConfig),
              "UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS", shape);
}

QUERY_TEST(urLoaderConfigGetInfo, UR_LOADER_CONFIG_INFO_REFERENCE_COUNT) {
  ur_loader_config_handle_t hLoaderConfig{};
  subject::urLoaderConfigGetInfo(UR_LOADER_CONFIG_INFO_REFERENCE_COUNT, hLoaderConfig);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urLoaderConfigGetInfo(UR_LOADER_CONFIG_INFO_REFERENCE_COUNT, hLoaderConfig),
                   "UR_LOADER_CONFIG_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_LOADER_CONFIG_INFO_REFERENCE_COUNT>(hLoaderConfig);
  HOLDS(value >= 1);
}

QUERY_TEST(urPlatformGetInfo, UR_PLATFORM_INFO_NAME) {
  ur_platform_handle_t hPlatform{};
  subject::urPlatformGetInfo(UR_PLATFORM_INFO_NAME, hPlatform);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  if (!checkAnswer(ask::urPlatformGetInfo(UR_PLATFORM_INFO_NAME, hPlatform), "UR_PLATFORM_INFO_NAME", shape))
    return;
  const auto value = info<UR_PLATFORM_INFO_NAME>(hPlatform);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urPlatformGetInfo, UR_PLATFORM_INFO_VENDOR_NAME) {
  ur_platform_handle_t hPlatform{};
  subject::urPlatformGetInfo(UR_PLATFORM_INFO_VENDOR_NAME, hPlatform);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  if (!checkAnswer(ask::urPlatformGetInfo(UR_PLATFORM_INFO_VENDOR_NAME, hPlatform),
                   "UR_PLATFORM_INFO_VENDOR_NAME", shape))
    return;
  const auto value = info<UR_PLATFORM_INFO_VENDOR_NAME>(hPlatform);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urPlatformGetInfo, UR_PLATFORM_INFO_VERSION) {
  ur_platform_handle_t hPlatform{};
  subject::urPlatformGetInfo(UR_PLATFORM_INFO_VERSION, hPlatform);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  if (!checkAnswer(ask::urPlatformGetInfo(UR_PLATFORM_INFO_VERSION, hPlatform), "UR_PLATFORM_INFO_VERSION",
                   shape))
    return;
  const auto value = info<UR_PLATFORM_INFO_VERSION>(hPlatform);
  HOLDS(value[0] != 0);
}

QUERY_TEST(urPlatformGetInfo, UR_PLATFORM_INFO_EXTENSIONS) {
  ur_platform_handle_t hPlatform{};
  subject::urPlatformGetInfo(UR_PLATFORM_INFO_EXTENSIONS, hPlatform);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urPlatformGetInfo(UR_PLATFORM_INFO_EXTENSIONS, hPlatform), "UR_PLATFORM_INFO_EXTENSIONS",
              shape);
}

QUERY_TEST(urPlatformGetInfo, UR_PLATFORM_INFO_PROFILE) {
  ur_platform_handle_t hPlatform{};
  subject::urPlatformGetInfo(UR_PLATFORM_INFO_PROFILE, hPlatform);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urPlatformGetInfo(UR_PLATFORM_INFO_PROFILE, hPlatform), "UR_PLATFORM_INFO_PROFILE", shape);
}

QUERY_TEST(urPlatformGetInfo, UR_PLATFORM_INFO_BACKEND) {
  ur_platform_handle_t hPlatform{};
  subject::urPlatformGetInfo(UR_PLATFORM_INFO_BACKEND, hPlatform);
  const Shape shape{.elementSize = sizeof(ur_backend_t),
                    .count = 1,
                    .enumerators = {UR_BACKEND_UNKNOWN, UR_BACKEND_LEVEL_ZERO, UR_BACKEND_OPENCL,
                                    UR_BACKEND_CUDA, UR_BACKEND_HIP, UR_BACKEND_NATIVE_CPU,
                                    UR_BACKEND_OFFLOAD}};
  if (!checkAnswer(ask::urPlatformGetInfo(UR_PLATFORM_INFO_BACKEND, hPlatform), "UR_PLATFORM_INFO_BACKEND",
                   shape))
    return;
  const auto value = info<UR_PLATFORM_INFO_BACKEND>(hPlatform);
  HOLDS(value == info<UR_ADAPTER_INFO_BACKEND>(info<UR_PLATFORM_INFO_ADAPTER>(hPlatform)));
}

QUERY_TEST(urPlatformGetInfo, UR_PLATFORM_INFO_ADAPTER) {
  ur_platform_handle_t hPlatform{};
  subject::urPlatformGetInfo(UR_PLATFORM_INFO_ADAPTER, hPlatform);
  const Shape shape{
      .elementSize = sizeof(ur_adapter_handle_t), .count = 1, .equals = "urPlatformGet.hAdapter"};
  checkAnswer(ask::urPlatformGetInfo(UR_PLATFORM_INFO_ADAPTER, hPlatform), "UR_PLATFORM_INFO_ADAPTER", shape);
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_REFERENCE_COUNT) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_REFERENCE_COUNT, hProgram);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_REFERENCE_COUNT, hProgram),
                   "UR_PROGRAM_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_PROGRAM_INFO_REFERENCE_COUNT>(hProgram);
  HOLDS(value >= 1);
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_CONTEXT) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_CONTEXT, hProgram);
  const Shape shape{
      .elementSize = sizeof(ur_context_handle_t), .count = 1, .equals = "urProgramCreateWithIL.hContext"};
  checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_CONTEXT, hProgram), "UR_PROGRAM_INFO_CONTEXT", shape);
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_NUM_DEVICES) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_NUM_DEVICES, hProgram);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_NUM_DEVICES, hProgram),
                   "UR_PROGRAM_INFO_NUM_DEVICES", shape))
    return;
  const auto value = info<UR_PROGRAM_INFO_NUM_DEVICES>(hProgram);
  HOLDS((1 <= value) &&
        (value <= info<UR_CONTEXT_INFO_NUM_DEVICES>(info<UR_PROGRAM_INFO_CONTEXT>(hProgram))));
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_DEVICES) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_DEVICES, hProgram);
  const Shape shape{.elementSize = sizeof(ur_device_handle_t), .count = 0};
  if (!checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_DEVICES, hProgram), "UR_PROGRAM_INFO_DEVICES",
                   shape))
    return;
  const auto value = info<UR_PROGRAM_INFO_DEVICES>(hProgram);
  HOLDS(rule::all(value, [&](const auto &x) { return x != nullptr; }));
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_IL) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_IL, hProgram);
  const Shape shape{.elementSize = sizeof(uint8_t), .count = 0};
  checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_IL, hProgram), "UR_PROGRAM_INFO_IL", shape);
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_BINARY_SIZES) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_BINARY_SIZES, hProgram);
  const Shape shape{.elementSize = sizeof(size_t), .count = 0};
  checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_BINARY_SIZES, hProgram), "UR_PROGRAM_INFO_BINARY_SIZES",
              shape);
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_BINARIES) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_BINARIES, hProgram);
  const Shape shape{.elementSize = sizeof(unsigned char *), .count = 0, .isCallerAllocated = true};
  checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_BINARIES, hProgram), "UR_PROGRAM_INFO_BINARIES", shape);
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_NUM_KERNELS) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_NUM_KERNELS, hProgram);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .isOptional = true};
  checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_NUM_KERNELS, hProgram), "UR_PROGRAM_INFO_NUM_KERNELS",
              shape);
}

QUERY_TEST(urProgramGetInfo, UR_PROGRAM_INFO_KERNEL_NAMES) {
  ur_program_handle_t hProgram{};
  subject::urProgramGetInfo(UR_PROGRAM_INFO_KERNEL_NAMES, hProgram);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true, .isOptional = true};
  checkAnswer(ask::urProgramGetInfo(UR_PROGRAM_INFO_KERNEL_NAMES, hProgram), "UR_PROGRAM_INFO_KERNEL_NAMES",
              shape);
}

QUERY_TEST(urProgramGetBuildInfo, UR_PROGRAM_BUILD_INFO_STATUS) {
  ur_program_handle_t hProgram{};
  ur_device_handle_t hDevice{};
  subject::urProgramGetBuildInfo(UR_PROGRAM_BUILD_INFO_STATUS, hProgram, hDevice);
  const Shape shape{.elementSize = sizeof(ur_program_build_status_t),
                    .count = 1,
                    .enumerators = {UR_PROGRAM_BUILD_STATUS_NONE, UR_PROGRAM_BUILD_STATUS_ERROR,
                                    UR_PROGRAM_BUILD_STATUS_SUCCESS, UR_PROGRAM_BUILD_STATUS_IN_PROGRESS}};
  checkAnswer(ask::urProgramGetBuildInfo(UR_PROGRAM_BUILD_INFO_STATUS, hProgram, hDevice),
              "UR_PROGRAM_BUILD_INFO_STATUS", shape);
}

QUERY_TEST(urProgramGetBuildInfo, UR_PROGRAM_BUILD_INFO_OPTIONS) {
  ur_program_handle_t hProgram{};
  ur_device_handle_t hDevice{};
  subject::urProgramGetBuildInfo(UR_PROGRAM_BUILD_INFO_OPTIONS, hProgram, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urProgramGetBuildInfo(UR_PROGRAM_BUILD_INFO_OPTIONS, hProgram, hDevice),
              "UR_PROGRAM_BUILD_INFO_OPTIONS", shape);
}

QUERY_TEST(urProgramGetBuildInfo, UR_PROGRAM_BUILD_INFO_LOG) {
  ur_program_handle_t hProgram{};
  ur_device_handle_t hDevice{};
  subject::urProgramGetBuildInfo(UR_PROGRAM_BUILD_INFO_LOG, hProgram, hDevice);
  const Shape shape{.elementSize = sizeof(char), .count = 0, .isString = true};
  checkAnswer(ask::urProgramGetBuildInfo(UR_PROGRAM_BUILD_INFO_LOG, hProgram, hDevice),
              "UR_PROGRAM_BUILD_INFO_LOG", shape);
}

QUERY_TEST(urProgramGetBuildInfo, UR_PROGRAM_BUILD_INFO_BINARY_TYPE) {
  ur_program_handle_t hProgram{};
  ur_device_handle_t hDevice{};
  subject::urProgramGetBuildInfo(UR_PROGRAM_BUILD_INFO_BINARY_TYPE, hProgram, hDevice);
  const Shape shape{.elementSize = sizeof(ur_program_binary_type_t),
                    .count = 1,
                    .enumerators = {UR_PROGRAM_BINARY_TYPE_NONE, UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
                                    UR_PROGRAM_BINARY_TYPE_LIBRARY, UR_PROGRAM_BINARY_TYPE_EXECUTABLE}};
  checkAnswer(ask::urProgramGetBuildInfo(UR_PROGRAM_BUILD_INFO_BINARY_TYPE, hProgram, hDevice),
              "UR_PROGRAM_BUILD_INFO_BINARY_TYPE", shape);
}

QUERY_TEST(urQueueGetInfo, UR_QUEUE_INFO_CONTEXT) {
  ur_queue_handle_t hQueue{};
  subject::urQueueGetInfo(UR_QUEUE_INFO_CONTEXT, hQueue);
  const Shape shape{
      .elementSize = sizeof(ur_context_handle_t), .count = 1, .equals = "urQueueCreate.hContext"};
  checkAnswer(ask::urQueueGetInfo(UR_QUEUE_INFO_CONTEXT, hQueue), "UR_QUEUE_INFO_CONTEXT", shape);
}

QUERY_TEST(urQueueGetInfo, UR_QUEUE_INFO_DEVICE) {
  ur_queue_handle_t hQueue{};
  subject::urQueueGetInfo(UR_QUEUE_INFO_DEVICE, hQueue);
  const Shape shape{.elementSize = sizeof(ur_device_handle_t), .count = 1, .equals = "urQueueCreate.hDevice"};
  checkAnswer(ask::urQueueGetInfo(UR_QUEUE_INFO_DEVICE, hQueue), "UR_QUEUE_INFO_DEVICE", shape);
}

QUERY_TEST(urQueueGetInfo, UR_QUEUE_INFO_DEVICE_DEFAULT) {
  ur_queue_handle_t hQueue{};
  subject::urQueueGetInfo(UR_QUEUE_INFO_DEVICE_DEFAULT, hQueue);
  const Shape shape{.elementSize = sizeof(ur_queue_handle_t), .count = 1};
  checkAnswer(ask::urQueueGetInfo(UR_QUEUE_INFO_DEVICE_DEFAULT, hQueue), "UR_QUEUE_INFO_DEVICE_DEFAULT",
              shape);
}

QUERY_TEST(urQueueGetInfo, UR_QUEUE_INFO_FLAGS) {
  ur_queue_handle_t hQueue{};
  subject::urQueueGetInfo(UR_QUEUE_INFO_FLAGS, hQueue);
  const Shape shape{.elementSize = sizeof(ur_queue_flags_t),
                    .count = 1,
                    .unknownBits = UR_QUEUE_FLAGS_MASK,
                    .equals = "urQueueCreate.pProperties.flags"};
  checkAnswer(ask::urQueueGetInfo(UR_QUEUE_INFO_FLAGS, hQueue), "UR_QUEUE_INFO_FLAGS", shape);
}

QUERY_TEST(urQueueGetInfo, UR_QUEUE_INFO_REFERENCE_COUNT) {
  ur_queue_handle_t hQueue{};
  subject::urQueueGetInfo(UR_QUEUE_INFO_REFERENCE_COUNT, hQueue);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urQueueGetInfo(UR_QUEUE_INFO_REFERENCE_COUNT, hQueue),
                   "UR_QUEUE_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_QUEUE_INFO_REFERENCE_COUNT>(hQueue);
  HOLDS(value >= 1);
}

QUERY_TEST(urQueueGetInfo, UR_QUEUE_INFO_SIZE) {
  ur_queue_handle_t hQueue{};
  subject::urQueueGetInfo(UR_QUEUE_INFO_SIZE, hQueue);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  checkAnswer(ask::urQueueGetInfo(UR_QUEUE_INFO_SIZE, hQueue), "UR_QUEUE_INFO_SIZE", shape);
}

QUERY_TEST(urQueueGetInfo, UR_QUEUE_INFO_EMPTY) {
  ur_queue_handle_t hQueue{};
  subject::urQueueGetInfo(UR_QUEUE_INFO_EMPTY, hQueue);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true, .isOptional = true};
  checkAnswer(ask::urQueueGetInfo(UR_QUEUE_INFO_EMPTY, hQueue), "UR_QUEUE_INFO_EMPTY", shape);
}

QUERY_TEST(urSamplerGetInfo, UR_SAMPLER_INFO_REFERENCE_COUNT) {
  ur_sampler_handle_t hSampler{};
  subject::urSamplerGetInfo(UR_SAMPLER_INFO_REFERENCE_COUNT, hSampler);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urSamplerGetInfo(UR_SAMPLER_INFO_REFERENCE_COUNT, hSampler),
                   "UR_SAMPLER_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_SAMPLER_INFO_REFERENCE_COUNT>(hSampler);
  HOLDS(value >= 1);
}

QUERY_TEST(urSamplerGetInfo, UR_SAMPLER_INFO_CONTEXT) {
  ur_sampler_handle_t hSampler{};
  subject::urSamplerGetInfo(UR_SAMPLER_INFO_CONTEXT, hSampler);
  const Shape shape{
      .elementSize = sizeof(ur_context_handle_t), .count = 1, .equals = "urSamplerCreate.hContext"};
  checkAnswer(ask::urSamplerGetInfo(UR_SAMPLER_INFO_CONTEXT, hSampler), "UR_SAMPLER_INFO_CONTEXT", shape);
}

QUERY_TEST(urSamplerGetInfo, UR_SAMPLER_INFO_NORMALIZED_COORDS) {
  ur_sampler_handle_t hSampler{};
  subject::urSamplerGetInfo(UR_SAMPLER_INFO_NORMALIZED_COORDS, hSampler);
  const Shape shape{.elementSize = sizeof(ur_bool_t), .count = 1, .isBool = true};
  checkAnswer(ask::urSamplerGetInfo(UR_SAMPLER_INFO_NORMALIZED_COORDS, hSampler),
              "UR_SAMPLER_INFO_NORMALIZED_COORDS", shape);
}

QUERY_TEST(urSamplerGetInfo, UR_SAMPLER_INFO_ADDRESSING_MODE) {
  ur_sampler_handle_t hSampler{};
  subject::urSamplerGetInfo(UR_SAMPLER_INFO_ADDRESSING_MODE, hSampler);
  const Shape shape{.elementSize = sizeof(ur_sampler_addressing_mode_t),
                    .count = 1,
                    .enumerators = {UR_SAMPLER_ADDRESSING_MODE_NONE, UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE,
                                    UR_SAMPLER_ADDRESSING_MODE_CLAMP, UR_SAMPLER_ADDRESSING_MODE_REPEAT,
                                    UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT}};
  checkAnswer(ask::urSamplerGetInfo(UR_SAMPLER_INFO_ADDRESSING_MODE, hSampler),
              "UR_SAMPLER_INFO_ADDRESSING_MODE", shape);
}

QUERY_TEST(urSamplerGetInfo, UR_SAMPLER_INFO_FILTER_MODE) {
  ur_sampler_handle_t hSampler{};
  subject::urSamplerGetInfo(UR_SAMPLER_INFO_FILTER_MODE, hSampler);
  const Shape shape{.elementSize = sizeof(ur_sampler_filter_mode_t),
                    .count = 1,
                    .enumerators = {UR_SAMPLER_FILTER_MODE_NEAREST, UR_SAMPLER_FILTER_MODE_LINEAR}};
  checkAnswer(ask::urSamplerGetInfo(UR_SAMPLER_INFO_FILTER_MODE, hSampler), "UR_SAMPLER_INFO_FILTER_MODE",
              shape);
}

QUERY_TEST(urUSMGetMemAllocInfo, UR_USM_ALLOC_INFO_TYPE) {
  ur_context_handle_t hContext{};
  const void *pMem{};
  subject::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_TYPE, hContext, pMem);
  const Shape shape{
      .elementSize = sizeof(ur_usm_type_t),
      .count = 1,
      .enumerators = {UR_USM_TYPE_UNKNOWN, UR_USM_TYPE_HOST, UR_USM_TYPE_DEVICE, UR_USM_TYPE_SHARED}};
  checkAnswer(ask::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_TYPE, hContext, pMem), "UR_USM_ALLOC_INFO_TYPE",
              shape);
}

QUERY_TEST(urUSMGetMemAllocInfo, UR_USM_ALLOC_INFO_BASE_PTR) {
  ur_context_handle_t hContext{};
  const void *pMem{};
  subject::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_BASE_PTR, hContext, pMem);
  const Shape shape{.elementSize = sizeof(void *), .count = 1};
  if (!checkAnswer(ask::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_BASE_PTR, hContext, pMem),
                   "UR_USM_ALLOC_INFO_BASE_PTR", shape))
    return;
  const auto value = info<UR_USM_ALLOC_INFO_BASE_PTR>(hContext, pMem);
  HOLDS(value != nullptr);
}

QUERY_TEST(urUSMGetMemAllocInfo, UR_USM_ALLOC_INFO_SIZE) {
  ur_context_handle_t hContext{};
  const void *pMem{};
  subject::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_SIZE, hContext, pMem);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_SIZE, hContext, pMem),
                   "UR_USM_ALLOC_INFO_SIZE", shape))
    return;
  const auto value = info<UR_USM_ALLOC_INFO_SIZE>(hContext, pMem);
  HOLDS(value >= 1);
}

QUERY_TEST(urUSMGetMemAllocInfo, UR_USM_ALLOC_INFO_DEVICE) {
  ur_context_handle_t hContext{};
  const void *pMem{};
  subject::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_DEVICE, hContext, pMem);
  const Shape shape{
      .elementSize = sizeof(ur_device_handle_t), .count = 1, .equals = "urUSMDeviceAlloc.hDevice"};
  checkAnswer(ask::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_DEVICE, hContext, pMem), "UR_USM_ALLOC_INFO_DEVICE",
              shape);
}

QUERY_TEST(urUSMGetMemAllocInfo, UR_USM_ALLOC_INFO_POOL) {
  ur_context_handle_t hContext{};
  const void *pMem{};
  subject::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_POOL, hContext, pMem);
  const Shape shape{.elementSize = sizeof(ur_usm_pool_handle_t), .count = 1, .isOptional = true};
  checkAnswer(ask::urUSMGetMemAllocInfo(UR_USM_ALLOC_INFO_POOL, hContext, pMem), "UR_USM_ALLOC_INFO_POOL",
              shape);
}

QUERY_TEST(urUSMPoolGetInfo, UR_USM_POOL_INFO_REFERENCE_COUNT) {
  ur_usm_pool_handle_t hPool{};
  subject::urUSMPoolGetInfo(UR_USM_POOL_INFO_REFERENCE_COUNT, hPool);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urUSMPoolGetInfo(UR_USM_POOL_INFO_REFERENCE_COUNT, hPool),
                   "UR_USM_POOL_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_USM_POOL_INFO_REFERENCE_COUNT>(hPool);
  HOLDS(value >= 1);
}

QUERY_TEST(urUSMPoolGetInfo, UR_USM_POOL_INFO_CONTEXT) {
  ur_usm_pool_handle_t hPool{};
  subject::urUSMPoolGetInfo(UR_USM_POOL_INFO_CONTEXT, hPool);
  const Shape shape{
      .elementSize = sizeof(ur_context_handle_t), .count = 1, .equals = "urUSMPoolCreate.hContext"};
  checkAnswer(ask::urUSMPoolGetInfo(UR_USM_POOL_INFO_CONTEXT, hPool), "UR_USM_POOL_INFO_CONTEXT", shape);
}

QUERY_TEST(urUSMPoolGetInfoExp, UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP) {
  ur_usm_pool_handle_t hPool{};
  subject::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP, hPool);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .ignoresRoom = true};
  checkAnswer(ask::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP, hPool),
              "UR_USM_POOL_INFO_RELEASE_THRESHOLD_EXP", shape);
}

QUERY_TEST(urUSMPoolGetInfoExp, UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP) {
  ur_usm_pool_handle_t hPool{};
  subject::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP, hPool);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .ignoresRoom = true};
  checkAnswer(ask::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP, hPool),
              "UR_USM_POOL_INFO_MAXIMUM_SIZE_EXP", shape);
}

QUERY_TEST(urUSMPoolGetInfoExp, UR_USM_POOL_INFO_RESERVED_CURRENT_EXP) {
  ur_usm_pool_handle_t hPool{};
  subject::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_RESERVED_CURRENT_EXP, hPool);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .ignoresRoom = true};
  checkAnswer(ask::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_RESERVED_CURRENT_EXP, hPool),
              "UR_USM_POOL_INFO_RESERVED_CURRENT_EXP", shape);
}

QUERY_TEST(urUSMPoolGetInfoExp, UR_USM_POOL_INFO_RESERVED_HIGH_EXP) {
  ur_usm_pool_handle_t hPool{};
  subject::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_RESERVED_HIGH_EXP, hPool);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .ignoresRoom = true};
  checkAnswer(ask::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_RESERVED_HIGH_EXP, hPool),
              "UR_USM_POOL_INFO_RESERVED_HIGH_EXP", shape);
}

QUERY_TEST(urUSMPoolGetInfoExp, UR_USM_POOL_INFO_USED_CURRENT_EXP) {
  ur_usm_pool_handle_t hPool{};
  subject::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_USED_CURRENT_EXP, hPool);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .ignoresRoom = true};
  checkAnswer(ask::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_USED_CURRENT_EXP, hPool),
              "UR_USM_POOL_INFO_USED_CURRENT_EXP", shape);
}

QUERY_TEST(urUSMPoolGetInfoExp, UR_USM_POOL_INFO_USED_HIGH_EXP) {
  ur_usm_pool_handle_t hPool{};
  subject::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_USED_HIGH_EXP, hPool);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .ignoresRoom = true};
  checkAnswer(ask::urUSMPoolGetInfoExp(UR_USM_POOL_INFO_USED_HIGH_EXP, hPool),
              "UR_USM_POOL_INFO_USED_HIGH_EXP", shape);
}

QUERY_TEST(urVirtualMemGranularityGetInfo, UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM) {
  ur_context_handle_t hContext{};
  ur_device_handle_t hDevice{};
  size_t allocationSize{};
  subject::urVirtualMemGranularityGetInfo(UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM, hContext, hDevice,
                                          allocationSize);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urVirtualMemGranularityGetInfo(UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM, hContext,
                                                       hDevice, allocationSize),
                   "UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM", shape))
    return;
  const auto value = info<UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM>(hContext, hDevice, allocationSize);
  HOLDS(rule::isPowerOfTwo(value));
}

QUERY_TEST(urVirtualMemGranularityGetInfo, UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED) {
  ur_context_handle_t hContext{};
  ur_device_handle_t hDevice{};
  size_t allocationSize{};
  subject::urVirtualMemGranularityGetInfo(UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED, hContext, hDevice,
                                          allocationSize);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1};
  if (!checkAnswer(ask::urVirtualMemGranularityGetInfo(UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED, hContext,
                                                       hDevice, allocationSize),
                   "UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED", shape))
    return;
  const auto value = info<UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED>(hContext, hDevice, allocationSize);
  HOLDS(rule::isPowerOfTwo(value));
}

QUERY_TEST(urVirtualMemGetInfo, UR_VIRTUAL_MEM_INFO_ACCESS_MODE) {
  ur_context_handle_t hContext{};
  const void *pStart{};
  size_t size{};
  subject::urVirtualMemGetInfo(UR_VIRTUAL_MEM_INFO_ACCESS_MODE, hContext, pStart, size);
  const Shape shape{.elementSize = sizeof(ur_virtual_mem_access_flags_t),
                    .count = 1,
                    .unknownBits = UR_VIRTUAL_MEM_ACCESS_FLAGS_MASK};
  checkAnswer(ask::urVirtualMemGetInfo(UR_VIRTUAL_MEM_INFO_ACCESS_MODE, hContext, pStart, size),
              "UR_VIRTUAL_MEM_INFO_ACCESS_MODE", shape);
}

QUERY_TEST(urPhysicalMemGetInfo, UR_PHYSICAL_MEM_INFO_CONTEXT) {
  ur_physical_mem_handle_t hPhysicalMem{};
  subject::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_CONTEXT, hPhysicalMem);
  const Shape shape{
      .elementSize = sizeof(ur_context_handle_t), .count = 1, .equals = "urPhysicalMemCreate.hContext"};
  checkAnswer(ask::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_CONTEXT, hPhysicalMem),
              "UR_PHYSICAL_MEM_INFO_CONTEXT", shape);
}

QUERY_TEST(urPhysicalMemGetInfo, UR_PHYSICAL_MEM_INFO_DEVICE) {
  ur_physical_mem_handle_t hPhysicalMem{};
  subject::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_DEVICE, hPhysicalMem);
  const Shape shape{
      .elementSize = sizeof(ur_device_handle_t), .count = 1, .equals = "urPhysicalMemCreate.hDevice"};
  checkAnswer(ask::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_DEVICE, hPhysicalMem),
              "UR_PHYSICAL_MEM_INFO_DEVICE", shape);
}

QUERY_TEST(urPhysicalMemGetInfo, UR_PHYSICAL_MEM_INFO_SIZE) {
  ur_physical_mem_handle_t hPhysicalMem{};
  subject::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_SIZE, hPhysicalMem);
  const Shape shape{.elementSize = sizeof(size_t), .count = 1, .equals = "urPhysicalMemCreate.size"};
  checkAnswer(ask::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_SIZE, hPhysicalMem), "UR_PHYSICAL_MEM_INFO_SIZE",
              shape);
}

QUERY_TEST(urPhysicalMemGetInfo, UR_PHYSICAL_MEM_INFO_PROPERTIES) {
  ur_physical_mem_handle_t hPhysicalMem{};
  subject::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_PROPERTIES, hPhysicalMem);
  const Shape shape{.elementSize = sizeof(ur_physical_mem_properties_t), .count = 1};
  checkAnswer(ask::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_PROPERTIES, hPhysicalMem),
              "UR_PHYSICAL_MEM_INFO_PROPERTIES", shape);
}

QUERY_TEST(urPhysicalMemGetInfo, UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT) {
  ur_physical_mem_handle_t hPhysicalMem{};
  subject::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT, hPhysicalMem);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urPhysicalMemGetInfo(UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT, hPhysicalMem),
                   "UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT>(hPhysicalMem);
  HOLDS(value >= 1);
}

QUERY_TEST(urCommandBufferGetInfoExp, UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT) {
  ur_exp_command_buffer_handle_t hCommandBuffer{};
  subject::urCommandBufferGetInfoExp(UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT, hCommandBuffer);
  const Shape shape{.elementSize = sizeof(uint32_t), .count = 1};
  if (!checkAnswer(ask::urCommandBufferGetInfoExp(UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT, hCommandBuffer),
                   "UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT", shape))
    return;
  const auto value = info<UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT>(hCommandBuffer);
  HOLDS(value >= 1);
}

QUERY_TEST(urCommandBufferGetInfoExp, UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR) {
  ur_exp_command_buffer_handle_t hCommandBuffer{};
  subject::urCommandBufferGetInfoExp(UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR, hCommandBuffer);
  const Shape shape{.elementSize = sizeof(ur_exp_command_buffer_desc_t), .count = 1};
  checkAnswer(ask::urCommandBufferGetInfoExp(UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR, hCommandBuffer),
              "UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR", shape);
}

QUERY_TEST(urUsmP2PPeerAccessGetInfoExp, UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT) {
  ur_device_handle_t commandDevice{};
  ur_device_handle_t peerDevice{};
  subject::urUsmP2PPeerAccessGetInfoExp(UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT, commandDevice, peerDevice);
  const Shape shape{.elementSize = sizeof(int), .count = 1};
  if (!checkAnswer(ask::urUsmP2PPeerAccessGetInfoExp(UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT, commandDevice,
                                                     peerDevice),
                   "UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT", shape))
    return;
  const auto value = info<UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT>(commandDevice, peerDevice);
  HOLDS(value == 0 || value == 1);
}

QUERY_TEST(urUsmP2PPeerAccessGetInfoExp, UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT) {
  ur_device_handle_t commandDevice{};
  ur_device_handle_t peerDevice{};
  subject::urUsmP2PPeerAccessGetInfoExp(UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT, commandDevice, peerDevice);
  const Shape shape{.elementSize = sizeof(int), .count = 1};
  if (!checkAnswer(ask::urUsmP2PPeerAccessGetInfoExp(UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT, commandDevice,
                                                     peerDevice),
                   "UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT", shape))
    return;
  const auto value = info<UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT>(commandDevice, peerDevice);
  HOLDS(value == 0 || value == 1);
}

} // namespace conformance
