#include "backends/opencl/submission.hpp"

namespace urchin::opencl {

Event &WaitList::entry(ur_event_handle_t handle) {
  if (!handle)
    fail(UR_RESULT_ERROR_INVALID_EVENT_WAIT_LIST, "an event of the list is null");
  return as<Event>(handle);
}

void WaitList::gather(const Queue &queue, std::span<const ur_event_handle_t> events) {
  if (count_ > few_.size())
    many_.resize(count_);
  natives_ = many_.empty() ? few_.data() : many_.data();
  for (size_t i = 0; i < count_; ++i) {
    const Event &event = entry(events[i]);
    // A driver may hold back another queue's commands until that queue is flushed.
    if (event.queue() != &queue)
      event.flush();
    natives_[i] = event.native();
  }
}

void submitMarker(Queue &queue, ur_command_t type, const Sync &sync, bool blocking) {
  const auto &call = type == UR_COMMAND_EVENTS_WAIT_WITH_BARRIER ? cl().clEnqueueBarrierWithWaitList
                                                                 : cl().clEnqueueMarkerWithWaitList;
  if (!blocking && !(sync.event && queue.needsStamps()))
    return submit(queue, type, sync, false, [&](const Link &link) { call.enqueue(link); });
  Steps steps(queue, type, sync);
  call.enqueue(steps.next());
  steps.stampIfNeeded();
  steps.finish(blocking);
}

// The steps before one that failed still run.
Steps::~Steps() {
  if (!finished_)
    queue_.count();
}

Link Steps::next() {
  if (!latest_)
    return waitList_.link(queue_, latest_.out());
  if (!first_)
    first_ = latest_;
  previous_ = std::move(latest_);
  return queue_.link(latest_.out(), 1, previous_.address());
}

void Steps::stampIfNeeded() {
  if (!sync_.event || !queue_.needsStamps())
    return;
  const bool isFirst = !first_;
  queue_.stamp(next());
  if (isFirst)
    first_ = latest_;
}

void Steps::keep(std::vector<std::byte> bytes) {
  // If the driver refuses the callback, the bytes stay for good, since the steps still read them.
  const auto drop = [](cl_event, cl_int, void *kept) { delete static_cast<std::vector<std::byte> *>(kept); };
  cl().clSetEventCallback(latest_.get(), CL_COMPLETE, +drop, new std::vector<std::byte>(std::move(bytes)));
}

Event *Steps::finish(bool blocking) {
  if (blocking)
    cl().clWaitForEvents(1, latest_.address());
  finished_ = true;
  const uint64_t covered = countCommand(queue_, earlier_, blocking);
  if (!sync_.event)
    return nullptr;
  auto *event = new Event(queue_, type_);
  event->attach(std::move(latest_), covered);
  event->timeBy(std::move(first_));
  *sync_.event = event->handle();
  return event;
}

} // namespace urchin::opencl
