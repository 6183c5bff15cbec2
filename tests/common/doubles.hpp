// Test doubles for the backend below the common parts.
#pragma once

#include "backends/common/memory/driver.hpp"
#include "tests/common/support.hpp"

#include <map>

namespace urchin::test {

// The double's dispatch table knows these objects. Device 3 is a part of device 2.
inline const auto firstDevice = fakeHandle<ur_device_handle_t>(1),
                  secondDevice = fakeHandle<ur_device_handle_t>(2),
                  subDevice = fakeHandle<ur_device_handle_t>(3),
                  foreignDevice = fakeHandle<ur_device_handle_t>(4);
inline const auto theContext = fakeHandle<ur_context_handle_t>(5);
inline int contextReferences = 0;
// The table adds a '|' for each barrier.
inline std::string enqueued;

// Hands out addresses with no memory behind them, as a GPU's driver does.
class DriverDouble final : public MemoryDriver {
public:
  struct Chunk {
    size_t size;
    Placement placement;
  };
  struct Upload {
    void *to;
    Bytes bytes;
  };

  void *allocate(const Placement &placement, size_t size, size_t alignment) override {
    if (size > capacity - held())
      return nullptr;
    ++allocations;
    // No gap is left, so a pool that merged across chunks would show.
    const uintptr_t address = (next_ + alignment - 1) / alignment * alignment;
    next_ = address + size;
    chunks[address] = {size, placement};
    return reinterpret_cast<void *>(address);
  }

  void free(const Placement &placement, void *memory, size_t size) noexcept override {
    const auto chunk = chunks.extract(reinterpret_cast<uintptr_t>(memory));
    EXPECT_TRUE(chunk && chunk.mapped().size == size && chunk.mapped().placement == placement);
  }

  bool subdivides(const Placement &placement) const override { return placement.type != UR_USM_TYPE_SHARED; }
  size_t maxAllocation(const Placement &) override { return size_t{1} << 32; }
  std::unique_ptr<Fence> workInFlight() override {
    return busy ? std::make_unique<BusyFence>(busy) : nullptr;
  }

  void upload(const Placement &, void *to, const void *from, size_t size) override {
    const auto *bytes = static_cast<const std::byte *>(from);
    uploads.push_back({to, {bytes, bytes + size}});
  }

  size_t held() const {
    size_t total = 0;
    for (const auto &chunk : chunks)
      total += chunk.second.size;
    return total;
  }

  size_t capacity = SIZE_MAX, allocations = 0;
  bool busy = false;
  std::map<uintptr_t, Chunk> chunks;
  std::vector<Upload> uploads;

private:
  struct BusyFence final : Fence {
    explicit BusyFence(bool &busy) : busy(busy) {}
    bool passed() noexcept override { return !busy; }
    void wait() noexcept override { busy = false; }
    bool &busy;
  };

  uintptr_t next_ = 0x10100;
};

} // namespace urchin::test
