#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

void checkCovers(const Sizes &global, const Sizes &local, const Sizes &offset) {
  note("%zu dimensions, x of %zu", global.size(), global[0]);
  size_t items = 1;
  for (const size_t extent : global)
    items *= extent;
  // One more record shows a work-item too many.
  uint8_t *out = makeUsm(Bytes((items + 1) * 40));
  run(with(makeKernel("record_ids"), out), global, local, offset);
  const Words words = loadWords(out, (items + 1) * 10);
  const Sizes chosen = local.empty() ? Sizes(words.begin() + 7, words.begin() + 10) : local;
  for (size_t axis = 0; axis < global.size(); ++axis)
    CHECK(chosen[axis] != 0 && global[axis] % chosen[axis] == 0);
  Words expected = recordedIds(global, chosen, offset);
  expected.resize(words.size());
  EQUAL(words, expected);
}

} // namespace

ENSURES(urKernelGetSuggestedLocalWorkSize, can_be_launched) {
  ur_kernel_handle_t kernel = with(makeKernel("record_ids"), allocate(UR_USM_TYPE_DEVICE, 64));
  for (const Sizes &global : {Sizes{97}, {64, 6}, {8, 15, 4}}) {
    const Sizes offset(global.size());
    Sizes local(global.size());
    OK(urKernelGetSuggestedLocalWorkSize(kernel, queue, global.size(), offset.data(), global.data(),
                                         local.data()));
    for (size_t axis = 0; axis < global.size(); ++axis)
      CHECK(local[axis] != 0 && global[axis] % local[axis] == 0);
    checkCovers(global, local, {});
  }
}

ENSURES(urKernelSuggestMaxCooperativeGroupCount, can_be_launched) {
  if (!(info<UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES>(device) &
        UR_KERNEL_LAUNCH_PROPERTIES_FLAG_COOPERATIVE))
    unsupported("UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES");
  const size_t local = 32;
  uint32_t groups = 0;
  ur_kernel_handle_t kernel = makeKernel("advance");
  OK(urKernelSuggestMaxCooperativeGroupCount(kernel, device, 1, &local, 0, &groups));
  CHECK(groups >= 1);
  const size_t global = groups * local;
  Words words = wordsOf(noise(global * 4));
  uint8_t *memory = makeUsm(bytesOf(words));
  const ur_kernel_launch_property_t cooperative{UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE, {.cooperative = 1}};
  OK(urEnqueueKernelLaunch(queue, with(kernel, memory, 1u), 1, nullptr, &global, &local, 1, &cooperative,
                           NO_EVENTS));
  advanceOnHost(words, 1);
  EQUAL(loadWords(memory, global), words);
}

ENSURES(urEnqueueKernelLaunch, covers_the_range) {
  checkCovers({1}, {}, {});
  checkCovers({1031}, {}, {});
  checkCovers({96}, {8}, {1000});
  checkCovers({12, 10}, {4, 5}, {});
  checkCovers({30, 7}, {}, {0, 9});
  checkCovers({8, 6, 4}, {4, 3, 2}, {5, 50, 500});
  checkCovers({3, 5, 70}, {}, {0, 0, 0});
}

ENSURES(urEnqueueKernelLaunch, takes_a_snapshot) {
  Counters blocker, first, second;
  ur_kernel_handle_t kernel = makeKernel("advance");
  blocker.slowStep(queue);
  for (uint32_t amount = 1; amount <= 6; ++amount) {
    Counters &target = amount % 2 ? first : second;
    launch(queue, with(kernel, target.data, amount), Counters::count);
    advanceOnHost(target.expected, amount);
  }
  with(kernel, blocker.data, 99u);
  first.check();
  second.check();
  blocker.check();
}

ENSURES(urEnqueueKernelLaunch, empty_range_only_waits) {
  ur_queue_handle_t producer = makeQueue(), waiter = makeQueue(outOfOrder);
  for (const Sizes &global : {Sizes{0}, {4, 0}, {4, 4, 0}}) {
    note("%zu dimensions", global.size());
    Counters counters;
    ur_event_handle_t slow = counters.slowStep(producer);
    auto &event = newEvent();
    OK(urEnqueueKernelLaunch(waiter, with(makeKernel("advance"), counters.data, 1u), global.size(), nullptr,
                             global.data(), nullptr, 0, nullptr, 1, &slow, &event));
    wait(event);
    counters.check();
  }
}

ENSURES(urEnqueueKernelLaunch, required_size_is_enforced) {
  for (const RequiredSize &required : requiredSizes) {
    note("%s", required.kernel);
    uint8_t *out = makeUsm(Bytes(12));
    ur_kernel_handle_t kernel = with(makeKernel(required.kernel), out);
    const Sizes global(required.dimensions, 16), right(required.size, required.size + required.dimensions);
    Sizes wrong(right.rbegin(), right.rend());
    if (wrong == right)
      wrong[0] *= 2;
    GIVES(tryLaunch(kernel, global, wrong), UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
    EQUAL(loadWords(out, 3), Words(3));
    for (const Sizes &local : {right, Sizes{}}) {
      run(kernel, global, local);
      EQUAL(loadWords(out, 3), Words(required.size, required.size + 3));
      store(out, Bytes(12));
    }
  }
}

ENSURES(urEnqueueKernelLaunch, maximum_size_is_enforced) {
  uint8_t *out = makeUsm(Bytes(12));
  const size_t tooMany = 2 * info<UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE>(device);
  GIVES(tryLaunch(with(makeKernel("hinted"), out), {tooMany}, {tooMany}),
        UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);

  // An adapter whose driver reads limits from the code itself need not take them from metadata.
  ur_kernel_handle_t kernel = with(makeKernel("bounded"), out);
  if (!codeIsBinary() && !answers<UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE>(kernel, device))
    return;
  const auto limits = info<UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE>(kernel, device);
  CHECK(limits[0] == 4 && limits[1] == 2 && limits[2] == 2);
  EQUAL(info<UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE>(kernel, device), 8);
  for (const Sizes &local : {Sizes{8, 1, 1}, {1, 4, 1}, {4, 2, 2}})
    GIVES(tryLaunch(kernel, {16, 16, 16}, local), UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE);
  run(kernel, {16, 16, 16}, {4, 1, 2});
  EQUAL(loadWords(out, 3), Words{4, 1, 2});
  run(kernel, {16, 16, 16});
  const Words chosen = loadWords(out, 3);
  CHECK(chosen[0] <= 4 && chosen[1] <= 2 && chosen[2] <= 2 && chosen[0] * chosen[1] * chosen[2] <= 8);
}
