// A context: some devices, their memory, and the streams that may be using it.
#pragma once

#include "backends/common/deleters.hpp"
#include "backends/common/memory/usm.hpp"
#include "backends/cuda/pinned_ranges.hpp"
#include "backends/cuda/stream.hpp"

namespace urchin::cuda {

class Context final : public Object<Context, ur_context_handle_t>, private MemoryDriver {
public:
  explicit Context(std::span<const ur_device_handle_t> devices);
  ~Context();

  Usm &usm() { return usm_; }
  ContextDeleters &deleters() { return deleters_; }
  PinnedRanges &pinned() { return pinned_; }
  Device &firstDevice() const { return first_; }
  // Memory that the application got from the driver itself, or mapped, counts as USM too.
  std::optional<Allocation> findForeign(const void *address);

  // The context keeps a stream until its queue is gone and its work has ended.
  void watch(std::shared_ptr<Stream> stream);
  void forget(const Stream &stream) noexcept;

  // Destroys `resource` once the work that is in flight now has ended.
  void retire(std::shared_ptr<void> resource) noexcept;
  void collectRetired() noexcept;

  std::unique_ptr<Fence> workInFlight() override;

private:
  struct Watched {
    std::shared_ptr<Stream> stream;
    bool orphaned = false;
  };
  struct Retired {
    std::unique_ptr<Fence> fence;
    std::shared_ptr<void> resource;
  };

  void *allocate(const Placement &placement, size_t size, size_t alignment) override;
  void free(const Placement &placement, void *memory, size_t size) noexcept override;
  size_t maxAllocation(const Placement &placement) override;
  void upload(const Placement &placement, void *to, const void *from, size_t size) override;

  Device &deviceOf(const Placement &placement) const {
    return placement.device ? as<Device>(placement.device) : first_;
  }
  void *allocateChunk(const Placement &placement, size_t size);
  bool isPinnedHost(const Placement &placement) const;
  void dropEndedOrphans() noexcept;

  Device &first_;
  ContextDeleters deleters_;
  PinnedRanges pinned_;
  std::mutex mutex_;
  std::vector<Watched> streams_;
  std::deque<Retired> retired_;
  std::atomic<bool> hasRetired_{false};
  Usm usm_;
};

// Whether a pool of any context got `base` from the driver.
bool isPoolChunk(const void *base);

} // namespace urchin::cuda
