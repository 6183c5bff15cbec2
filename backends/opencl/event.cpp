#include "backends/common/commands/callbacks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

ur_command_t commandOf(cl_event event) {
  switch (cl().clGetEventInfo.get<cl_command_type>(event, CL_EVENT_COMMAND_TYPE)) {
    // clang-format off
  case CL_COMMAND_NDRANGE_KERNEL:
  case CL_COMMAND_TASK: return UR_COMMAND_KERNEL_LAUNCH;
  case CL_COMMAND_READ_BUFFER: return UR_COMMAND_MEM_BUFFER_READ;
  case CL_COMMAND_WRITE_BUFFER: return UR_COMMAND_MEM_BUFFER_WRITE;
  case CL_COMMAND_COPY_BUFFER: return UR_COMMAND_MEM_BUFFER_COPY;
  case CL_COMMAND_READ_BUFFER_RECT: return UR_COMMAND_MEM_BUFFER_READ_RECT;
  case CL_COMMAND_WRITE_BUFFER_RECT: return UR_COMMAND_MEM_BUFFER_WRITE_RECT;
  case CL_COMMAND_COPY_BUFFER_RECT: return UR_COMMAND_MEM_BUFFER_COPY_RECT;
  case CL_COMMAND_FILL_BUFFER: return UR_COMMAND_MEM_BUFFER_FILL;
  case CL_COMMAND_MAP_BUFFER: return UR_COMMAND_MEM_BUFFER_MAP;
  case CL_COMMAND_UNMAP_MEM_OBJECT: return UR_COMMAND_MEM_UNMAP;
  case CL_COMMAND_READ_IMAGE: return UR_COMMAND_MEM_IMAGE_READ;
  case CL_COMMAND_WRITE_IMAGE: return UR_COMMAND_MEM_IMAGE_WRITE;
  case CL_COMMAND_COPY_IMAGE: return UR_COMMAND_MEM_IMAGE_COPY;
  case CL_COMMAND_SVM_MEMCPY:
  case CL_COMMAND_MEMCPY_INTEL: return UR_COMMAND_USM_MEMCPY;
  case CL_COMMAND_SVM_MEMFILL:
  case CL_COMMAND_MEMFILL_INTEL: return UR_COMMAND_USM_FILL;
  case CL_COMMAND_BARRIER: return UR_COMMAND_EVENTS_WAIT_WITH_BARRIER;
  case CL_COMMAND_MARKER:
  case CL_COMMAND_USER: return UR_COMMAND_EVENTS_WAIT;
  default: return UR_COMMAND_ENQUEUE_NATIVE_EXP;
    // clang-format on
  }
}

struct Callback {
  Ref<Event> event;
  ur_execution_info_t status;
  ur_event_callback_t function;
  void *userData;
};

void CL_CALLBACK runCallback(cl_event, cl_int, void *data) noexcept try {
  const auto &callback = *static_cast<Callback *>(data);
  callback.function(callback.event->handle(), callback.status, callback.userData);
  // The last reference may take the queue and the context with it, which a driver's thread must not do.
  notifyWhen(
      callback.event->handle(), callback.status,
      [](ur_event_handle_t, ur_execution_info_t, void *done) { delete static_cast<Callback *>(done); }, data);
} catch (...) {
  recordException("an event callback");
}

} // namespace

bool hasEnded(cl_event event) noexcept {
  return cl().clGetEventInfo.tryGet<cl_int>(event, CL_EVENT_COMMAND_EXECUTION_STATUS).value_or(CL_COMPLETE) <=
         CL_COMPLETE;
}

Event::Event(Context &context, Native<cl_event> imported)
    : importedInto_(context), native_(std::move(imported)), type_(commandOf(native())) {}

Event::~Event() {
  if (type_ == UR_COMMAND_KERNEL_LAUNCH && queue_ && queue_->recentEvents() &&
      !(queue_->isInOrder() && queue_->hasReached(covered_)))
    queue_->recentEvents()->keep(std::move(native_));
}

uint64_t Event::time(cl_profiling_info name) const {
  const auto ask = [this](cl_profiling_info moment) {
    const Native<cl_event> &step = moment >= CL_PROFILING_COMMAND_END ? end_ : start_;
    return cl().clGetEventProfilingInfo.get<cl_ulong>(step ? step.get() : native(), moment);
  };
  if (type_ != UR_COMMAND_TIMESTAMP_RECORDING_EXP)
    return ask(name);
  // A timestamp has two instants: that of the call, and that at which the queue reached it.
  const uint64_t reached = ask(CL_PROFILING_COMMAND_END);
  return name <= CL_PROFILING_COMMAND_SUBMIT ? std::min(calledAt_, reached) : reached;
}

Queue *Event::findQueue() {
  if (queue_)
    return queue_.get();
  const auto queue = cl().clGetEventInfo.get<cl_command_queue>(native(), CL_EVENT_COMMAND_QUEUE);
  if (Queue *known = importedInto_->findQueue(queue); known || !queue)
    return known;
  std::call_once(wrapOnce_, [&] {
    wrappedQueue_ = Queue::import(*importedInto_, Native<cl_command_queue>::share(queue));
  });
  return wrappedQueue_.get();
}

void Event::flush() const {
  if (queue_)
    queue_->flush();
  else if (!hasEnded(native()))
    if (const auto queue = cl().clGetEventInfo.get<cl_command_queue>(native(), CL_EVENT_COMMAND_QUEUE))
      cl().clFlush(queue);
}

void Event::wait() const {
  if (driverIsAlive())
    cl().clWaitForEvents(1, native_.address());
  if (queue_)
    queue_->reached(covered_);
}

// The steps have OpenCL's values.
ur_event_status_t Event::status() const {
  if (!driverIsAlive())
    return UR_EVENT_STATUS_COMPLETE;
  const auto status = cl().clGetEventInfo.get<cl_int>(native(), CL_EVENT_COMMAND_EXECUTION_STATUS);
  if (status == CL_QUEUED)
    flush();
  else if (status == CL_COMPLETE && queue_)
    queue_->reached(covered_);
  return status < 0 ? UR_EVENT_STATUS_ERROR : static_cast<ur_event_status_t>(status);
}

// One at a time, because OpenCL refuses events of several contexts.
void eventWait(std::span<const ur_event_handle_t> events) {
  if (events.size() > 1)
    for (const ur_event_handle_t event : events)
      WaitList::entry(event).flush();
  for (const ur_event_handle_t event : events)
    WaitList::entry(event).wait();
}

void eventGetNativeHandle(Event &event, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(event.native());
}

void eventCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                 const ur_event_native_properties_t *properties, ur_event_handle_t &event) {
  event = make<Event>(context, Native<cl_event>::import(native, properties)).handOut();
}

void eventSetCallback(Event &event, ur_execution_info_t status, ur_event_callback_t function,
                      void *userData) {
  event.flush();
  auto callback = std::make_unique<Callback>(Callback{event, status, function, userData});
  cl().clSetEventCallback(event.native(), static_cast<cl_int>(status), runCallback, callback.get());
  static_cast<void>(callback.release());
}

ur_queue_handle_t query(Event &event, info::CommandQueue) {
  const Queue *queue = event.findQueue();
  return queue ? queue->handle() : nullptr;
}

ur_context_handle_t query(Event &event, info::Context) { return event.context().handle(); }
ur_command_t query(Event &event, info::CommandType) { return event.type(); }
ur_event_status_t query(Event &event, info::CommandExecutionStatus) { return event.status(); }

std::optional<uint64_t> query(Event &event, info::CommandQueued) {
  return event.time(CL_PROFILING_COMMAND_QUEUED);
}
std::optional<uint64_t> query(Event &event, info::CommandSubmit) {
  return event.time(CL_PROFILING_COMMAND_SUBMIT);
}
std::optional<uint64_t> query(Event &event, info::CommandStart) {
  return event.time(CL_PROFILING_COMMAND_START);
}
std::optional<uint64_t> query(Event &event, info::CommandEnd) { return event.time(CL_PROFILING_COMMAND_END); }

// Only a kernel that can submit others completes later than it ends.
std::optional<uint64_t> query(Event &event, info::CommandComplete) {
  const uint64_t end = event.time(CL_PROFILING_COMMAND_END);
  const bool canSubmit = event.type() == UR_COMMAND_KERNEL_LAUNCH && event.queue() &&
                         query(event.queue()->device(), info::QueueOnDeviceProperties{}) != 0;
  return canSubmit ? std::max(end, event.time(CL_PROFILING_COMMAND_COMPLETE)) : end;
}

} // namespace urchin::opencl
