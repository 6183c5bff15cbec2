// Calls that look doubtful, but that existing clients make and expect to succeed.
#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

SCENARIO(leniency, records_without_their_type) {
  const ur_context_properties_t contextProperties{};
  OK(urContextCreate(1, &device, &contextProperties, &owned<ur_context_handle_t>()));
  const ur_queue_properties_t queueProperties{};
  auto &plain = owned<ur_queue_handle_t>();
  OK(urQueueCreate(context, device, &queueProperties, &plain));
  EQUAL(info<UR_QUEUE_INFO_FLAGS>(plain), 0);
  const ur_buffer_properties_t bufferProperties{};
  auto &buffer = owned<ur_mem_handle_t>();
  OK(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, 64, &bufferProperties, &buffer));
  const ur_buffer_region_t region{.size = 32};
  OK(urMemBufferPartition(buffer, UR_MEM_FLAG_READ_WRITE, UR_BUFFER_CREATE_TYPE_REGION, &region,
                          &owned<ur_mem_handle_t>()));
  const ur_usm_desc_t description{};
  for (const Kind kind : usmKinds())
    OK(urEnqueueUSMPrefetch(queue, allocate(kind, 64, &description), 64, 0, NO_EVENTS));
}

SCENARIO(leniency, hints_for_usm) {
  const ur_usm_device_desc_t forDevice{UR_STRUCTURE_TYPE_USM_DEVICE_DESC};
  const ur_usm_host_desc_t forHost{UR_STRUCTURE_TYPE_USM_HOST_DESC},
      forBoth{UR_STRUCTURE_TYPE_USM_HOST_DESC, &forDevice};
  for (const Kind kind : usmKinds()) {
    note("kind %d", kind);
    ur_usm_desc_t description{UR_STRUCTURE_TYPE_USM_DESC, &forBoth, UR_USM_ADVICE_FLAG_DEFAULT};
    if (kind == UR_USM_TYPE_SHARED)
      description.hints = UR_USM_ADVICE_FLAG_SET_READ_MOSTLY | UR_USM_ADVICE_FLAG_BIAS_CACHED;
    else
      description.pNext = kind == UR_USM_TYPE_HOST ? static_cast<const void *>(&forHost) : &forDevice;
    uint8_t *memory = allocate(kind, 4, &description);
    store(memory, {1, 2, 3, 4});
    EQUAL(load(memory, 4), Bytes{1, 2, 3, 4});
  }
}

SCENARIO(leniency, hints_for_kernels) {
  Counters counters;
  for (const ur_kernel_cache_config_t config :
       {UR_KERNEL_CACHE_CONFIG_DEFAULT, UR_KERNEL_CACHE_CONFIG_LARGE_SLM,
        UR_KERNEL_CACHE_CONFIG_LARGE_DATA}) {
    ur_kernel_handle_t kernel = counters.stepKernel();
    const bool off = false;
    OK(urKernelSetExecInfo(kernel, UR_KERNEL_EXEC_INFO_CACHE_CONFIG, sizeof config, nullptr, &config));
    OK(urKernelSetExecInfo(kernel, UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS, sizeof off, nullptr, &off));
    const ur_kernel_launch_property_t idle{UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE};
    const size_t items = Counters::count;
    OK(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &items, nullptr, 1, &idle, NO_EVENTS));
  }
  counters.check();
}

SCENARIO(leniency, empty_build_options) {
  ur_program_handle_t program = makeProgram();
  OK(urProgramBuild(context, program, ""));
  EQUAL(info<UR_PROGRAM_BUILD_INFO_OPTIONS>(program, device), "");
  checkRuns(program);
}

SCENARIO(leniency, null_usm_argument) {
  uint8_t *out = makeUsm(Bytes(4));
  run(with(makeKernel("is_null"), out, static_cast<const void *>(nullptr)), {1});
  EQUAL(loadWords(out, 1)[0], 2);
}

SCENARIO(leniency, profiling_of_commands_that_do_nothing) {
  ur_queue_handle_t profiled = makeQueue(UR_QUEUE_FLAG_PROFILING_ENABLE);
  Counters().step(profiled);
  auto &marker = newEvent(), &barrier = newEvent();
  OK(urEnqueueEventsWait(profiled, 0, nullptr, &marker));
  OK(urEnqueueEventsWaitWithBarrier(profiled, 0, nullptr, &barrier));
  OK(urQueueFinish(profiled));
  for (ur_event_handle_t event : {marker, barrier}) {
    CHECK(info<UR_PROFILING_INFO_COMMAND_START>(event) > 0);
    CHECK(info<UR_PROFILING_INFO_COMMAND_START>(event) <= info<UR_PROFILING_INFO_COMMAND_END>(event));
  }
}

SCENARIO(urQueueGetInfo, answers_or_refuses_device_queue_queries) {
  for (const ur_queue_info_t query : {UR_QUEUE_INFO_SIZE, UR_QUEUE_INFO_DEVICE_DEFAULT}) {
    uint64_t value = 0;
    GIVES(urQueueGetInfo(queue, query, query == UR_QUEUE_INFO_SIZE ? 4 : 8, &value, nullptr),
          UR_RESULT_ERROR_INVALID_QUEUE, UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, UR_RESULT_SUCCESS);
    EQUAL(value, 0);
  }
}

SCENARIO(urKernelGetSuggestedLocalWorkSize, follows_the_required_size) {
  const size_t offset[3] = {}, global[3] = {32, 32, 32};
  size_t local[3] = {};
  ur_kernel_handle_t kernel = with(makeKernel("required_3d"), allocate(UR_USM_TYPE_DEVICE, 12));
  OK(urKernelGetSuggestedLocalWorkSize(kernel, queue, 3, offset, global, local));
  CHECK(local[0] == 8 && local[1] == 4 && local[2] == 2);
}

SCENARIO(leniency, usm_freed_under_a_running_kernel) {
  for (const Kind kind : usmKinds()) {
    note("kind %d", kind);
    Counters doomed(kind);
    doomed.slowStep(queue);
    freeUsm(doomed.data);
    OK(urQueueFinish(queue));
    checkWorks(queue);
  }
}

SCENARIO(leniency, metadata_that_means_nothing) {
  char text[] = "a remark";
  // Only `size` tells the length here, as the count of bits before the payload is left 0.
  char mapping[] = "\0\0\0\0\0\0\0\0counters";
  const ur_program_metadata_t entries[] = {
      {text, UR_PROGRAM_METADATA_TYPE_STRING, sizeof text - 1, {.pString = text}},
      {"advance@no_such_tag", UR_PROGRAM_METADATA_TYPE_UINT64, 8, {.data64 = 5}},
      {"_Z8counters@global_id_mapping",
       UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY,
       sizeof mapping - 1,
       {.pData = mapping}}};
  const ur_program_properties_t properties{UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, nullptr, 3, entries};
  checkRuns(build(makeProgram("small", &properties)));
  if (code() != Code::Ptx && code() != Code::Cubin)
    return;
  size_t size = 0;
  void *address = nullptr;
  OK(urProgramGetGlobalVariablePointer(device, build(makeProgram("globals", &properties)), "_Z8counters",
                                       &size, &address));
  EQUAL(size, 16);
}

SCENARIO(urEnqueueUSMMemcpy, blocking_gives_a_complete_event) {
  Counters counters;
  counters.slowStep(queue);
  Words copy(Counters::count);
  auto &event = newEvent();
  OK(urEnqueueUSMMemcpy(queue, true, copy.data(), counters.data, Counters::size, 0, nullptr, &event));
  CHECK(isComplete(event));
  EQUAL(copy, counters.expected);
}
