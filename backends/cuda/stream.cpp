#include "backends/cuda/stream.hpp"

#include <thread>

namespace urchin::cuda {
namespace {

// How long a wait polls the stream before it pays for an event and lets the driver do the waiting.
constexpr uint64_t pollingNanoseconds = 200'000;

template <typename Call, typename Handle>
bool isReady(const Call &query, Handle handle) {
  const CUresult code = query.attempt(handle);
  if (code == CUDA_ERROR_NOT_READY)
    return false;
  query.check(code);
  return true;
}

} // namespace

Stream::Stream(Device &device, Owned<CUstream> stream)
    : device_(device), native_(stream.get()), owned_(std::move(stream)) {}

Stream::Stream(Device &device, CUstream stream, bool owned)
    : device_(device), native_(stream), owned_(owned ? stream : nullptr), exposed_(true) {}

void Stream::expose() {
  const std::lock_guard lock(mutex_);
  seal();
  exposed_ = true;
}

void Stream::returnIfBorrowed() noexcept {
  const std::lock_guard lock(mutex_);
  if (owned_ || !native())
    return;
  if (!isKnownPast(submitted()))
    releaseOn(device_, [this] {
      Owned<CUstream> own = createStream();
      driver().cuStreamWaitEvent(own.get(), device_.plainEvents.record(native_).get(), 0);
      native_ = own.get();
      owned_ = std::move(own);
    });
  if (!owned_)
    awaitQuietly(submitted());
  exposed_ = false;
}

void Stream::notePast(Ticket ticket) {
  Ticket known = completed_.load(std::memory_order_relaxed);
  while (known < ticket && !completed_.compare_exchange_weak(known, ticket, std::memory_order_release)) {
  }
}

bool Stream::isIdle() {
  if (isKnownIdle())
    return true;
  const Ticket ticket = submitted();
  const Current current(device_);
  if (!isReady(driver().cuStreamQuery, native()))
    return false;
  notePast(ticket);
  return true;
}

void Stream::synchronize() {
  if (isKnownIdle())
    return;
  const Ticket ticket = submitted();
  const Current current(device_);
  driver().cuStreamSynchronize(native_);
  notePast(ticket);
}

bool Stream::hasReached(Ticket ticket) noexcept {
  if (isKnownPast(ticket))
    return true;
  try {
    const std::lock_guard lock(probeMutex_);
    const Current current(device_);
    if (probe_ && (isKnownPast(probeTicket_) || isReady(driver().cuEventQuery, probe_.get()))) {
      notePast(probeTicket_);
      probe_.reset();
    }
    if (!probe_ && !isKnownPast(ticket) && !isIdle()) {
      probeTicket_ = submitted();
      probe_ = device_.plainEvents.record(native_);
    }
  } catch (const std::exception &) {
    // The failure may be a passing one, and then the work still runs.
    return driver().cuStreamQuery.attempt(native_) != CUDA_ERROR_NOT_READY;
  }
  return isKnownPast(ticket);
}

void Stream::awaitQuietly(Ticket ticket) noexcept {
  if (!isKnownPast(ticket))
    releaseOn(device_, [this] { synchronize(); });
}

void Stream::join(Stream &other) {
  if (&other == this || other.isKnownIdle())
    return;
  EventPool::Lease event;
  {
    const Current current(other.device_);
    event = other.device_.plainEvents.record(other.native_);
  }
  driver().cuStreamWaitEvent(native_, event.get(), 0);
}

// Taking the marker out of pending_ keeps its destructor waiting until the state has changed.
void Stream::sealPending() {
  Marker *const marker = pending_.exchange(nullptr, std::memory_order_acq_rel);
  if (!marker)
    return;
  if (isKnownPast(marker->ticket_))
    return marker->state_.store(Marker::State::PassedUnrecorded, std::memory_order_release);
  try {
    marker->event_ = device_.plainEvents.record(native_);
  } catch (...) {
    pending_.store(marker, std::memory_order_release);
    throw;
  }
  marker->state_.store(Marker::State::Recorded, std::memory_order_release);
}

Marker::~Marker() {
  while (state() == State::Pending) {
    if (Marker *self = this; stream_->pending_.compare_exchange_strong(self, nullptr))
      return;
    std::this_thread::yield();
  }
}

void Marker::place(Stream &stream) {
  stream_ = &stream;
  ticket_ = stream.count();
  state_.store(State::Pending, std::memory_order_relaxed);
  stream.pending_.store(this, std::memory_order_release);
  if (stream.isExposed())
    stream.seal();
}

void Marker::placeTimed(Stream &stream) {
  event_ = stream.device_.timedEvents.record(stream.native_);
  stream_ = &stream;
  ticket_ = stream.count();
  state_.store(State::Recorded, std::memory_order_release);
}

// Whoever holds the lock seals before anything that can block, so this never waits for a later command.
void Marker::leavePending() {
  while (state() == State::Pending) {
    if (const std::unique_lock lock(stream_->mutex_, std::try_to_lock); lock) {
      const Current current(stream_->device_);
      if (state() == State::Pending)
        stream_->seal();
    } else {
      std::this_thread::yield();
    }
  }
}

bool Marker::hasPassed() {
  const State now = state();
  if (now != State::Recorded)
    return isKnownPast() || stream_->isIdle();
  if (isKnownPast())
    return true;
  if (!isReady(driver().cuEventQuery, event_.get()))
    return false;
  stream_->notePast(ticket_);
  return true;
}

void Marker::wait() {
  if (isKnownPast())
    return;
  const Current current(stream_->device_);
  for (const uint64_t start = hostNanoseconds(); state() == State::Pending;) {
    if (isReady(driver().cuStreamQuery, stream_->native()))
      return stream_->notePast(ticket_);
    if (hostNanoseconds() - start > pollingNanoseconds)
      leavePending();
  }
  if (state() == State::Recorded)
    driver().cuEventSynchronize(event_.get());
  stream_->notePast(ticket_);
}

void Marker::holdBack(Stream &other) {
  if (&other == stream_ || isKnownPast())
    return;
  leavePending();
  if (state() == State::Recorded)
    driver().cuStreamWaitEvent(other.native_, event_.get(), 0);
}

CUevent Marker::native() {
  leavePending();
  const std::lock_guard lock(stream_->probeMutex_);
  if (state() == State::PassedUnrecorded) {
    Device &device = stream_->device_;
    const Current current(device);
    EventPool::Lease event = device.plainEvents.record(device.sideStream());
    driver().cuEventSynchronize(event.get());
    event_ = std::move(event);
    state_.store(State::Recorded, std::memory_order_release);
  }
  return event_.get();
}

} // namespace urchin::cuda
