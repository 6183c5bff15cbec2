#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {
namespace {

struct SpareEvents {
  // Most programs release an event before they get the next, and that needs no lock.
  std::atomic<void *> latest = nullptr;
  std::mutex mutex;
  size_t count = 0;
  std::array<void *, 1024> memory{};
};
constinit SpareEvents spareEvents;

} // namespace

void *Event::operator new(size_t size) {
  if (void *memory = spareEvents.latest.exchange(nullptr, std::memory_order_acquire))
    return memory;
  if (const std::lock_guard lock(spareEvents.mutex); spareEvents.count != 0)
    return spareEvents.memory[--spareEvents.count];
  return ::operator new(size);
}

void Event::operator delete(void *memory) {
  memory = spareEvents.latest.exchange(memory, std::memory_order_acq_rel);
  if (!memory)
    return;
  if (const std::lock_guard lock(spareEvents.mutex); spareEvents.count != spareEvents.memory.size()) {
    spareEvents.memory[spareEvents.count++] = memory;
    return;
  }
  ::operator delete(memory);
}

void Event::noteQueued() {
  anchor_ = queue_->device().clock.anchor();
  queuedTime_ = anchor_->estimateNow();
}

ur_event_status_t Event::status() {
  try {
    if (queue_)
      return end_.hasPassed() ? UR_EVENT_STATUS_COMPLETE : UR_EVENT_STATUS_SUBMITTED;
    const CUresult code = driver().cuEventQuery.attempt(foreign_);
    if (code == CUDA_ERROR_NOT_READY)
      return UR_EVENT_STATUS_SUBMITTED;
    driver().cuEventQuery.check(code);
    return UR_EVENT_STATUS_COMPLETE;
  } catch (const Error &) {
    recordException("urEventGetInfo");
    return UR_EVENT_STATUS_ERROR;
  }
}

void Event::wait() { queue_ ? end_.wait() : driver().cuEventSynchronize(foreign_); }

uint64_t Event::timeOf(Moment moment) {
  if (!anchor_)
    fail(UR_RESULT_ERROR_PROFILING_INFO_NOT_AVAILABLE, "the event is not from a queue that profiles");
  end_.wait();
  const Current current(queue_->device());
  const uint64_t time = anchor_->timeOf(moment == Moment::End || !start_ ? end_.native() : start_.get());
  return moment == Moment::Queued ? std::min(time, queuedTime_) : time;
}

ur_queue_handle_t query(Event &event, info::CommandQueue) {
  return event.queue() ? event.queue()->handle() : nullptr;
}
ur_context_handle_t query(Event &event, info::Context) { return event.context().handle(); }
ur_command_t query(Event &event, info::CommandType) { return event.type(); }
ur_event_status_t query(Event &event, info::CommandExecutionStatus) { return event.status(); }

std::optional<uint64_t> query(Event &event, info::CommandQueued) {
  return event.timeOf(Event::Moment::Queued);
}
std::optional<uint64_t> query(Event &event, info::CommandSubmit) {
  return event.timeOf(Event::Moment::Queued);
}
std::optional<uint64_t> query(Event &event, info::CommandStart) { return event.timeOf(Event::Moment::Start); }
std::optional<uint64_t> query(Event &event, info::CommandEnd) { return event.timeOf(Event::Moment::End); }
std::optional<uint64_t> query(Event &event, info::CommandComplete) {
  return event.timeOf(Event::Moment::End);
}

void eventWait(std::span<const ur_event_handle_t> events) {
  for (const ur_event_handle_t event : events)
    listedEvent(event).wait();
}

void eventGetNativeHandle(Event &event, ur_native_handle_t &native) {
  requireNativeHandles();
  native = reinterpret_cast<ur_native_handle_t>(event.native());
}

void eventCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                 const ur_event_native_properties_t *properties, ur_event_handle_t &event) {
  requireNativeHandles();
  if (!native)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "the CUevent is null");
  event = make<Event>(context, UR_COMMAND_EVENTS_WAIT, reinterpret_cast<CUevent>(native),
                      properties && properties->isNativeHandleOwned)
              .handOut();
}

} // namespace urchin::cuda
