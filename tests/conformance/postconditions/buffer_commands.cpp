#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urEnqueueMemBufferRead, done_if_blocking) {
  const Bytes bytes = noise(1000);
  ur_mem_handle_t buffer = makeBuffer(bytes);
  Bytes host = noise(600), expected = host;
  Counters().slowStep(queue);
  OK(urEnqueueMemBufferRead(queue, buffer, true, 333, 501, &host[7], NO_EVENTS));
  overwrite(expected, 7, slice(bytes, 333, 501));
  EQUAL(host, expected);
}

ENSURES(urEnqueueMemBufferWrite, source_free_if_blocking) {
  Bytes expected = noise(1000), source = noise(501);
  ur_mem_handle_t buffer = makeBuffer(expected);
  Counters().slowStep(queue);
  OK(urEnqueueMemBufferWrite(queue, buffer, true, 333, source.size(), source.data(), NO_EVENTS));
  overwrite(expected, 333, source);
  std::memset(source.data(), 0, source.size());
  EQUAL(load(buffer), expected);
}

ENSURES(urEnqueueMemBufferReadRect, only_box_changes) {
  const Bytes bytes = noise(boxRoom);
  ur_mem_handle_t buffer = makeBuffer(bytes);
  for (const BoxCopy &box : boxCopies()) {
    note("box %td", &box - boxCopies().data());
    Bytes host = noise(boxRoom), expected = host;
    OK(urEnqueueMemBufferReadRect(queue, buffer, true, box.from.origin, box.to.origin, box.region,
                                  box.from.rowPitch, box.from.slicePitch, box.to.rowPitch, box.to.slicePitch,
                                  host.data(), NO_EVENTS));
    box.apply(bytes, expected);
    EQUAL(host, expected);
  }
}

ENSURES(urEnqueueMemBufferWriteRect, only_box_changes) {
  Bytes expected = noise(boxRoom);
  ur_mem_handle_t buffer = makeBuffer(expected);
  for (const BoxCopy &box : boxCopies()) {
    note("box %td", &box - boxCopies().data());
    Bytes host = noise(boxRoom);
    OK(urEnqueueMemBufferWriteRect(queue, buffer, true, box.to.origin, box.from.origin, box.region,
                                   box.to.rowPitch, box.to.slicePitch, box.from.rowPitch, box.from.slicePitch,
                                   host.data(), NO_EVENTS));
    box.apply(host, expected);
    EQUAL(load(buffer), expected);
  }
}

ENSURES(urEnqueueMemBufferCopy, only_range_changes) {
  const Bytes bytes = noise(1000);
  Bytes expected = noise(900);
  ur_mem_handle_t source = makeBuffer(bytes), destination = makeBuffer(expected);
  OK(urEnqueueMemBufferCopy(queue, source, destination, 101, 37, 503, NO_EVENTS));
  overwrite(expected, 37, slice(bytes, 101, 503));
  EQUAL(load(destination), expected);

  note("within one buffer");
  OK(urEnqueueMemBufferCopy(queue, destination, destination, 3, 600, 300, NO_EVENTS));
  overwrite(expected, 600, slice(expected, 3, 300));
  EQUAL(load(destination), expected);
  EQUAL(load(source), bytes);
}

ENSURES(urEnqueueMemBufferCopyRect, only_box_changes) {
  const Bytes bytes = noise(boxRoom);
  Bytes expected = noise(boxRoom);
  ur_mem_handle_t source = makeBuffer(bytes), destination = makeBuffer(expected);
  for (const BoxCopy &box : boxCopies()) {
    note("box %td", &box - boxCopies().data());
    OK(urEnqueueMemBufferCopyRect(queue, source, destination, box.from.origin, box.to.origin, box.region,
                                  box.from.rowPitch, box.from.slicePitch, box.to.rowPitch, box.to.slicePitch,
                                  NO_EVENTS));
    box.apply(bytes, expected);
    EQUAL(load(destination), expected);
  }
}

ENSURES(urEnqueueMemBufferFill, only_range_changes) {
  Bytes expected = noise(4096);
  ur_mem_handle_t buffer = makeBuffer(expected);
  for (size_t width = 1; width <= 512; width *= 2)
    for (const size_t repeats : {1, 5}) {
      note("%zu repeats of %zu bytes", repeats, width);
      Bytes pattern = noise(width);
      OK(urEnqueueMemBufferFill(queue, buffer, pattern.data(), width, width, width * repeats, NO_EVENTS));
      overwrite(expected, width, repeated(pattern, width * repeats));
      std::memset(pattern.data(), 0, width);
      EQUAL(load(buffer), expected);
    }
}

ENSURES(urEnqueueMemBufferMap, shows_contents) {
  Words words = wordsOf(noise(1024));
  ur_mem_handle_t buffer = makeBuffer(bytesOf(words));
  for (const bool blocking : {true, false}) {
    note("blocking: %d", blocking);
    launch(queue, with(makeKernel("advance"), buffer, 3u), words.size());
    advanceOnHost(words, 3);
    void *mapped = nullptr;
    auto &event = newEvent();
    OK(urEnqueueMemBufferMap(queue, buffer, blocking, UR_MAP_FLAG_READ, 100, 500, 0, nullptr, &event,
                             &mapped));
    CHECK(mapped);
    if (!blocking)
      wait(event);
    EQUAL(bytesAt(mapped, 500), slice(bytesOf(words), 100, 500));
    OK(urEnqueueMemUnmap(queue, buffer, mapped, NO_EVENTS));
  }
}

ENSURES(urEnqueueMemUnmap, writes_arrive) {
  Bytes expected = noise(1024);
  ur_mem_handle_t buffer = makeBuffer(expected);
  for (const ur_map_flags_t flags : std::initializer_list<ur_map_flags_t>{
           UR_MAP_FLAG_WRITE, UR_MAP_FLAG_READ | UR_MAP_FLAG_WRITE, UR_MAP_FLAG_WRITE_INVALIDATE_REGION}) {
    note("flags %#x", flags);
    void *mapped = nullptr;
    OK(urEnqueueMemBufferMap(queue, buffer, true, flags, 100, 500, NO_EVENTS, &mapped));
    // Unless the range is invalidated, what the host leaves alone must stay.
    const Bytes patch = noise(flags == UR_MAP_FLAG_WRITE_INVALIDATE_REGION ? 500 : 200);
    std::memcpy(mapped, patch.data(), patch.size());
    overwrite(expected, 100, patch);
    OK(urEnqueueMemUnmap(queue, buffer, mapped, NO_EVENTS));

    Words words = wordsOf(expected);
    run(with(makeKernel("advance"), buffer, 1u), {words.size()});
    advanceOnHost(words, 1);
    expected = bytesOf(words);
    EQUAL(load(buffer), expected);
  }
}
