#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urKernelCreate, has_its_own_arguments) {
  Counters first, second;
  ur_kernel_handle_t one = first.stepKernel(), other = second.stepKernel();
  run(one, {Counters::count});
  run(other, {Counters::count});
  first.check();
  second.check();
}

ENSURES(urKernelCreate, unknown_name_is_refused) {
  GIVES(urKernelCreate(builtProgram(), "no_such_kernel", &owned<ur_kernel_handle_t>()),
        UR_RESULT_ERROR_INVALID_KERNEL_NAME);
}

ENSURES(urKernelSetArgValue, value_is_copied) {
  struct Mixed {
    uint8_t small;
    uint64_t large;
    uint16_t middle;
  };
  uint8_t *out = makeUsm(Bytes(32));
  ur_kernel_handle_t kernel = with(makeKernel("take_values"), out);
  const auto set = [&](uint32_t index, auto value) {
    Bytes bytes = bytesAt(&value, sizeof value);
    OK(urKernelSetArgValue(kernel, index, bytes.size(), nullptr, bytes.data()));
    std::memset(bytes.data(), 0xee, bytes.size());
  };
  set(5, 1.5f);
  set(1, uint8_t{201});
  set(2, uint64_t{0x1111222233334444});
  set(4, Mixed{7, uint64_t{8} << 32, 9});
  set(3, uint16_t{60000});
  run(kernel, {1});
  EQUAL(loadWords(out, 8), Words{201, 0x33334444, 0x11112222, 60000, 7, 8, 9, 0x3fc00000});
}

ENSURES(urKernelSetArgValue, never_overruns) {
  const Bytes block = noise(64), huge(info<UR_DEVICE_INFO_MAX_PARAMETER_SIZE>(device) + 64);
  uint8_t *out = makeUsm(Bytes(64));
  ur_kernel_handle_t kernel = makeKernel("take_block");
  // Only an adapter that knows the size of the parameter can refuse this.
  GIVES(urKernelSetArgValue(kernel, 0, 4, nullptr, block.data()), UR_RESULT_SUCCESS,
        UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
  setArgument(kernel, 1, out);
  OK(urKernelSetArgValue(kernel, 0, block.size(), nullptr, block.data()));
  run(kernel, {1});
  EQUAL(load(out, 64), block);

  GIVES(urKernelSetArgValue(kernel, 0, huge.size(), nullptr, huge.data()),
        UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, UR_RESULT_ERROR_OUT_OF_RESOURCES);
  const Bytes next = noise(64);
  OK(urKernelSetArgValue(kernel, 0, next.size(), nullptr, next.data()));
  run(kernel, {1});
  EQUAL(load(out, 64), next);
}

ENSURES(urKernelSetArgLocal, areas_are_separate) {
  constexpr size_t items = 512, group = 8;
  uint8_t *out = makeUsm(Bytes(items * 4));
  ur_kernel_handle_t kernel = makeKernel("use_local");
  setArgument(kernel, 1, out);
  for (const uint32_t words : {1, 33, 3}) {
    note("%u words for each work-item", words);
    OK(urKernelSetArgLocal(kernel, 0, group * words * 4, nullptr));
    OK(urKernelSetArgLocal(kernel, 2, group * words * 4, nullptr));
    setArgument(kernel, 3, words);
    run(kernel, {items}, {group});
    EQUAL(loadWords(out, items), localSums(items, words));
  }
}

ENSURES(urKernelGetInfo, counts_parameters) {
  ur_kernel_handle_t kernel = Counters().slowKernel();
  EQUAL(info<UR_KERNEL_INFO_NUM_ARGS>(kernel), 3);
}

ENSURES(urKernelGetGroupInfo, reports_required_size) {
  for (const RequiredSize &required : requiredSizes) {
    note("%s", required.kernel);
    const auto size = info<UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE>(makeKernel(required.kernel), device);
    for (size_t axis = 0; axis < 3; ++axis)
      EQUAL(size[axis], required.size[axis]);
  }
}

ENSURES(urKernelGetGroupInfo, hint_requires_nothing) {
  uint8_t *out = makeUsm(Bytes(12));
  for (const char *name : {"hinted", "bounded"}) {
    note("%s", name);
    ur_kernel_handle_t kernel = with(makeKernel(name), out);
    for (const size_t extent : info<UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE>(kernel, device))
      EQUAL(extent, 0);
    run(kernel, {16, 4}, {2, 2});
    EQUAL(loadWords(out, 3), Words{2, 2, 1});
    store(out, Bytes(12));
  }
  if (const std::string declared = info<UR_KERNEL_INFO_ATTRIBUTES>(makeKernel("hinted"));
      code() == Code::Source && !declared.empty())
    CHECK(contains(declared, "work_group_size_hint(8,1,1)"));
}

ENSURES(urKernelGetSubGroupInfo, reports_required_size) {
  const std::vector<uint32_t> sizes = info<UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL>(device);
  if (sizes.empty() || !info<UR_DEVICE_INFO_MAX_NUM_SUB_GROUPS>(device))
    unsupported("UR_DEVICE_INFO_SUB_GROUP_SIZES_INTEL");
  for (const uint32_t size : sizes) {
    note("size %u", size);
    uint8_t *out = makeUsm(Bytes(size * 16));
    ur_kernel_handle_t kernel = with(makeKernel("sub_groups", build(makeSubGroupProgram(size))), out);
    EQUAL(info<UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL>(kernel, device), size);
    run(kernel, {size * 4}, {size * 2});
    EQUAL(loadWords(out, size * 4), Words(size * 4, size));
  }
}

ENSURES(urKernelRetain, count_rises) {
  checkRetainCounts<UR_KERNEL_INFO_REFERENCE_COUNT>(makeKernel("advance"));
}

ENSURES(urKernelRelease, count_falls) {
  checkReleaseCounts<UR_KERNEL_INFO_REFERENCE_COUNT>(makeKernel("advance"));
}

ENSURES(urKernelRelease, launches_go_on) {
  Counters counters;
  ur_program_handle_t program = build(makeProgram());
  ur_kernel_handle_t slow = counters.slowKernel(), kernel = counters.stepKernel(program);
  launch(queue, slow, 1);
  launch(queue, kernel, Counters::count);
  release(kernel);
  release(program);
  counters.check();
}

ENSURES(urKernelSetArgPointer, reaches_each_kind) {
  for (const Kind kind : usmKinds()) {
    note("kind %d", kind);
    Words words = wordsOf(noise(400)), inner(words.begin() + 7, words.begin() + 57);
    uint8_t *memory = makeUsm(bytesOf(words), kind);
    run(with(makeKernel("advance"), memory + 7 * 4, 11u), {inner.size()});
    advanceOnHost(inner, 11);
    std::copy(inner.begin(), inner.end(), words.begin() + 7);
    EQUAL(loadWords(memory, words.size()), words);
  }
}

ENSURES(urKernelSetExecInfo, allows_indirect_access) {
  for (const Kind kind : usmKinds())
    for (const bool listed : {false, true}) {
      note("kind %d, listed: %d", kind, listed);
      uint8_t *target = makeUsm(bytesOf({10, 20}), kind);
      ur_kernel_handle_t kernel =
          with(makeKernel("follow_pointer"), makeUsm(bytesAt(&target, sizeof target)));
      const ur_bool_t on = true;
      if (listed)
        OK(urKernelSetExecInfo(kernel, UR_KERNEL_EXEC_INFO_USM_PTRS, sizeof target, nullptr, &target));
      else
        OK(urKernelSetExecInfo(kernel, UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS, sizeof on, nullptr, &on));
      run(kernel, {2});
      EQUAL(loadWords(target, 2), Words{11, 21});
    }
}

ENSURES(urKernelSetArgSampler, governs_reads) {
  const Words pixels = wordsOf(noise(4 * 2 * pixelSize));
  ur_mem_handle_t image = makeImage({4, 2, 1}, bytesOf(pixels));
  uint8_t *out = makeUsm(Bytes(32));
  ur_kernel_handle_t kernel = with(makeKernel("sample_row", builtProgram("images")), image);
  setArgument(kernel, 2, out);
  for (const auto mode : {UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE, UR_SAMPLER_ADDRESSING_MODE_CLAMP}) {
    note("addressing %d", mode);
    OK(urKernelSetArgSampler(kernel, 1, nullptr, makeSampler(false, mode, UR_SAMPLER_FILTER_MODE_NEAREST)));
    run(kernel, {8});
    const bool edge = mode == UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE;
    const uint32_t left = edge ? pixels[0] : 0, right = edge ? pixels[3] : 0;
    EQUAL(loadWords(out, 8), Words{left, left, pixels[0], pixels[1], pixels[2], pixels[3], right, right});
  }
}

ENSURES(urKernelSetArgMemObj, follows_the_launch) {
  tryTwoDevices();
  Words words = wordsOf(noise(1024));
  ur_mem_handle_t buffer = makeBuffer(bytesOf(words));
  ur_kernel_handle_t kernel = with(makeKernel("advance", builtProgram("small")), buffer);
  const ur_queue_handle_t queues[] = {makeQueue(0, devices.back()), makeQueue(0, devices[0])};
  Events before;
  for (uint32_t step = 0; step < 5; ++step) {
    setArgument(kernel, 1, step);
    before = {launch(queues[step % 2], kernel, words.size(), before)};
    advanceOnHost(words, step);
  }
  wait(before[0]);
  EQUAL(wordsOf(load(buffer)), words);
}

ENSURES(urKernelSetArgMemObj, null_is_passed_on) {
  uint8_t *out = makeUsm(Bytes(4));
  ur_kernel_handle_t kernel = with(makeKernel("is_null"), out, makeBuffer(noise(4)));
  run(kernel, {1});
  EQUAL(loadWords(out, 1)[0], 1);
  OK(urKernelSetArgMemObj(kernel, 1, nullptr, nullptr));
  run(kernel, {1});
  EQUAL(loadWords(out, 1)[0], 2);
}

ENSURES(urKernelSetSpecializationConstants, agrees_with_the_query) {
  const uint32_t value = 1234;
  const ur_specialization_constant_info_t constant{7, sizeof value, &value};
  if (!info<UR_DEVICE_INFO_KERNEL_SET_SPECIALIZATION_CONSTANTS>(device)) {
    GIVES(urKernelSetSpecializationConstants(makeKernel("advance"), 1, &constant),
          UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
    return;
  }
  uint8_t *out = makeUsm(Bytes(8));
  ur_kernel_handle_t kernel = with(makeKernel("read_constants", builtProgram("constants")), out);
  OK(urKernelSetSpecializationConstants(kernel, 1, &constant));
  run(kernel, {1});
  EQUAL(loadWords(out, 2), Words{value, 5});
}

ENSURES(urKernelGetNativeHandle, is_stable) {
  ur_kernel_handle_t kernel = makeKernel("advance");
  EQUAL(NATIVE(urKernelGetNativeHandle, kernel), NATIVE(urKernelGetNativeHandle, kernel));
}

ENSURES(urKernelCreateWithNativeHandle, borrows) {
  ur_kernel_handle_t original = makeKernel("advance");
  const ur_native_handle_t native = NATIVE(urKernelGetNativeHandle, original);
  const ur_kernel_native_properties_t borrowed{UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES, nullptr, false};
  auto &wrapper = owned<ur_kernel_handle_t>();
  OK(urKernelCreateWithNativeHandle(native, context, builtProgram(), &borrowed, &wrapper));
  EQUAL(info<UR_KERNEL_INFO_CONTEXT>(wrapper), context);
  Counters counters;
  run(with(wrapper, counters.data, 5u), {Counters::count});
  release(wrapper);
  run(with(original, counters.data, 6u), {Counters::count});
  advanceOnHost(counters.expected, 5);
  advanceOnHost(counters.expected, 6);
  counters.check();
}
