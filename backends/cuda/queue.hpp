// Queues. An in-order queue is one stream; an out-of-order queue spreads independent commands over several.
#pragma once

#include "backends/common/fill.hpp"
#include "backends/common/memory/residency.hpp"
#include "backends/cuda/context.hpp"

namespace urchin::cuda {

class Queue : public Object<Queue, ur_queue_handle_t> {
public:
  // Without `stream`, the queue makes its own.
  Queue(Context &context, Device &device, ur_queue_flags_t flags, std::shared_ptr<Stream> stream = nullptr);
  ~Queue();

  Context &context() const { return *context_; }
  Device &device() const { return device_; }
  ur_queue_flags_t flags() const { return flags_; }
  Stream &firstStream() const { return *lanes_[0].stream; }

  // What memory/transfers.hpp lowers every transfer to.
  void copy(const Copy &copy, const Submission &submission);
  void fill(const Fill &fill, const Submission &submission);
  void mark(const Submission &submission);

  // A mark that, with an empty wait list, waits for all earlier commands. Later ones wait for a barrier.
  void gather(const Submission &submission, bool isBarrier);

  // The stream for a command with these dependencies.
  Stream &streamFor(std::span<const ur_event_handle_t> waitList) {
    return inOrder_ ? firstStream() : chooseStream(waitList);
  }
  // Puts one of the queue's streams, which is locked and sealed, behind the latest barrier.
  void applyBarrier(Stream &stream) {
    if (hasBarrier_.load(std::memory_order_acquire))
      catchUp(stream);
  }

  void finish();
  bool isEmpty();

  // Events hold references too, but only the application's say how long a borrowed stream stays valid.
  void retainForApplication();
  void releaseForApplication();

private:
  struct Lane {
    std::shared_ptr<Stream> stream;
    bool behindBarrier = true;
  };
  // The driver has 8 hardware channels unless told otherwise, so many more streams would overlap no better.
  static constexpr size_t maxLanes = 16;

  std::span<Lane> lanes() { return {lanes_.data(), laneCount_.load(std::memory_order_acquire)}; }
  std::shared_ptr<Stream> makeStream() const;
  Lane &addLane(std::shared_ptr<Stream> stream);
  Lane &chooseLane(std::span<const ur_event_handle_t> waitList);
  Stream &chooseStream(std::span<const ur_event_handle_t> waitList);
  void catchUp(Stream &stream);

  const Ref<Context> context_;
  Device &device_;
  const ur_queue_flags_t flags_;
  const bool inOrder_;
  std::array<Lane, maxLanes> lanes_;
  std::atomic<size_t> laneCount_{0};
  std::atomic<uint32_t> applicationReferences_{1};

  // For out-of-order queues only.
  std::mutex mutex_, gatherMutex_;
  size_t nextLane_ = 0;
  EventPool::Lease barrier_;
  std::atomic<bool> hasBarrier_{false};
};

// Whether this thread is running the function of urEnqueueNativeCommandExp.
bool isInNativeCommand();

} // namespace urchin::cuda
