#include "backends/level_zero/stream.hpp"

#include "backends/common/log.hpp"

namespace urchin::level_zero {
namespace {

// Signals are taken back this many at a time, so that one poll serves many commands.
constexpr size_t batchSize = 128;

} // namespace

uint64_t Stream::newId() {
  static std::atomic<uint64_t> last = 0;
  return ++last;
}

Stream::Stream(ze_context_handle_t context, SignalPool &signals, const Options &options)
    : context_(context), signals_(signals), options_(options) {
  const Device &device = *options.device;
  ze_command_queue_desc_t description{.stype = ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
                                      .ordinal = device.facts().ordinal,
                                      .index = options.engine,
                                      .mode = ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS,
                                      .priority = options.priority};
  inOrderList_ = options.inOrder && device.platform().offersInOrderLists;
  description.flags = inOrderList_ ? newer::inOrderFlag : 0;
  ze_result_t result = ze().zeCommandListCreateImmediate(context, device.native(), &description, &list_);
  if (inOrderList_ && result == ZE_RESULT_ERROR_INVALID_ENUMERATION) {
    logInfo("the Level Zero loader refuses in-order lists, so in-order queues use barriers");
    device.platform().offersInOrderLists = inOrderList_ = false;
    description.flags = 0;
    result = ze().zeCommandListCreateImmediate(context, device.native(), &description, &list_);
  }
  check("zeCommandListCreateImmediate", result);
  immediate_ = own(list_, ze().zeCommandListDestroy);
}

Stream::Stream(ze_context_handle_t context, SignalPool &signals, const Options &options,
               Owned<ze_command_list_handle_t> list)
    : context_(context), signals_(signals), options_(options), immediate_(std::move(list)),
      list_(immediate_.get()), exposed_(true) {}

Stream::Stream(ze_context_handle_t context, SignalPool &signals, const Options &options,
               Owned<ze_command_queue_handle_t> queue)
    : context_(context), signals_(signals), options_(options), queue_(std::move(queue)), exposed_(true) {}

Stream::Stream(ze_context_handle_t context, SignalPool &signals, Device &device, RegularList &recording)
    : context_(context), signals_(signals), options_{&device, false}, list_(recording.native()),
      recording_(true) {}

Stream::~Stream() {
  try {
    if (const SignalRef last = recording_ ? nullptr : tail())
      last->await();
  } catch (...) {
    recordException("destroying a command list");
  }
}

// Prepares the command's events, and orders it after the previous one if need be.
SignalRef Stream::begin(const Ordering &ordering, bool isBarrier) {
  if (recording_ && (ordering.signalled || !ordering.waits.empty()))
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "a command that needs events cannot be recorded");
  if (queue_ && !unflushed_) {
    unflushed_ = std::make_shared<RegularList>(context_, *options_.device, queue_);
    list_ = unflushed_->native();
  }
  SignalRef signal = ordering.signalled || exposed_ ? signals_.take(ordering.timed) : nullptr;

  const bool wasIdle = covered_ && (!tail_ || tail_->knownDone());

  // From here on the list may have work, even if a later step fails.
  covered_ = false;
  waits_.clear();
  for (const SignalRef &wait : ordering.waits)
    if (wait->orderedBy != id_ && !wait->knownDone()) {
      needed_.push_back(wait);
      waits_.push_back(wait->native());
    }
  const bool ordersItself = inOrderList_ || (isBarrier && waits_.empty());
  if (options_.inOrder && !ordersItself && (!(fenced_ || wasIdle) || exposed_))
    appendBarrier({list_});
  fenced_ = false;
  return signal;
}

Slot Stream::slotFor(const SignalRef &signal) {
  return {list_, signal ? signal->native() : nullptr, static_cast<uint32_t>(waits_.size()),
          waits_.empty() ? nullptr : waits_.data()};
}

// `fences` says that the command ends after all earlier ones and holds back all later ones.
void Stream::end(const SignalRef &signal, bool fences) {
  if (signal)
    needed_.push_back(signal);
  flush();
  fenced_ = fences;
  covered_ = signal && (options_.inOrder || fences);
  if (covered_)
    tail_ = signal;
  if (signal && options_.inOrder)
    signal->orderedBy = id_;
  // The application may append to an exposed list at any time, so other threads must find a tail ready.
  if (exposed_ || (needed_.size() >= batchSize && !recording_))
    closeBatch();
}

void Stream::flush() {
  if (!unflushed_)
    return;
  const std::shared_ptr<RegularList> list = std::move(unflushed_);
  needed_.push_back(list);
  list->close();
  list->execute();
}

Signals Stream::submitParts(const Ordering &ordering, const std::function<void(const Parts &)> &append,
                            std::shared_ptr<void> needed) {
  const std::lock_guard lock(mutex_);
  const Signals signals{ordering.timed ? signals_.take(true) : nullptr, begin(ordering, false)};
  if (needed)
    needed_.push_back(std::move(needed));
  if (signals.first)
    needed_.push_back(signals.first);
  if (signals.first || !waits_.empty())
    appendBarrier(slotFor(signals.first));
  append({list_, inOrderList_});
  if (signals.last)
    appendBarrier({list_, signals.last->native()});
  end(signals.last, signals.last != nullptr);
  return signals;
}

Signals Stream::submitBarrier(const Ordering &ordering) {
  const std::lock_guard lock(mutex_);
  return {nullptr, barrier(ordering)};
}

SignalRef Stream::barrier(const Ordering &ordering) {
  SignalRef signal = begin(ordering, true);
  appendBarrier(slotFor(signal));
  end(signal, options_.inOrder || waits_.empty());
  return signal;
}

void Stream::closeBatch() {
  if (!covered_)
    barrier({.signalled = true});
  if (needed_.empty())
    return;
  dropEndedBatches();
  batches_.push_back({tail_, std::exchange(needed_, {})});
}

void Stream::dropEndedBatches() {
  while (!batches_.empty() && batches_.front().end->hasEnded())
    batches_.pop_front();
}

SignalRef Stream::tail() {
  const std::lock_guard lock(mutex_);
  closeBatch();
  if (tail_ && tail_->knownDone()) {
    batches_.clear();
    tail_ = nullptr;
  }
  return tail_;
}

bool Stream::isIdle() {
  const SignalRef last = tail();
  return !last || last->hasEnded();
}

void Stream::finish() {
  // The application's own commands come after any tail that there is.
  const SignalRef last = exposed_ ? submitBarrier({}).last : tail();
  if (last)
    last->wait();
  const std::lock_guard lock(mutex_);
  dropEndedBatches();
  // Intel's driver prints the output of kernels, and unpins host memory, only when the list itself is waited
  // for. That is not safe beside an append, so it is done under the lock, and only when it cannot take long.
  if (immediate_ && ze().zeCommandListHostSynchronize &&
      options_.device->platform().apiVersion() >= newer::synchronizeListVersion)
    ze().zeCommandListHostSynchronize(list_, covered_ && tail_ == last && !exposed_ ? UINT64_MAX : 0);
}

void *Stream::expose() {
  const std::lock_guard lock(mutex_);
  if (!exposed_)
    closeBatch();
  exposed_ = true;
  return queue_ ? static_cast<void *>(queue_.get()) : immediate_.get();
}

} // namespace urchin::level_zero
