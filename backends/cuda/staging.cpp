#include "backends/cuda/staging.hpp"

#include "backends/common/log.hpp"
#include "backends/cuda/device.hpp"
#include "backends/cuda/location.hpp"

#include <algorithm>
#include <bit>
#include <condition_variable>
#include <cstring>
#include <sched.h>
#include <thread>

namespace urchin::cuda {
namespace {

constexpr size_t smallestChunk = size_t{512} << 10, largestChunk = size_t{2} << 20, maxStagers = 12;

// Pinning the buffers takes about as long as staging saves on this much.
constexpr size_t worthStarting = size_t{64} << 20;

size_t stagerCount() {
  cpu_set_t cores;
  const int count = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
  return std::min(static_cast<size_t>(count), maxStagers);
}

} // namespace

// One copy, whose chunks the threads take in turn.
struct StagedCopy {
  Copy whole;
  bool toDevice;
  // Large chunks cost fewer driver calls, and small ones get the bus busy sooner.
  size_t chunkSize = std::clamp(std::bit_floor(whole.extent.width / 16), smallestChunk, largestChunk);
  std::atomic<size_t> taken{0};

  // Empty when none is left.
  Copy nextChunk() {
    const size_t offset = std::min(taken.fetch_add(chunkSize), whole.extent.width);
    return Copy::linear(whole.to + offset, whole.from + offset,
                        std::min(chunkSize, whole.extent.width - offset));
  }
};

// One thread's two pinned buffers: the core works on one while the bus works on the other.
class Stager {
public:
  Stager() : stream_(createStream()), crossed_{createEvent(), createEvent()} {
    void *memory = nullptr;
    driver().cuMemHostAlloc(&memory, 2 * largestChunk, 0);
    memory_.reset(static_cast<std::byte *>(memory));
  }

  void work(StagedCopy &copy) {
    try {
      copy.toDevice ? upload(copy) : download(copy);
      driver().cuStreamSynchronize(stream_.get());
    } catch (...) {
      // No transfer may outlive the call.
      driver().cuStreamSynchronize.attempt(stream_.get());
      throw;
    }
  }

private:
  struct FreeHost {
    void operator()(std::byte *memory) const { driver().cuMemFreeHost.attempt(memory); }
  };

  std::byte *buffer(size_t turn) const { return memory_.get() + turn % 2 * largestChunk; }
  void awaitBus(size_t turn) const { driver().cuEventSynchronize(crossed_[turn % 2].get()); }

  void startBus(size_t turn, void *to, const void *from, size_t size) const {
    driver().cuMemcpyAsync(deviceAddress(to), deviceAddress(from), size, stream_.get());
    driver().cuEventRecord(crossed_[turn % 2].get(), stream_.get());
  }

  void upload(StagedCopy &copy) const {
    for (size_t turn = 0;; ++turn) {
      const Copy chunk = copy.nextChunk();
      if (chunk.extent.width == 0)
        return;
      if (turn >= 2)
        awaitBus(turn);
      std::memcpy(buffer(turn), chunk.from, chunk.extent.width);
      startBus(turn, chunk.to, buffer(turn), chunk.extent.width);
    }
  }

  void download(StagedCopy &copy) const {
    Copy arriving;
    size_t turn = 0;
    do {
      const Copy chunk = copy.nextChunk();
      if (chunk.extent.width != 0)
        startBus(turn, buffer(turn), chunk.from, chunk.extent.width);
      ++turn;
      if (arriving.extent.width != 0) {
        awaitBus(turn);
        std::memcpy(arriving.to, buffer(turn), arriving.extent.width);
      }
      arriving = chunk;
    } while (arriving.extent.width != 0);
  }

  Owned<CUstream> stream_;
  Owned<CUevent> crossed_[2];
  std::unique_ptr<std::byte, FreeHost> memory_;
};

// The calling thread works too, with the first stager.
class Staging::Crew {
public:
  explicit Crew(CUcontext context) : context_(context), stagers_(stagerCount()) {
    try {
      for (size_t index = 1; index < stagers_.size(); ++index)
        std::thread(&Crew::serve, this, std::ref(stagers_[index])).detach();
    } catch (const std::system_error &error) {
      logInfo("large copies use fewer threads: ", error.what());
    }
  }

  void run(StagedCopy &copy) {
    std::unique_lock lock(mutex_);
    copy_ = &copy;
    ++round_;
    posted_.notify_all();
    help(lock, stagers_[0]);
    // A thread that wakes only now finds nothing to join.
    copy_ = nullptr;
    left_.wait(lock, [this] { return helping_ == 0; });
    if (failure_)
      std::rethrow_exception(std::exchange(failure_, nullptr));
  }

private:
  void serve(Stager &stager) {
    std::unique_lock lock(mutex_);
    for (uint64_t served = 0;;) {
      posted_.wait(lock, [&] { return copy_ && round_ != served; });
      served = round_;
      help(lock, stager);
    }
  }

  void help(std::unique_lock<std::mutex> &lock, Stager &stager) {
    StagedCopy &copy = *copy_;
    std::exception_ptr failure;
    ++helping_;
    lock.unlock();
    try {
      const Current current(context_);
      stager.work(copy);
    } catch (...) {
      failure = std::current_exception();
    }
    lock.lock();
    if (failure)
      failure_ = std::move(failure);
    if (--helping_ == 0)
      left_.notify_one();
  }

  const CUcontext context_;
  std::vector<Stager> stagers_;
  std::mutex mutex_;
  std::condition_variable posted_, left_;
  StagedCopy *copy_ = nullptr;
  uint64_t round_ = 0;
  size_t helping_ = 0;
  std::exception_ptr failure_;
};

Staging::Staging() = default;
Staging::~Staging() = default;

bool Staging::crossesTheBus(const Copy &copy, const Device &device) {
  const Location to = locate(copy.to), from = locate(copy.from);
  return (from.isPageable() && to.isOn(device)) || (to.isPageable() && from.isOn(device));
}

bool Staging::tryCopy(const Copy &copy, Device &device) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  if (!lock || (!crew_ && (offered_ += copy.extent.width) < worthStarting))
    return false;
  try {
    if (!crew_)
      crew_ = std::make_unique<Crew>(device.context());
  } catch (const Error &error) {
    logInfo("a large copy is left to the driver: ", error.what());
    offered_ = 0;
    return false;
  }
  StagedCopy staged{copy, locate(copy.from).isPageable()};
  crew_->run(staged);
  return true;
}

} // namespace urchin::cuda
