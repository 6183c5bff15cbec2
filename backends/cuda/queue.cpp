#include "backends/common/chain.hpp"
#include "backends/cuda/enqueuing.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {
namespace {

// The native command whose function this thread is running.
struct NativeCommand {
  const Queue *queue;
  CUstream stream;
};
thread_local NativeCommand runningNativeCommand;

Device &deviceOfStream(Context &context, CUstream stream) {
  const Current current(context.firstDevice());
  CUcontext owner = nullptr;
  driver().cuStreamGetCtx(stream, &owner);
  for (const ur_device_handle_t handle : context.usm().devices())
    if (as<Device>(handle).context() == owner)
      return as<Device>(handle);
  fail(UR_RESULT_ERROR_INVALID_CONTEXT,
       "the stream is not in the primary CUDA context of one of the devices");
}

} // namespace

bool isInNativeCommand() { return runningNativeCommand.queue != nullptr; }

Queue::Queue(Context &context, Device &device, ur_queue_flags_t flags, std::shared_ptr<Stream> stream)
    : context_(context), device_(device), flags_(flags),
      inOrder_(!(flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE) ||
               (flags & UR_QUEUE_FLAG_USE_DEFAULT_STREAM)) {
  const Current current(device);
  addLane(stream ? std::move(stream) : makeStream());
}

Queue::~Queue() {
  for (const Lane &lane : lanes())
    context_->forget(*lane.stream);
}

std::shared_ptr<Stream> Queue::makeStream() const {
  if (flags_ & UR_QUEUE_FLAG_USE_DEFAULT_STREAM)
    return std::make_shared<Stream>(device_, nullptr, false);
  int least = 0, greatest = 0;
  if (flags_ & (UR_QUEUE_FLAG_PRIORITY_LOW | UR_QUEUE_FLAG_PRIORITY_HIGH))
    driver().cuCtxGetStreamPriorityRange(&least, &greatest);
  const bool followsDefault = flags_ & UR_QUEUE_FLAG_SYNC_WITH_DEFAULT_STREAM;
  return std::make_shared<Stream>(device_,
                                  createStream(followsDefault ? CU_STREAM_DEFAULT : CU_STREAM_NON_BLOCKING,
                                               flags_ & UR_QUEUE_FLAG_PRIORITY_HIGH ? greatest : least));
}

Queue::Lane &Queue::addLane(std::shared_ptr<Stream> stream) {
  context_->watch(stream);
  Lane &lane = lanes_[laneCount_];
  lane = {std::move(stream), !barrier_};
  ++laneCount_;
  return lane;
}

// A chain stays on one stream, where it needs no waits. Anything else gets a stream to itself while one is
// left.
Queue::Lane &Queue::chooseLane(std::span<const ur_event_handle_t> waitList) {
  for (const ur_event_handle_t event : waitList)
    if (const Stream *const stream = listedEvent(event).streamThatItEnds())
      for (Lane &lane : lanes())
        if (lane.stream.get() == stream && !stream->isSubmitting())
          return lane;
  for (Lane &lane : lanes())
    if (!lane.stream->isSubmitting() && lane.stream->isKnownPast(lane.stream->submitted()))
      return lane;
  if (laneCount_ < maxLanes)
    return addLane(makeStream());
  for (size_t passed = 0; passed < maxLanes && lanes_[nextLane_ % maxLanes].stream->isSubmitting(); ++passed)
    ++nextLane_;
  return lanes_[nextLane_++ % maxLanes];
}

Stream &Queue::chooseStream(std::span<const ur_event_handle_t> waitList) {
  const std::lock_guard lock(mutex_);
  return *chooseLane(waitList).stream;
}

void Queue::catchUp(Stream &stream) {
  const std::lock_guard lock(mutex_);
  for (Lane &lane : lanes())
    if (lane.stream.get() == &stream && !lane.behindBarrier) {
      driver().cuStreamWaitEvent(stream.native(), barrier_.get(), 0);
      lane.behindBarrier = true;
    }
}

void Queue::mark(const Submission &submission) { Enqueuing(*this, submission).finish(); }

void Queue::gather(const Submission &submission, bool isBarrier) {
  if (inOrder_)
    return mark(submission);
  // Of two barriers at once, the later must be behind the earlier, which it replaces.
  const std::lock_guard oneAtATime(gatherMutex_);
  Enqueuing command(*this, submission);
  if (submission.sync.eventWaitList.empty())
    for (const Lane &lane : lanes())
      command.stream().join(*lane.stream);
  EventPool::Lease barrier = isBarrier ? device_.plainEvents.record(command.native()) : nullptr;
  command.finish();
  if (!isBarrier)
    return;
  const std::lock_guard lock(mutex_);
  barrier_ = std::move(barrier);
  hasBarrier_ = true;
  for (Lane &lane : lanes())
    lane.behindBarrier = lane.stream.get() == &command.stream();
}

void Queue::finish() {
  for (const Lane &lane : lanes())
    lane.stream->synchronize();
  context_->collectRetired();
}

bool Queue::isEmpty() {
  for (const Lane &lane : lanes())
    if (!lane.stream->isIdle())
      return false;
  return true;
}

void Queue::retainForApplication() {
  ++applicationReferences_;
  retain();
}

void Queue::releaseForApplication() {
  if (--applicationReferences_ == 0)
    firstStream().returnIfBorrowed();
  release();
}

void queueRetain(Queue &queue) { queue.retainForApplication(); }
void queueRelease(Queue &queue) { queue.releaseForApplication(); }

void queueCreate(Context &context, Device &device, const ur_queue_properties_t *properties,
                 ur_queue_handle_t &queue) {
  const ur_queue_flags_t flags = properties ? properties->flags : 0;
  context.usm().indexOf(device.handle());
  if (flags & (UR_QUEUE_FLAG_ON_DEVICE | UR_QUEUE_FLAG_ON_DEVICE_DEFAULT))
    logInfo("kernels cannot submit to a queue, so UR_QUEUE_FLAG_ON_DEVICE is ignored");
  queue = make<Queue>(context, device, flags).handOut();
}

void queueCreateWithNativeHandle(ur_native_handle_t native, Context &context, Device *device,
                                 const ur_queue_native_properties_t *properties, ur_queue_handle_t &queue) {
  requireNativeHandles();
  const auto stream = reinterpret_cast<CUstream>(native);
  // Every context has a null stream.
  Device &owner = device && !stream ? *device : deviceOfStream(context, stream);
  if (device && device != &owner)
    fail(UR_RESULT_ERROR_INVALID_DEVICE, "the stream belongs to another device");
  const auto *options = findInChain<ur_queue_properties_t>(properties, UR_STRUCTURE_TYPE_QUEUE_PROPERTIES);
  const ur_queue_flags_t flags = options ? options->flags & UR_QUEUE_FLAG_PROFILING_ENABLE : 0;
  const bool owned = properties && properties->isNativeHandleOwned;
  queue = make<Queue>(context, owner, flags, std::make_shared<Stream>(owner, stream, owned)).handOut();
}

void queueGetNativeHandle(Queue &queue, ur_queue_native_desc_t *, ur_native_handle_t &native) {
  requireNativeHandles();
  // The caller is about to use the driver, and SYCL programs count on the context being current for that.
  driver().cuCtxSetCurrent(queue.device().context());
  if (runningNativeCommand.queue == &queue) {
    native = reinterpret_cast<ur_native_handle_t>(runningNativeCommand.stream);
    return;
  }
  queue.firstStream().expose();
  native = reinterpret_cast<ur_native_handle_t>(queue.firstStream().native());
}

ur_context_handle_t query(Queue &queue, info::Context) { return queue.context().handle(); }
ur_device_handle_t query(Queue &queue, info::Device) { return queue.device().handle(); }
ur_queue_flags_t query(Queue &queue, info::Flags) { return queue.flags(); }
std::optional<bool> query(Queue &queue, info::Empty) { return queue.isEmpty(); }

uint32_t query(Queue &, info::Size) {
  fail(UR_RESULT_ERROR_INVALID_QUEUE, "only a queue on the device has a size");
}

void queueFinish(Queue &queue) { queue.finish(); }

// Every command goes to the driver as it is enqueued.
void queueFlush(Queue &) {}

void enqueueEventsWait(Queue &queue, const Sync &sync) {
  queue.gather({UR_COMMAND_EVENTS_WAIT, sync}, false);
}

void enqueueEventsWaitWithBarrier(Queue &queue, const Sync &sync) {
  queue.gather({UR_COMMAND_EVENTS_WAIT_WITH_BARRIER, sync}, true);
}

void enqueueEventsWaitWithBarrierExt(Queue &queue, const ur_exp_enqueue_ext_properties_t *,
                                     const Sync &sync) {
  enqueueEventsWaitWithBarrier(queue, sync);
}

void enqueueTimestampRecordingExp(Queue &queue, bool blocking, std::span<const ur_event_handle_t> waitList,
                                  ur_event_handle_t &event) {
  Enqueuing(queue, {UR_COMMAND_TIMESTAMP_RECORDING_EXP, {waitList, &event}, blocking}, true).finish();
}

void enqueueNativeCommandExp(Queue &queue, ur_exp_enqueue_native_command_function_t function, void *data,
                             std::span<const ur_mem_handle_t> mems,
                             const ur_exp_enqueue_native_command_properties_t *, const Sync &sync) {
  std::vector<BufferAccess> buffers;
  for (const ur_mem_handle_t mem : mems) {
    if (!mem)
      fail(UR_RESULT_ERROR_INVALID_MEM_OBJECT, "one of the buffers is null");
    buffers.push_back({mem, Access::Write});
  }
  withBuffers<Mem>(queue, buffers, sync, [&](const Sync &after) {
    Enqueuing command(queue, {UR_COMMAND_ENQUEUE_NATIVE_EXP, after});
    command.unlocked([&] {
      const struct Restore {
        NativeCommand outer;
        ~Restore() { runningNativeCommand = outer; }
      } restore{std::exchange(runningNativeCommand, {&queue, command.native()})};
      function(queue.handle(), data);
    });
    command.finish();
  });
}

} // namespace urchin::cuda
