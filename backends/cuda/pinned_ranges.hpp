// The application's own memory that urUSMImportExp has pinned.
#pragma once

#include "backends/common/region.hpp"

#include <atomic>
#include <map>
#include <mutex>

namespace urchin::cuda {

// The functions that change it need a current context.
class PinnedRanges {
public:
  // Pinning is a hint, so memory that the driver refuses just stays pageable.
  void pin(void *memory, size_t size);
  void unpin(void *memory);
  void clear();
  bool startsAt(const void *memory);
  bool empty() const { return empty_.load(std::memory_order_acquire); }

  // The driver refuses a copy that is only partly in pinned memory. Calls `copyPiece` with parts that are
  // not.
  template <typename CopyPiece>
  void split(const Copy &copy, CopyPiece &&copyPiece) {
    if (empty() || !straddles(copy))
      return copyPiece(copy);
    copy.forEachRow([&](std::byte *to, const std::byte *from, size_t width) {
      for (size_t done = 0, size = 0; done < width; done += size) {
        size = untilEdge(to + done, untilEdge(from + done, width - done));
        copyPiece(Copy::linear(to + done, from + done, size));
      }
    });
  }

private:
  bool straddles(const Copy &copy);
  // How many of `size` bytes at `address` come before the start or the end of a pinned range.
  size_t untilEdge(const std::byte *address, size_t size);

  std::mutex mutex_;
  std::map<const std::byte *, size_t> sizes_;
  std::atomic<bool> empty_{true};
};

} // namespace urchin::cuda
