#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urContextCreate, keeps_device_order) {
  Devices all = devicesOf(platform);
  std::reverse(all.begin(), all.end());
  useNewContext(all);
  CHECK(info<UR_CONTEXT_INFO_DEVICES>(context) == all);
  EQUAL(info<UR_CONTEXT_INFO_NUM_DEVICES>(context), all.size());
  for (ur_device_handle_t member : all)
    EQUAL(info<UR_QUEUE_INFO_DEVICE>(makeQueue(0, member)), member);
}

ENSURES(urContextRetain, count_rises) { checkRetainCounts<UR_CONTEXT_INFO_REFERENCE_COUNT>(context); }

ENSURES(urContextRelease, count_falls) { checkReleaseCounts<UR_CONTEXT_INFO_REFERENCE_COUNT>(context); }

ENSURES(urContextRelease, children_outlive_it) {
  useNewContext({device});
  Words words = wordsOf(noise(256));
  ur_mem_handle_t buffer = makeBuffer(bytesOf(words));
  ur_kernel_handle_t kernel = makeKernel("advance", build(makeProgram()));
  release(context);
  run(with(kernel, buffer, 7u), {words.size()});
  advanceOnHost(words, 7);
  EQUAL(wordsOf(load(buffer)), words);
}

ENSURES(urContextGetNativeHandle, is_stable) {
  EQUAL(NATIVE(urContextGetNativeHandle, context), NATIVE(urContextGetNativeHandle, context));
}

ENSURES(urContextCreateWithNativeHandle, borrows) {
  const ur_native_handle_t native = NATIVE(urContextGetNativeHandle, context);
  const ur_context_native_properties_t borrowed{UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES, nullptr, false};
  ur_context_handle_t original = context;
  for (const auto *properties : {&borrowed, decltype(&borrowed){}}) {
    auto &wrapper = owned<ur_context_handle_t>();
    OK(urContextCreateWithNativeHandle(native, adapter, 1, &device, properties, &wrapper));
    CHECK(info<UR_CONTEXT_INFO_DEVICES>(wrapper) == devices);
    context = wrapper;
    ur_queue_handle_t inWrapper = makeQueue();
    checkWorks(inWrapper);
    release(inWrapper);
    release(wrapper);
    context = original;
    checkWorks(makeQueue());
  }
}

ENSURES(urContextSetExtendedDeleter, runs_at_last_release) {
  static std::string calls;
  calls.clear();
  auto &doomed = owned<ur_context_handle_t>();
  OK(urContextCreate(1, &device, nullptr, &doomed));
  for (const char *mark : {"a", "b"})
    OK(urContextSetExtendedDeleter(
        doomed, [](void *text) { calls += static_cast<const char *>(text); }, const_cast<char *>(mark)));
  OK(urContextRetain(doomed));
  OK(urContextRelease(doomed));
  EQUAL(calls, "");
  release(doomed);
  EQUAL(calls, "ab");
}
