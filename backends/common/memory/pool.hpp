// A caching allocator over a driver's memory.
#pragma once

#include "backends/common/memory/driver.hpp"

#include <cstdint>
#include <map>
#include <set>
#include <tuple>
#include <vector>

namespace urchin {

// Best fit over large chunks, with neighbours merged on free. It never touches the memory, so that may be a
// device's. The caller locks.
class MemoryPool {
public:
  struct Limits {
    // Larger allocations go straight to the driver and back.
    size_t maxPoolable = size_t{1} << 30;
    size_t minChunk = size_t{2} << 20;
    // Unused chunks go back to the driver while more than this is cached.
    size_t maxCached = size_t{1} << 30;
    // Allocations fail that would have more than this in use. 0 is no limit.
    size_t maxUsed = 0;
  };

  struct Statistics {
    size_t reserved = 0, reservedHigh = 0, used = 0, usedHigh = 0;
  };

  MemoryPool(MemoryDriver &driver, const Limits &limits) : limits(limits), driver_(driver) {}
  MemoryPool(const MemoryPool &) = delete;
  ~MemoryPool();

  // Serves `placement` from the application's own memory, and from now on never asks the driver.
  void adopt(const Placement &placement, void *memory, size_t size);

  // Null when memory is exhausted. `alignment` is a power of two, or 0.
  void *allocate(const Placement &placement, size_t size, size_t alignment);
  void free(void *memory) noexcept;
  size_t sizeOf(void *memory) const { return blocks_.at(reinterpret_cast<uintptr_t>(memory)).size; }

  // Gives unused chunks back until at most `bytesToKeep` are reserved.
  void trim(size_t bytesToKeep) noexcept;

  Limits limits;
  Statistics statistics;

private:
  // Large allocations get chunks of their own, so that no small one keeps such a chunk from the driver.
  struct Bin {
    Placement placement;
    bool large;
    bool subdivided = true;
    bool operator==(const Bin &) const = default;
  };
  struct Block {
    size_t size;
    uintptr_t chunk;
    uint32_t bin;
    bool used;
  };
  struct Chunk {
    size_t size;
    uint32_t bin;
    bool cacheable;
  };
  using Blocks = std::map<uintptr_t, Block>;
  // Bin, size, address: the first gap at or after a key is the best fit.
  using Gap = std::tuple<uint32_t, size_t, uintptr_t>;

  static Gap gapOf(Blocks::const_iterator block);
  Blocks::iterator carve(uint32_t bin, size_t size, size_t alignment);
  void mergeParked() noexcept;
  void merge(Blocks::iterator block) noexcept;
  uint32_t binFor(const Placement &placement, size_t size);
  Blocks::iterator takeGap(uint32_t bin, size_t size, size_t alignment);
  Blocks::iterator grow(uint32_t bin, size_t size, size_t alignment);
  Blocks::iterator addChunk(void *memory, const Chunk &chunk);
  Blocks::iterator split(Blocks::iterator block, size_t frontSize);
  void addGap(Blocks::const_iterator block);
  bool isWholeChunk(Blocks::const_iterator block) const;
  void releaseChunk(Blocks::iterator block) noexcept;

  MemoryDriver &driver_;
  bool adopted_ = false;
  std::vector<Bin> bins_;
  std::map<uintptr_t, Chunk> chunks_;
  Blocks blocks_;
  std::set<Gap> gaps_;
  // The block freed last, or the end. It is merged only when the next request turns out to be a different
  // one.
  Blocks::iterator parked_ = blocks_.end();
  // The nodes last taken out, so that a cycle of allocate and free needs no heap.
  Blocks::node_type spareBlock_;
  std::set<Gap>::node_type spareGap_;
};

} // namespace urchin
