#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urEnqueueUSMFill, only_range_changes) {
  std::vector<size_t> widths = {128, 129, 256};
  for (size_t width = 1; width <= 33; ++width)
    widths.push_back(width);
  for (const Kind kind : usmKinds()) {
    // Each width has an area for each of its cases, so that one copy shows them all.
    constexpr size_t area = 2048;
    Bytes expected = noise(6 * area);
    uint8_t *memory = makeUsm(expected, kind);
    for (const size_t width : widths) {
      note("kind %d, a pattern of %zu bytes, in areas of %zu", kind, width, area);
      size_t first = 0;
      for (const size_t offset : {0, 1, 8})
        for (const size_t repeats : {1, 7}) {
          Bytes pattern = noise(width);
          OK(urEnqueueUSMFill(queue, memory + first + offset, width, pattern.data(), width * repeats,
                              NO_EVENTS));
          overwrite(expected, first + offset, repeated(pattern, width * repeats));
          std::memset(pattern.data(), 0, width);
          first += area;
        }
      EQUAL(load(memory, expected.size()), expected);
    }
  }
}

ENSURES(urEnqueueUSMMemcpy, done_if_blocking) {
  for (const Kind from : usmKindsAndPlain())
    for (const Kind to : usmKindsAndPlain()) {
      note("from kind %d to kind %d", from, to);
      const Bytes bytes = noise(1000);
      Bytes expected = noise(1000);
      uint8_t *source = makeUsm(bytes, from), *destination = makeUsm(expected, to);
      OK(urEnqueueUSMMemcpy(makeQueue(), true, destination + 5, source + 3, 901, NO_EVENTS));
      overwrite(expected, 5, slice(bytes, 3, 901));
      EQUAL(to == UR_USM_TYPE_DEVICE ? load(destination, 1000) : bytesAt(destination, 1000), expected);
    }
}

ENSURES(urEnqueueUSMPrefetch, event_follows_wait_list) {
  for (const Kind kind : usmKinds()) {
    note("kind %d", kind);
    Counters counters;
    uint8_t *memory = allocate(kind, 4096);
    ur_queue_handle_t waiter = makeQueue(outOfOrder);
    ur_event_handle_t slow = counters.slowStep(makeQueue());
    auto &event = newEvent();
    OK(urEnqueueUSMPrefetch(waiter, memory, 4096, UR_USM_MIGRATION_FLAG_DEFAULT, 1, &slow, &event));
    wait(event);
    counters.check();
  }
}

ENSURES(urEnqueueUSMAdvise, gives_event) {
  for (const Kind kind : usmKinds()) {
    const Bytes bytes = noise(4096);
    uint8_t *memory = makeUsm(bytes, kind);
    for (ur_usm_advice_flags_t advice = 1; !(advice & UR_USM_ADVICE_FLAGS_MASK); advice <<= 1) {
      note("kind %d, advice %#x", kind, advice);
      auto &event = newEvent();
      OK(urEnqueueUSMAdvise(queue, memory, bytes.size(), advice, &event));
      wait(event);
    }
    EQUAL(load(memory, bytes.size()), bytes);
  }
}

// SYCL avoids the two-dimensional calls where the context does not claim them, yet an adapter may have them.
ENSURES(urEnqueueUSMFill2D, padding_untouched) {
  struct Rows {
    size_t pitch, patternSize, width, height;
  };
  for (const Kind kind : usmKinds())
    for (const Rows rows : {Rows{1, 1, 1, 1},
                            {64, 1, 33, 5},
                            {50, 2, 20, 9},
                            {256, 4, 256, 3},
                            {100, 16, 48, 4},
                            {300, 256, 256, 2},
                            {1024, 8, 1024, 1}}) {
      note("kind %d, pitch %zu", kind, rows.pitch);
      Bytes expected = noise(2048);
      const Bytes pattern = noise(rows.patternSize);
      uint8_t *memory = makeUsm(expected, kind);
      OK(urEnqueueUSMFill2D(queue, memory + 16, rows.pitch, pattern.size(), pattern.data(), rows.width,
                            rows.height, NO_EVENTS));
      for (size_t row = 0; row < rows.height; ++row)
        overwrite(expected, 16 + row * rows.pitch, repeated(pattern, rows.width));
      EQUAL(load(memory, expected.size()), expected);
    }
}

ENSURES(urEnqueueUSMMemcpy2D, padding_untouched) {
  const BoxCopy boxes[] = {
      {{13, 7, 1}, {{5}, 31}, {{2}, 64}}, {{40, 3, 1}, {{}, 40}, {{}, 40}}, {{1, 1, 1}, {{}, 9}, {{3}, 1}}};
  for (const Kind from : usmKindsAndPlain())
    for (const Kind to : usmKindsAndPlain())
      for (const BoxCopy &box : boxes) {
        note("from kind %d to kind %d, width %lu", from, to, box.region.width);
        const Bytes bytes = noise(512);
        Bytes expected = noise(512);
        uint8_t *source = makeUsm(bytes, from), *destination = makeUsm(expected, to);
        OK(urEnqueueUSMMemcpy2D(queue, true, destination + box.to.origin.x, box.to.rowPitch,
                                source + box.from.origin.x, box.from.rowPitch, box.region.width,
                                box.region.height, NO_EVENTS));
        box.apply(bytes, expected);
        EQUAL(to == UR_USM_TYPE_DEVICE ? load(destination, 512) : bytesAt(destination, 512), expected);
      }
}
