#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urMemBufferCreate, starts_with_host_data) {
  for (const ur_mem_flags_t flag : {UR_MEM_FLAG_USE_HOST_POINTER, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER}) {
    note("flag %#x", flag);
    const Bytes bytes = noise(1000);
    const ur_buffer_properties_t properties{UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, nullptr,
                                            makeUsm(bytes, UR_USM_TYPE_UNKNOWN)};
    auto &buffer = owned<ur_mem_handle_t>();
    OK(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE | flag, bytes.size(), &properties, &buffer));
    if (flag == UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER)
      std::memset(properties.pHost, 0, bytes.size());
    EQUAL(load(buffer), bytes);
  }
}

ENSURES(urMemRetain, count_rises) {
  ur_mem_handle_t buffer = makeBuffer(noise(16));
  checkRetainCounts<UR_MEM_INFO_REFERENCE_COUNT>(buffer);
  checkReleaseCounts<UR_MEM_INFO_REFERENCE_COUNT>(buffer);
}

ENSURES(urMemRelease, submitted_work_finishes) {
  const Bytes bytes = noise(4096);
  Bytes copy(bytes.size());
  ur_mem_handle_t buffer = makeBuffer(bytes);
  ur_queue_handle_t worker = makeQueue();
  Counters().slowStep(worker);
  OK(urEnqueueMemBufferRead(worker, buffer, false, 0, copy.size(), copy.data(), NO_EVENTS));
  release(buffer);
  // This would get the memory, if it had been freed too early.
  makeBuffer(noise(bytes.size()));
  OK(urQueueFinish(worker));
  EQUAL(copy, bytes);
}

ENSURES(urMemBufferPartition, shares_bytes) {
  const size_t origin = subBufferAlignment();
  Bytes bytes = noise(origin + 300);
  ur_mem_handle_t whole = makeBuffer(bytes), part = makeSubBuffer(whole, origin, 256);
  EQUAL(load(part), slice(bytes, origin, 256));

  const Bytes patch = noise(20);
  OK(urEnqueueMemBufferWrite(queue, part, true, 10, patch.size(), patch.data(), NO_EVENTS));
  overwrite(bytes, origin + 10, patch);
  EQUAL(load(whole), bytes);

  note("through a kernel");
  Words words = wordsOf(slice(bytes, origin, 256));
  run(with(makeKernel("advance"), part, 5u), {words.size()});
  advanceOnHost(words, 5);
  overwrite(bytes, origin, bytesOf(words));
  EQUAL(load(whole), bytes);

  note("after the whole's last release");
  release(whole);
  EQUAL(wordsOf(load(part)), words);
}

ENSURES(urMemGetNativeHandle, stable) {
  ur_mem_handle_t buffer = makeBuffer(noise(64));
  EQUAL(NATIVE(urMemGetNativeHandle, buffer, device), NATIVE(urMemGetNativeHandle, buffer, device));
}

ENSURES(urMemBufferCreateWithNativeHandle, same_contents) {
  const Bytes bytes = noise(4096);
  ur_mem_handle_t original = makeBuffer(bytes);
  const ur_native_handle_t native = NATIVE(urMemGetNativeHandle, original, device);
  const ur_mem_native_properties_t borrowed{UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES, nullptr, false};
  for (const auto *properties : {&borrowed, decltype(&borrowed){}}) {
    auto &wrapper = owned<ur_mem_handle_t>();
    OK(urMemBufferCreateWithNativeHandle(native, context, properties, &wrapper));
    EQUAL(info<UR_MEM_INFO_CONTEXT>(wrapper), context);
    EQUAL(load(wrapper), bytes);
    release(wrapper);
    EQUAL(load(original), bytes);
  }
}
