// Random copies, fills, maps and launches across queues and devices, compared with a model on the host.
#include "tests/conformance/harness/suite.hpp"

#include <deque>
#include <random>

using namespace conformance;

namespace {

// Each command waits for no more than its data needs, so a missing dependency or migration shows as wrong
// bytes.
class RandomCommands {
public:
  explicit RandomCommands(uint32_t seed) : seed(seed), random(seed) {
    for (ur_device_handle_t member : devices)
      for (const ur_queue_flags_t flags : {0u, outOfOrder})
        lanes.push_back({makeQueue(flags, member), member, flags == 0});
    for (int count = 0; count < 3; ++count) {
      Area &area = areas.emplace_back(Area{noise(areaSize)});
      area.buffer = makeBuffer(area.model);
    }
    if (const size_t origin = subBufferAlignment(); origin < areaSize)
      areas[0].part = makeSubBuffer(areas[0].buffer, areas[0].partOrigin = origin, areaSize - origin);
    for (const Lane &lane : lanes) {
      device = lane.device;
      queue = lane.queue;
      const Kind kind = lane.inOrder || !has(UR_USM_TYPE_HOST) ? UR_USM_TYPE_DEVICE : UR_USM_TYPE_HOST;
      Area &area = areas.emplace_back(Area{noise(areaSize)});
      area.usm = makeUsm(area.model, kind);
      area.home = kind == UR_USM_TYPE_DEVICE ? lane.device : nullptr;
    }
  }

  void step(unsigned number) {
    lane = &lanes[below(lanes.size())];
    Area &area = areas[below(areas.size())];
    while (area.home && area.home != lane->device)
      lane = &lanes[below(lanes.size())];
    const size_t choice = below(16);
    note("seed %u, step %u, choice %zu", seed, number, choice);
    switch (choice / 2) {
    case 0: return write(area);
    case 1: return read(area, number);
    case 2: return fill(area);
    case 3:
    case 4: return copyInto(area);
    case 5: return area.buffer ? map(area) : read(area, number);
    case 6: return compute(area);
    default: return choice % 2 ? compute(area) : delay();
    }
  }

  void checkAll() {
    for (const Lane &each : lanes)
      OK(urQueueFinish(each.queue));
    for (const Reading &reading : readings) {
      note("seed %u, the read of step %u", seed, reading.step);
      EQUAL(bytesAt(reading.host, reading.expected.size()), reading.expected);
    }
    for (const Area &area : areas) {
      note("seed %u, at the end", seed);
      EQUAL(area.buffer ? load(area.buffer) : load(area.usm, areaSize), area.model);
    }
  }

private:
  static constexpr size_t areaSize = 8192;

  struct Lane {
    ur_queue_handle_t queue;
    ur_device_handle_t device;
    bool inOrder;
  };
  // A command, which may have been submitted without an event.
  struct Use {
    const Lane *lane;
    ur_event_handle_t event;
  };
  // A buffer or USM.
  struct Area {
    Bytes model;
    ur_mem_handle_t buffer = nullptr, part = nullptr;
    size_t partOrigin = 0;
    uint8_t *usm = nullptr;
    ur_device_handle_t home = nullptr;
    std::vector<Use> lastWrite, readsSince;
  };
  struct Range {
    size_t offset, size;
  };
  struct Reading {
    unsigned step;
    const uint8_t *host;
    Bytes expected;
  };

  size_t below(size_t limit) { return random() % limit; }

  Range anyRange(size_t unit = 1) {
    if (below(8) == 0 && areaSize % unit == 0)
      return {0, areaSize};
    const size_t units = areaSize / unit, first = below(units);
    return {first * unit, (1 + below(units - first)) * unit};
  }

  // Gathers what the next command must wait for, and chooses whether it gets an event.
  void prepare(Area *written, Area *readFrom) {
    waits.clear();
    if (written) {
      waitFor(written->lastWrite);
      waitFor(written->readsSince);
    }
    if (readFrom)
      waitFor(readFrom->lastWrite);
    signal = below(3) ? &newEvent() : nullptr;
  }

  void waitFor(std::vector<Use> &uses) {
    for (Use &use : uses) {
      if (use.lane == lane && lane->inOrder)
        continue;
      if (!use.event) {
        auto &marker = newEvent();
        OK(urEnqueueEventsWait(use.lane->queue, 0, nullptr, &marker));
        use.event = marker;
      }
      // OpenCL wants a queue flushed before another waits for its events.
      if (use.lane != lane)
        OK(urQueueFlush(use.lane->queue));
      waits.push_back(use.event);
    }
  }

  void submitted(Area *written, Area *readFrom) {
    const Use use{lane, signal ? *signal : nullptr};
    if (readFrom)
      readFrom->readsSince.push_back(use);
    if (written) {
      written->lastWrite = {use};
      written->readsSince.clear();
    }
  }

#define ORDERING waits.size(), waits.empty() ? nullptr : waits.data(), signal

  void write(Area &area) {
    const auto [offset, size] = anyRange();
    const Bytes bytes = noise(size);
    const uint8_t *host = makeUsm(bytes, UR_USM_TYPE_UNKNOWN);
    const bool blocking = below(8) == 0;
    prepare(&area, nullptr);
    if (area.buffer)
      OK(urEnqueueMemBufferWrite(lane->queue, area.buffer, blocking, offset, size, host, ORDERING));
    else
      OK(urEnqueueUSMMemcpy(lane->queue, blocking, area.usm + offset, host, size, ORDERING));
    submitted(&area, nullptr);
    overwrite(area.model, offset, bytes);
  }

  void read(Area &area, unsigned number) {
    const auto [offset, size] = anyRange();
    uint8_t *host = allocate(UR_USM_TYPE_UNKNOWN, size);
    prepare(nullptr, &area);
    if (area.buffer)
      OK(urEnqueueMemBufferRead(lane->queue, area.buffer, false, offset, size, host, ORDERING));
    else
      OK(urEnqueueUSMMemcpy(lane->queue, false, host, area.usm + offset, size, ORDERING));
    submitted(nullptr, &area);
    readings.push_back({number, host, slice(area.model, offset, size)});
  }

  void fill(Area &area) {
    const Bytes pattern = noise(area.buffer ? size_t{1} << below(8) : 1 + below(20));
    const auto [offset, size] = anyRange(pattern.size());
    prepare(&area, nullptr);
    if (area.buffer)
      OK(urEnqueueMemBufferFill(lane->queue, area.buffer, pattern.data(), pattern.size(), offset, size,
                                ORDERING));
    else
      OK(urEnqueueUSMFill(lane->queue, area.usm + offset, pattern.size(), pattern.data(), size, ORDERING));
    submitted(&area, nullptr);
    overwrite(area.model, offset, repeated(pattern, size));
  }

  void copyInto(Area &area) {
    Area &source = areas[below(areas.size())];
    if (&source == &area || !source.buffer != !area.buffer)
      return;
    const auto [offset, size] = anyRange();
    const size_t from = below(areaSize - size + 1);
    prepare(&area, &source);
    if (area.buffer)
      OK(urEnqueueMemBufferCopy(lane->queue, source.buffer, area.buffer, from, offset, size, ORDERING));
    else
      OK(urEnqueueUSMMemcpy(lane->queue, false, area.usm + offset, source.usm + from, size, ORDERING));
    submitted(&area, &source);
    overwrite(area.model, offset, slice(source.model, from, size));
  }

  void map(Area &area) {
    constexpr ur_map_flags_t choices[] = {UR_MAP_FLAG_READ, UR_MAP_FLAG_READ | UR_MAP_FLAG_WRITE,
                                          UR_MAP_FLAG_WRITE_INVALIDATE_REGION};
    const ur_map_flags_t flags = choices[below(3)];
    const auto [offset, size] = anyRange();
    void *mapped = nullptr;
    prepare(&area, nullptr);
    OK(urEnqueueMemBufferMap(lane->queue, area.buffer, !signal, flags, offset, size, ORDERING, &mapped));
    if (signal)
      wait(*signal);
    if (flags & UR_MAP_FLAG_READ)
      EQUAL(bytesAt(mapped, size), slice(area.model, offset, size));
    if (flags != UR_MAP_FLAG_READ) {
      const Bytes bytes = noise(size);
      std::memcpy(mapped, bytes.data(), size);
      overwrite(area.model, offset, bytes);
    }
    prepare(nullptr, nullptr);
    OK(urEnqueueMemUnmap(lane->queue, area.buffer, mapped, ORDERING));
    submitted(&area, nullptr);
  }

  void compute(Area &area) {
    const bool onPart = area.part && below(2);
    const size_t offset = onPart ? area.partOrigin : 0, items = (areaSize - offset) / 4;
    const auto amount = static_cast<uint32_t>(random());
    if (area.buffer)
      with(kernel, onPart ? area.part : area.buffer, amount);
    else
      with(kernel, area.usm, amount);
    prepare(&area, nullptr);
    OK(urEnqueueKernelLaunch(lane->queue, kernel, 1, nullptr, &items, nullptr, 0, nullptr, ORDERING));
    submitted(&area, nullptr);
    Words words = wordsOf(slice(area.model, offset, items * 4));
    advanceOnHost(words, amount);
    overwrite(area.model, offset, bytesOf(words));
  }

#undef ORDERING

  // Holds a queue up, so that the others run ahead of it if they can.
  void delay() {
    device = lane->device;
    launch(lane->queue,
           with(slowKernel, allocate(UR_USM_TYPE_DEVICE, Counters::size + 4), 1u, slowRounds / 8), 1);
  }

  uint32_t seed;
  std::mt19937 random;
  ur_kernel_handle_t kernel = makeKernel("advance"), slowKernel = makeKernel("advance_slowly");
  std::vector<Lane> lanes;
  std::deque<Area> areas;
  std::vector<Reading> readings;
  const Lane *lane = nullptr;
  Events waits;
  ur_event_handle_t *signal = nullptr;
};

void runRandomCommands() {
  for (uint32_t seed = options.seed; seed != options.seed + 3; ++seed) {
    RandomCommands commands(seed);
    for (unsigned number = 0; number < 300; ++number)
      commands.step(number);
    commands.checkAll();
  }
}

} // namespace

SCENARIO(random, one_device) { runRandomCommands(); }

SCENARIO(random, two_devices) {
  useTwoDevices();
  runRandomCommands();
}
