// Turns one command of the API into one or more of the driver's.
#pragma once

#include "backends/opencl/event.hpp"
#include "generated/adapters/arguments.hpp"

namespace urchin::opencl {

// The driver's events for a wait list. Short lists need no heap.
class WaitList {
public:
  WaitList(const Queue &queue, std::span<const ur_event_handle_t> events) : count_(events.size()) {
    if (count_ != 0)
      gather(queue, events);
  }
  WaitList(const WaitList &) = delete;

  static Event &entry(ur_event_handle_t handle);

  Link link(Queue &queue, cl_event *event) const { return queue.link(event, count_, natives_); }

private:
  void gather(const Queue &queue, std::span<const ur_event_handle_t> events);

  const cl_uint count_;
  cl_event *natives_ = nullptr;
  std::array<cl_event, 16> few_;
  std::vector<cl_event> many_;
};

// Counts a command that the driver has taken, and returns how many of the queue's end with it. `earlier` is
// what the queue had counted before the driver was called.
inline uint64_t countCommand(Queue &queue, uint64_t earlier, bool hasEnded) {
  // If another thread was counted in between, its command may lie behind this one.
  const bool isNext = !hasEnded && queue.count() == earlier;
  const uint64_t covered = queue.isInOrder() ? earlier + isNext : 0;
  if (hasEnded)
    queue.reached(covered);
  return covered;
}

// A blocking write may return as soon as the driver has a copy of the bytes, so it has not ended yet.
inline bool endsBeforeReturning(ur_command_t type) {
  return type != UR_COMMAND_MEM_BUFFER_WRITE && type != UR_COMMAND_MEM_BUFFER_WRITE_RECT &&
         type != UR_COMMAND_MEM_IMAGE_WRITE && type != UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE;
}

// Submits a command of one step. `enqueue` takes a Link, and waits for the command if that says so.
template <typename Enqueue>
void submit(Queue &queue, ur_command_t type, const Sync &sync, bool blocking, const Enqueue &enqueue) {
  const WaitList waitList(queue, sync.eventWaitList);
  const uint64_t earlier = queue.submitted();
  // Made first, because on Intel's CPU driver a wait that follows at once runs the command itself, and a
  // slightly later one sleeps until a worker has.
  Ref<Event> event = sync.event ? make<Event>(queue, type) : Ref<Event>();
  Native<cl_event> native;
  Link link = waitList.link(queue, nullptr);
  // No thread may keep its turn while it waits.
  const bool waitsApart = blocking && link.turn;
  link.blocks = blocking && !waitsApart;
  if (event || waitsApart)
    link.event = native.out();
  enqueue(link);
  const uint64_t covered = countCommand(queue, earlier, link.blocks && endsBeforeReturning(type));
  if (waitsApart)
    cl().clWaitForEvents(1, native.address());
  if (event) {
    event->attach(std::move(native), covered);
    *sync.event = std::move(event).handOut();
  }
}

// Submits a command that has nothing to do but keep its place.
void submitMarker(Queue &queue, ur_command_t type, const Sync &sync, bool blocking = false);

// Submits a command of several steps, each of which waits for the one before.
class Steps {
public:
  Steps(Queue &queue, ur_command_t type, const Sync &sync)
      : queue_(queue), type_(type), sync_(sync), waitList_(queue, sync.eventWaitList),
        earlier_(queue.submitted()) {}
  ~Steps();

  // Pass it to one clEnqueue function before the next call.
  Link next();

  // The event of the latest step.
  const Native<cl_event> &latest() const { return latest_; }

  // Call it after a step that is a marker or a barrier.
  void stampIfNeeded();

  // Keeps host memory that the steps so far use until they have ended.
  void keep(std::vector<std::byte> bytes);

  // Null if the caller wants no event.
  Event *finish(bool blocking = false);

private:
  Queue &queue_;
  const ur_command_t type_;
  const Sync sync_;
  const WaitList waitList_;
  const uint64_t earlier_;
  Native<cl_event> first_, previous_, latest_;
  bool finished_ = false;
};

} // namespace urchin::opencl
