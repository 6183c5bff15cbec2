// A CUDA stream that counts its commands, so that most questions about them need no driver call.
#pragma once

#include "backends/cuda/device.hpp"

namespace urchin::cuda {

class Marker;

// Commands are numbered from 1 in the order of submission.
using Ticket = uint64_t;

class Stream {
public:
  Stream(Device &device, Owned<CUstream> stream);
  // Over a stream that the application also uses.
  Stream(Device &device, CUstream stream, bool owned);

  Device &device() const { return device_; }
  CUstream native() const { return native_; }

  Ticket submitted() const { return submitted_.load(std::memory_order_acquire); }
  bool isKnownPast(Ticket ticket) const { return completed_.load(std::memory_order_acquire) >= ticket; }
  bool isKnownIdle() const { return !isExposed() && isKnownPast(submitted()); }

  // From now on the application may submit work that has no ticket.
  void expose();
  bool isExposed() const { return exposed_.load(std::memory_order_acquire); }
  // The application may now destroy a stream that it lent, so work in flight is followed from one of our own.
  void returnIfBorrowed() noexcept;
  // A ticket that covers all work so far, also the application's own.
  Ticket ticketForAll() { return isExposed() ? ++submitted_ : submitted(); }

  // Whether all work has ended. Never blocks, and throws after a kernel fault.
  bool isIdle();
  void synchronize();

  // These two are for a ticket without a Marker, and may be held up by later commands. A fault counts as the
  // end of the work.
  bool hasReached(Ticket ticket) noexcept;
  void awaitQuietly(Ticket ticket) noexcept;

  // Makes later commands wait for all that `other` holds now.
  void join(Stream &other);

  // Hold the lock while submitting. Call `seal` before the work, and `count` after it.
  void lock() {
    mutex_.lock();
    submitting_.store(true, std::memory_order_relaxed);
  }
  void unlock() {
    submitting_.store(false, std::memory_order_relaxed);
    mutex_.unlock();
  }
  // Whether a thread is submitting, which for a pageable copy lasts until the copy's dependencies have ended.
  bool isSubmitting() const { return submitting_.load(std::memory_order_relaxed); }
  void seal() {
    if (pending_.load(std::memory_order_acquire))
      sealPending();
  }
  Ticket count() {
    // Only ticketForAll counts without the lock.
    if (isExposed())
      return ++submitted_;
    const Ticket ticket = submitted_.load(std::memory_order_relaxed) + 1;
    submitted_.store(ticket, std::memory_order_release);
    return ticket;
  }

private:
  friend Marker;

  void sealPending();
  void notePast(Ticket ticket);

  Device &device_;
  std::atomic<CUstream> native_;
  Owned<CUstream> owned_;
  std::mutex mutex_;
  std::atomic<Ticket> submitted_{0}, completed_{0};
  std::atomic<bool> exposed_{false}, submitting_{false};
  std::atomic<Marker *> pending_{nullptr};

  // Lets hasReached see progress on a stream that is never idle.
  std::mutex probeMutex_;
  EventPool::Lease probe_;
  Ticket probeTicket_ = 0;
};

// The end of one command. While that is the stream's last, the stream itself tells whether it is done, so
// the driver's event is recorded only if the marker still exists when another command follows.
// The stream must outlive it.
class Marker {
public:
  Marker() = default;
  Marker(const Marker &) = delete;
  ~Marker();

  // These two count the command. They need the stream's lock and its context.
  void place(Stream &stream);
  void placeTimed(Stream &stream);

  Stream *stream() const { return stream_; }
  bool isLast() const { return ticket_ == stream_->submitted(); }
  bool isKnownPast() const { return stream_->isKnownPast(ticket_); }

  // Both throw after a kernel fault. Neither is held up by later commands.
  bool hasPassed();
  void wait();

  // Makes later commands of `other` wait for this point.
  void holdBack(Stream &other);

  CUevent native();

private:
  friend Stream;

  enum class State : uint8_t { Pending, Recorded, PassedUnrecorded };

  State state() const { return state_.load(std::memory_order_acquire); }
  void leavePending();

  Stream *stream_ = nullptr;
  Ticket ticket_ = 0;
  std::atomic<State> state_{State::PassedUnrecorded};
  EventPool::Lease event_;
};

} // namespace urchin::cuda
