#include "backends/common/chain.hpp"
#include "backends/level_zero/transfers.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

Stream::Options streamOptions(Context &context, Device &device, ur_queue_flags_t flags) {
  context.indexOf(device);
  if (flags & (UR_QUEUE_FLAG_ON_DEVICE | UR_QUEUE_FLAG_ON_DEVICE_DEFAULT))
    fail(UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, "Level Zero has no queues that kernels submit to");
  Stream::Options options{&device, !(flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE)};
  if (flags & UR_QUEUE_FLAG_PRIORITY_LOW)
    options.priority = ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_LOW;
  if (flags & UR_QUEUE_FLAG_PRIORITY_HIGH)
    options.priority = ZE_COMMAND_QUEUE_PRIORITY_PRIORITY_HIGH;
  return options;
}

} // namespace

Queue::~Queue() {
  try {
    if (borrowed_)
      stream_->finish();
    else if (stream_->isExposed())
      stream_->submitBarrier({}); // so that the list outlives the application's own commands too
  } catch (...) {
    recordException("releasing a queue");
  }
  stream_.reset();
  context_->collect();
}

Ordering Queue::orderingFor(const Submission &submission) const {
  const bool profiled =
      (flags_ & UR_QUEUE_FLAG_PROFILING_ENABLE) || submission.type == UR_COMMAND_TIMESTAMP_RECORDING_EXP;
  Ordering ordering{{}, submission.sync.event || submission.blocking, submission.sync.event && profiled};
  for (const ur_event_handle_t handle : submission.sync.eventWaitList) {
    const Event &event = listedEvent(handle);
    if (event.context != context_)
      fail(UR_RESULT_ERROR_INVALID_CONTEXT, "an event of the wait list belongs to another context");
    ordering.waits.push_back(event.signals.last);
  }
  return ordering;
}

void Queue::mark(const Submission &submission) {
  const bool holdsBack =
      submission.type == UR_COMMAND_EVENTS_WAIT_WITH_BARRIER && !stream_->options().inOrder;
  submit(submission, [&](Stream &stream, const Ordering &ordering) {
    return holdsBack || ordering.signalled || !ordering.waits.empty() ? stream.submitBarrier(ordering)
                                                                      : Signals{};
  });
}

void Queue::fill(const Fill &fill, const Submission &submission) {
  submit(submission,
         [&](Stream &stream, const Ordering &ordering) { return submitFill(stream, ordering, fill); });
}

void Queue::copy(const Copy &copy, const Submission &submission) {
  Device *source = context_->ownerOutOfReach(device(), copy.from);
  Device *target = context_->ownerOutOfReach(device(), copy.to);
  submit(submission, [&](Stream &stream, const Ordering &ordering) {
    return source || target ? copyThroughHost(ordering, copy, source, target)
                            : submitCopy(stream, ordering, copy);
  });
}

// Without peer access, each half runs on a device that reaches its memory. The host waits for neither.
Signals Queue::copyThroughHost(const Ordering &ordering, const Copy &copy, Device *source, Device *target) {
  const Staging staging(*context_, copy.extent.bytes());
  const Pitch tight{copy.extent.width, copy.extent.width * copy.extent.height};
  auto *bytes = static_cast<std::byte *>(staging.get());
  const Copy down{bytes, copy.from, copy.extent, tight, copy.fromPitch},
      up{copy.to, bytes, copy.extent, copy.toPitch, tight};
  const auto copyOn = [&](Device &device, const SignalRef &after, const Copy &half) {
    return submitCopy(*context_->openStream({&device}), {{after}, true}, half).last;
  };

  const Ordering opening{ordering.waits, true, ordering.timed};
  const Signals start = source ? stream_->submitBarrier(opening) : submitCopy(*stream_, opening, down);
  const SignalRef staged = source ? copyOn(*source, start.last, down) : start.last;
  const Ordering closing{{target ? copyOn(*target, staged, up) : staged}, ordering.signalled, ordering.timed};
  const Signals end = target ? stream_->submitBarrier(closing) : submitCopy(*stream_, closing, up);
  return {start.first ? start.first : start.last, end.last};
}

void queueCreate(Context &context, Device &device, const ur_queue_properties_t *properties,
                 ur_queue_handle_t &queue) {
  const ur_queue_flags_t flags = properties ? properties->flags : 0;
  Stream::Options options = streamOptions(context, device, flags);
  if (const auto *index =
          findInChain<ur_queue_index_properties_t>(properties, UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES))
    options.engine = index->computeIndex;
  if (const uint32_t engines = device.facts().engines.numQueues; options.engine >= engines)
    fail(UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, "there is no engine ", options.engine, ": the device has ",
         engines);
  queue = make<Queue>(context, context.openStream(options), flags).handOut();
}

void queueCreateWithNativeHandle(ur_native_handle_t native, Context &context, Device *device,
                                 const ur_queue_native_properties_t *properties, ur_queue_handle_t &queue) {
  const auto *general = findInChain<ur_queue_properties_t>(properties, UR_STRUCTURE_TYPE_QUEUE_PROPERTIES);
  const auto *kind = findInChain<ur_queue_native_desc_t>(properties, UR_STRUCTURE_TYPE_QUEUE_NATIVE_DESC);
  const ur_queue_flags_t flags = general ? general->flags : 0;
  const Stream::Options options =
      streamOptions(context, device ? *device : *context.devices().front(), flags);
  const auto streamOn = [&](auto owned) {
    return std::make_shared<Stream>(context.native(), context.signals(), options, std::move(owned));
  };
  const bool isImmediate =
      !kind || !kind->pNativeData || *static_cast<const int32_t *>(kind->pNativeData) == 1;
  const std::shared_ptr<Stream> stream =
      isImmediate ? streamOn(imported(native, ze().zeCommandListDestroy, properties))
                  : streamOn(imported(native, ze().zeCommandQueueDestroy, properties));
  context.addStream(stream);
  queue = make<Queue>(context, stream, flags, !transfersOwnership(properties)).handOut();
}

void queueGetNativeHandle(Queue &queue, ur_queue_native_desc_t *kind, ur_native_handle_t &native) {
  native = toNative(queue.stream().expose());
  if (kind && kind->pNativeData)
    *static_cast<int32_t *>(kind->pNativeData) = queue.stream().isImmediate();
}

void queueFinish(Queue &queue) {
  queue.stream().finish();
  queue.context().collect();
}

// Each command reaches the device when it is submitted.
void queueFlush(Queue &) {}

void enqueueEventsWait(Queue &queue, const Sync &sync) { queue.mark({UR_COMMAND_EVENTS_WAIT, sync}); }

void enqueueEventsWaitWithBarrier(Queue &queue, const Sync &sync) {
  queue.mark({UR_COMMAND_EVENTS_WAIT_WITH_BARRIER, sync});
}

void enqueueEventsWaitWithBarrierExt(Queue &queue, const ur_exp_enqueue_ext_properties_t *,
                                     const Sync &sync) {
  enqueueEventsWaitWithBarrier(queue, sync);
}

void enqueueTimestampRecordingExp(Queue &queue, bool blocking, std::span<const ur_event_handle_t> waitList,
                                  ur_event_handle_t &event) {
  queue.mark({UR_COMMAND_TIMESTAMP_RECORDING_EXP, {waitList, &event}, blocking});
}

void enqueueNativeCommandExp(Queue &queue, ur_exp_enqueue_native_command_function_t function, void *data,
                             std::span<const ur_mem_handle_t> memories,
                             const ur_exp_enqueue_native_command_properties_t *, const Sync &sync) {
  std::vector<BufferAccess> uses;
  for (const ur_mem_handle_t memory : memories)
    uses.push_back({memory, Access::Write});
  // The function may ask for the buffers' native handles, which it could not do inside withBuffers.
  self::EventRef ready;
  withBuffers<Mem>(queue, uses, {sync.eventWaitList, ready.out()}, [&](const Sync &resident) {
    queue.submit({UR_COMMAND_ENQUEUE_NATIVE_EXP, resident}, [&](Stream &stream, Ordering &ordering) {
      for (const ur_mem_handle_t memory : memories)
        if (Mem &mem = as<Mem>(memory); !mem.isBuffer())
          mem.image().bringTo(stream, ordering);
      return stream.submitBarrier(ordering);
    });
  });
  // Nor is the stream locked meanwhile. Once it is exposed, only this queue's own commands append to it.
  queue.stream().expose();
  function(queue.handle(), data);
  self::EventRef done;
  withBuffers<Mem>(queue, uses, {{}, done.out()}, [&](const Sync &resident) {
    // Only a barrier without a wait list follows the function's commands.
    if (!resident.eventWaitList.empty())
      queue.stream().submitBarrier({});
    queue.mark({UR_COMMAND_ENQUEUE_NATIVE_EXP, resident});
  });
  if (sync.event)
    *sync.event =
        spanning(as<Event>(ready.get()), as<Event>(done.get()), UR_COMMAND_ENQUEUE_NATIVE_EXP).handOut();
}

ur_context_handle_t query(Queue &queue, info::Context) { return queue.context().handle(); }
ur_device_handle_t query(Queue &queue, info::Device) { return queue.device().handle(); }
ur_queue_flags_t query(Queue &queue, info::Flags) { return queue.flags(); }
std::optional<bool> query(Queue &queue, info::Empty) { return queue.stream().isIdle(); }

ur_queue_handle_t query(Queue &, info::DeviceDefault) {
  fail(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, "Level Zero has no queues that kernels submit to");
}

uint32_t query(Queue &, info::Size) {
  fail(UR_RESULT_ERROR_INVALID_QUEUE, "only a queue that kernels submit to has a size");
}

} // namespace urchin::level_zero
