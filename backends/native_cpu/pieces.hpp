// Divides the pieces of one command among the threads that run it.
#pragma once

#include <algorithm>
#include <atomic>
#include <utility>
#include <vector>

namespace urchin::native_cpu {

// Each thread starts on a share of its own, which is the same in every command of that size and so may still
// be in its cache. It then helps with the others' shares.
class Pieces {
public:
  struct Range {
    size_t first = 0, end = 0;
    explicit operator bool() const { return first != end; }
  };

  Pieces(size_t count, size_t threads)
      : count_(count), shares_(std::min(count, threads)), next_(shares_ > 1 ? shares_ : 0) {
    for (size_t share = 0; share < next_.size(); ++share)
      next_[share].store(startOf(share), std::memory_order_relaxed);
  }

  // At most this many threads may claim.
  size_t shares() const { return shares_; }

  // Takes half of what is left of a share, so that the threads finish together after few claims. Empty once
  // all pieces are taken.
  Range claim(size_t thread) {
    if (next_.empty())
      return {0, std::exchange(count_, 0)};
    for (size_t step = 0; step < shares_; ++step) {
      const size_t share = (thread + step) % shares_, end = startOf(share + 1);
      for (size_t first = next_[share].load(std::memory_order_relaxed); first != end;) {
        const size_t last = end - (end - first) / 2;
        if (next_[share].compare_exchange_weak(first, last, std::memory_order_relaxed))
          return {first, last};
      }
    }
    return {};
  }

private:
  size_t startOf(size_t share) const { return count_ / shares_ * share + std::min(share, count_ % shares_); }

  size_t count_;
  const size_t shares_;
  // Empty for a single share, which needs neither the heap nor an atomic.
  std::vector<std::atomic<size_t>> next_;
};

} // namespace urchin::native_cpu
