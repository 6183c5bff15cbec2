// The result codes that clients expect for bad sizes and bad requests, on real objects.
#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

constexpr ur_result_t badSize = UR_RESULT_ERROR_INVALID_SIZE;

} // namespace

SCENARIO(refusals, ranges_that_overflow) {
  ur_mem_handle_t buffer = makeBuffer(noise(1024)), other = makeBuffer(noise(1024));
  uint8_t host[128] = {};
  void *mapped = nullptr;
  for (const size_t offset : {SIZE_MAX - 63, size_t{1024 - 64}}) {
    note("offset %zu", offset);
    GIVES(urEnqueueMemBufferRead(queue, buffer, true, offset, 128, host, NO_EVENTS), badSize);
    GIVES(urEnqueueMemBufferWrite(queue, buffer, true, offset, 128, host, NO_EVENTS), badSize);
    GIVES(urEnqueueMemBufferCopy(queue, buffer, other, offset, 0, 128, NO_EVENTS), badSize);
    GIVES(urEnqueueMemBufferCopy(queue, buffer, other, 0, offset, 128, NO_EVENTS), badSize);
    GIVES(urEnqueueMemBufferFill(queue, buffer, host, 4, offset, 128, NO_EVENTS), badSize);
    GIVES(urEnqueueMemBufferMap(queue, buffer, true, UR_MAP_FLAG_READ, offset, 128, NO_EVENTS, &mapped),
          badSize);
  }
}

SCENARIO(refusals, boxes_outside_buffers) {
  needValidation();
  ur_mem_handle_t buffer = makeBuffer(noise(1024)), other = makeBuffer(noise(1024));
  uint8_t host[4096] = {};
  const BoxCopy boxes[] = {{{0, 1, 1}, {{}, 16, 16}},         {{17, 1, 1}, {{}, 16, 16}},
                           {{16, 4, 1}, {{}, 16, 48}},        {{16, 4, 1}, {{}, 16, 72}},
                           {{1024, 1, 1}, {{1}, 1024, 1024}}, {{16, 4, 2}, {{0, 0, 15}, 16, 64}}};
  for (const auto &[region, side, unused] : boxes) {
    note("width %lu, slice pitch %zu", region.width, side.slicePitch);
    GIVES(urEnqueueMemBufferReadRect(queue, buffer, true, side.origin, {}, region, side.rowPitch,
                                     side.slicePitch, 0, 0, host, NO_EVENTS),
          badSize);
    GIVES(urEnqueueMemBufferWriteRect(queue, buffer, true, side.origin, {}, region, side.rowPitch,
                                      side.slicePitch, 0, 0, host, NO_EVENTS),
          badSize);
    GIVES(urEnqueueMemBufferCopyRect(queue, buffer, other, side.origin, {}, region, side.rowPitch,
                                     side.slicePitch, 0, 0, NO_EVENTS),
          badSize);
  }
}

SCENARIO(refusals, ranges_outside_usm) {
  needValidation();
  uint8_t host[4096] = {};
  for (const Kind kind : usmKinds()) {
    note("kind %d", kind);
    // A size that a pool would round up.
    uint8_t *memory = allocate(kind, 1000);
    GIVES(urEnqueueUSMFill(queue, memory, 1, host, 1001, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMFill(queue, memory, 0, host, 1000, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMFill(queue, memory, 4, host, 0, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMFill(queue, memory, 16, host, 8, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMFill(queue, memory, 16, host, 24, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMMemcpy(queue, true, memory, host, 0, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMMemcpy(queue, true, memory, host, 1001, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMMemcpy(queue, true, host, memory, 1001, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMPrefetch(queue, memory, 0, 0, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMPrefetch(queue, memory, 2000, 0, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMAdvise(queue, memory, 0, UR_USM_ADVICE_FLAG_DEFAULT, nullptr), badSize);
    GIVES(urEnqueueUSMAdvise(queue, memory, 2000, UR_USM_ADVICE_FLAG_DEFAULT, nullptr), badSize);
    GIVES(urEnqueueUSMMemcpy2D(queue, true, memory, 100, host, 100, 100, 11, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMMemcpy2D(queue, true, memory, 100, host, 100, 101, 1, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMFill2D(queue, memory, 100, 4, host, 100, 11, NO_EVENTS), badSize);
    GIVES(urEnqueueUSMFill2D(queue, memory, 100, 3, host, 99, 1, NO_EVENTS), badSize);
  }
}

SCENARIO(refusals, impossible_allocations) {
  const ur_usm_desc_t crooked{UR_STRUCTURE_TYPE_USM_DESC, nullptr, 0, 24};
  for (const Kind kind : usmKinds()) {
    note("kind %d", kind);
    const auto attempt = [&](const ur_usm_desc_t *description, size_t size) {
      void **memory = &ownedUsm();
      return kind == UR_USM_TYPE_HOST ? urUSMHostAlloc(context, description, nullptr, size, memory)
             : kind == UR_USM_TYPE_DEVICE
                 ? urUSMDeviceAlloc(context, device, description, nullptr, size, memory)
                 : urUSMSharedAlloc(context, device, description, nullptr, size, memory);
    };
    GIVES(attempt(nullptr, 0), UR_RESULT_ERROR_INVALID_USM_SIZE);
    GIVES(attempt(nullptr, SIZE_MAX), UR_RESULT_ERROR_INVALID_USM_SIZE);
    GIVES(attempt(&crooked, 64), UR_RESULT_ERROR_INVALID_VALUE);
  }
}

SCENARIO(refusals, malformed_wait_lists) {
  needValidation();
  ur_event_handle_t valid = Counters().step(queue), null = nullptr;
  constexpr ur_result_t badList = UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST;
  GIVES(urEnqueueEventsWait(queue, 1, nullptr, nullptr), badList);
  GIVES(urEnqueueEventsWait(queue, 0, &valid, nullptr), badList);
  GIVES(urEnqueueEventsWait(queue, 1, &null, nullptr), badList);
  GIVES(urEnqueueEventsWaitWithBarrier(queue, 1, &null, nullptr), badList);
  GIVES(urEventWait(0, &valid), UR_RESULT_ERROR_INVALID_VALUE);
}

SCENARIO(refusals, malformed_questions) {
  needValidation();
  uint64_t value = 0;
  size_t size = 0;
  GIVES(urQueueGetInfo(nullptr, UR_QUEUE_INFO_CONTEXT, 8, &value, nullptr),
        UR_RESULT_ERROR_INVALID_NULL_HANDLE);
  GIVES(urQueueGetInfo(queue, UR_QUEUE_INFO_CONTEXT, 0, &value, nullptr), badSize);
  GIVES(urQueueGetInfo(queue, UR_QUEUE_INFO_CONTEXT, 8, nullptr, nullptr),
        UR_RESULT_ERROR_INVALID_NULL_POINTER);
  GIVES(urQueueGetInfo(queue, UR_QUEUE_INFO_CONTEXT, 0, nullptr, nullptr),
        UR_RESULT_ERROR_INVALID_NULL_POINTER);
  GIVES(urQueueGetInfo(queue, UR_QUEUE_INFO_FORCE_UINT32, 0, nullptr, &size),
        UR_RESULT_ERROR_INVALID_ENUMERATION);

  ur_event_handle_t event = Counters().step(makeQueue(UR_QUEUE_FLAG_PROFILING_ENABLE));
  wait(event);
  GIVES(urEventGetProfilingInfo(event, UR_PROFILING_INFO_COMMAND_QUEUED, 0, &value, nullptr),
        UR_RESULT_ERROR_INVALID_VALUE);
  GIVES(urEventSetCallback(
            event, UR_EXECUTION_INFO_QUEUED, [](ur_event_handle_t, ur_execution_info_t, void *) {}, nullptr),
        UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION);
}

SCENARIO(urMemBufferCreate, refuses_bad_requests) {
  needValidation();
  uint8_t host[64];
  const ur_buffer_properties_t withHost{UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, nullptr, host};
  const ur_buffer_properties_t withoutHost{UR_STRUCTURE_TYPE_BUFFER_PROPERTIES};
  auto &made = owned<ur_mem_handle_t>();
  GIVES(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, 0, nullptr, &made),
        UR_RESULT_ERROR_INVALID_BUFFER_SIZE);
  GIVES(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, 64, &withHost, &made),
        UR_RESULT_ERROR_INVALID_HOST_PTR);
  for (const ur_mem_flags_t flag : {UR_MEM_FLAG_USE_HOST_POINTER, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER}) {
    GIVES(urMemBufferCreate(context, flag, 64, nullptr, &made), UR_RESULT_ERROR_INVALID_HOST_PTR);
    GIVES(urMemBufferCreate(context, flag, 64, &withoutHost, &made), UR_RESULT_ERROR_INVALID_HOST_PTR);
  }
}

SCENARIO(urMemBufferPartition, refuses_bad_requests) {
  needValidation();
  ur_mem_handle_t whole = makeBuffer(noise(4096)), readOnly = makeBuffer(noise(4096), UR_MEM_FLAG_READ_ONLY);
  const auto attempt = [](ur_mem_handle_t parent, size_t size) {
    const ur_buffer_region_t region{UR_STRUCTURE_TYPE_BUFFER_REGION, nullptr, 0, size};
    return urMemBufferPartition(parent, UR_MEM_FLAG_READ_WRITE, UR_BUFFER_CREATE_TYPE_REGION, &region,
                                &owned<ur_mem_handle_t>());
  };
  GIVES(attempt(whole, 0), UR_RESULT_ERROR_INVALID_BUFFER_SIZE);
  GIVES(attempt(whole, 8192), UR_RESULT_ERROR_INVALID_BUFFER_SIZE);
  GIVES(attempt(readOnly, 1024), UR_RESULT_ERROR_INVALID_VALUE);
}

SCENARIO(urMemImageCreate, refuses_bad_requests) {
  needValidation();
  NEED(UR_DEVICE_INFO_IMAGE_SUPPORT);
  const auto attempt = [](const ur_image_desc_t &shape, ur_mem_flags_t flags = UR_MEM_FLAG_READ_WRITE) {
    return urMemImageCreate(context, flags, &imageFormat, &shape, nullptr, &owned<ur_mem_handle_t>());
  };
  for (const ur_rect_region_t extent :
       {ur_rect_region_t{SIZE_MAX, 1, 1}, {SIZE_MAX, 2, 2}, {2, SIZE_MAX, 2}, {2, 2, SIZE_MAX}})
    GIVES(attempt(imageShape(extent)), UR_RESULT_ERROR_INVALID_IMAGE_SIZE);
  const ur_image_desc_t good = imageShape({4, 4, 1});
  ur_image_desc_t untyped = good, levelled = good, pitched = good;
  untyped.stype = UR_STRUCTURE_TYPE_FORCE_UINT32;
  levelled.numMipLevel = 1;
  pitched.rowPitch = 16;
  for (const ur_image_desc_t &shape : {untyped, levelled, pitched})
    GIVES(attempt(shape), UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR);
  GIVES(attempt(good, UR_MEM_FLAG_USE_HOST_POINTER), UR_RESULT_ERROR_INVALID_HOST_PTR);

  ur_mem_handle_t image = makeImage({4, 4, 1}, noise(64));
  uint8_t host[256];
  GIVES(urEnqueueMemImageRead(queue, image, true, {1, 0, 0}, {4, 4, 1}, 0, 0, host, NO_EVENTS), badSize);
  GIVES(urEnqueueMemImageWrite(queue, image, true, {}, {4, 5, 1}, 0, 0, host, NO_EVENTS), badSize);
}

SCENARIO(urQueueCreate, refuses_bad_requests) {
  needValidation();
  const auto attempt = [](ur_device_handle_t on, ur_queue_flags_t flags) {
    const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr, flags};
    return urQueueCreate(context, on, &properties, &owned<ur_queue_handle_t>());
  };
  GIVES(attempt(device, UR_QUEUE_FLAG_FORCE_UINT32), UR_RESULT_ERROR_INVALID_ENUMERATION);
  GIVES(attempt(device, UR_QUEUE_FLAG_PRIORITY_HIGH | UR_QUEUE_FLAG_PRIORITY_LOW),
        UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES);
  GIVES(attempt(device, UR_QUEUE_FLAG_SUBMISSION_BATCHED | UR_QUEUE_FLAG_SUBMISSION_IMMEDIATE),
        UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES);
  for (ur_device_handle_t outsider : devicesOf(platform))
    if (outsider != device)
      GIVES(attempt(outsider, 0), UR_RESULT_ERROR_INVALID_DEVICE);
}

SCENARIO(urProgramCreateWithBinary, refuses_garbage) {
  if (code() == Code::Native)
    notApplicable("a table of functions cannot be told from garbage");
  Bytes garbage = {0, 1, 2, 3, 4};
  size_t length = garbage.size();
  const uint8_t *start = garbage.data();
  auto &program = owned<ur_program_handle_t>();
  const ur_result_t created =
      urProgramCreateWithBinary(context, 1, &device, &length, &start, nullptr, &program);
  if (created)
    GIVES(created, UR_RESULT_ERROR_INVALID_BINARY);
  else
    GIVES(urProgramBuild(context, program, nullptr), UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
}

SCENARIO(urProgramLink, clears_its_output_when_refused) {
  needValidation();
  ur_program_handle_t input = makeProgram(), output = input;
  GIVES(urProgramLink(context, 0, &input, nullptr, &output), badSize);
  EQUAL(output, nullptr);
}

SCENARIO(urKernelCreate, needs_an_executable) {
  if (code() == Code::Native)
    notApplicable("a table of functions needs no build");
  GIVES(urKernelCreate(makeProgram(), "advance", &owned<ur_kernel_handle_t>()),
        UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE);
}

SCENARIO(urKernelSetArgValue, refuses_an_empty_value) {
  const uint32_t value = 0;
  GIVES(urKernelSetArgValue(makeKernel("advance"), 1, 0, nullptr, &value),
        UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
}

SCENARIO(refusals, arguments_beyond_the_parameters) {
  if (codeIsBinary())
    notApplicable("native code need not tell its parameters");
  ur_kernel_handle_t kernel = makeKernel("advance");
  const uint32_t beyond = info<UR_KERNEL_INFO_NUM_ARGS>(kernel) + 1;
  constexpr ur_result_t badIndex = UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX;
  GIVES(urKernelSetArgValue(kernel, beyond, sizeof beyond, nullptr, &beyond), badIndex);
  GIVES(urKernelSetArgLocal(kernel, beyond, 64, nullptr), badIndex);
  GIVES(urKernelSetArgMemObj(kernel, beyond, nullptr, makeBuffer(noise(4))), badIndex);
  GIVES(urKernelSetArgPointer(kernel, beyond, nullptr, allocate(UR_USM_TYPE_DEVICE, 4)), badIndex);
}

SCENARIO(urEnqueueKernelLaunch, refuses_an_unset_argument) {
  ur_kernel_handle_t kernel = makeKernel("advance");
  setArgument(kernel, 1, 5u);
  GIVES(tryLaunch(kernel, {8}), UR_RESULT_ERROR_INVALID_KERNEL_ARGS);
}

SCENARIO(urEnqueueKernelLaunch, refuses_bad_ranges) {
  Counters counters;
  ur_kernel_handle_t kernel = with(makeKernel("advance"), counters.data, 1u);
  const size_t global[4] = {1, 1, 1, 1};
  for (const uint32_t dimensions : {0, 4})
    GIVES(urEnqueueKernelLaunch(queue, kernel, dimensions, nullptr, global, nullptr, 0, nullptr, NO_EVENTS),
          UR_RESULT_ERROR_INVALID_WORK_DIMENSION);
  GIVES(tryLaunch(kernel, {64}, {7}), UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
  counters.check();
}

SCENARIO(urEnqueueKernelLaunch, explains_too_much_local_memory) {
  ur_kernel_handle_t kernel = makeKernel("use_local");
  setArgument(kernel, 1, allocate(UR_USM_TYPE_DEVICE, 64));
  setArgument(kernel, 3, 1u);
  OK(urKernelSetArgLocal(kernel, 2, 64, nullptr));
  ur_result_t result =
      urKernelSetArgLocal(kernel, 0, 2 * info<UR_DEVICE_INFO_LOCAL_MEM_SIZE>(device), nullptr);
  if (!result)
    result = tryLaunch(kernel, {16}, {16});
  GIVES(result, UR_RESULT_ERROR_OUT_OF_RESOURCES, UR_RESULT_ERROR_ADAPTER_SPECIFIC,
        UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
  if (result == UR_RESULT_ERROR_ADAPTER_SPECIFIC)
    CHECK(!lastError().empty());
  checkWorks(queue);
}

SCENARIO(refusals, a_sub_group_size_that_the_device_lacks) {
  const std::vector<uint32_t> sizes = info<UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL>(device);
  if (sizes.empty())
    notApplicable("the device lists no sub-group size");
  const uint32_t lacking = 2 * *std::max_element(sizes.begin(), sizes.end());
  uint8_t *out = makeUsm(Bytes(size_t{lacking} * 4));
  ur_program_handle_t program = makeSubGroupProgram(lacking);
  auto &kernel = owned<ur_kernel_handle_t>();
  const bool refused = urProgramBuild(context, program, nullptr) ||
                       urKernelCreate(program, "sub_groups", &kernel) ||
                       tryLaunch(with(kernel, out), {lacking}, {lacking});
  CHECK(refused);
  EQUAL(loadWords(out, lacking), Words(lacking));
}
