// A context: its streams, its memory, and the objects that wait for its work to end before they are
// destroyed.
#pragma once

#include "backends/common/deleters.hpp"
#include "backends/common/memory/usm.hpp"
#include "backends/level_zero/mappings.hpp"
#include "backends/level_zero/stream.hpp"

namespace urchin::level_zero {

class Mem;

class Context final : public Object<Context, ur_context_handle_t>, public MemoryDriver {
public:
  Context(std::vector<Device *> devices, Owned<ze_context_handle_t> native);
  ~Context();

  ze_context_handle_t native() const { return native_.get(); }
  const std::vector<Device *> &devices() const { return devices_; }
  size_t indexOf(const Device &device) const { return device.indexIn(devices_, "context"); }
  SignalPool &signals() { return signals_; }
  Usm &usm() { return usm_; }
  Mappings &mappings() { return mappings_; }
  ContextDeleters &deleters() { return deleters_; }

  // A stream that nothing else uses. Once the caller drops it and its work has ended, it may be used again.
  std::shared_ptr<Stream> openStream(const Stream::Options &options);
  void addStream(const std::shared_ptr<Stream> &stream);

  // One signal for each stream that may have unfinished work.
  std::vector<SignalRef> tails();

  // Level Zero forbids destroying what a command still uses. This drops `object` after the work in flight.
  void retire(std::shared_ptr<void> object) noexcept;
  // Destroys the retired objects and the spare streams whose work has ended.
  void collect() noexcept;
  // Waits for all work, and then collects.
  void drain() noexcept;

  // The device whose memory holds `address`, or null for the host's.
  Device *ownerOf(const void *address) const;
  // The same, but null also if the commands of `device` can use the address.
  Device *ownerOutOfReach(const Device &device, const void *address) const;

  // A driver ties a kernel's pointer to the allocation that it is in when it is set. So a pointer must be set
  // again after this has changed, even if it has not.
  uint64_t memoryEpoch() { return exposed_ ? ++memoryEpoch_ : memoryEpoch_.load(); }
  void noteFreedMemory() { ++memoryEpoch_; }
  // The application has the native context, and may free memory unseen.
  void expose() { exposed_ = true; }

  // Pooled memory cannot be recognised by asking the driver, so exported buffers are listed here.
  void noteExport(const void *address, Mem &buffer);
  void forgetExports(const Mem &buffer);
  Mem *findExport(const void *address);

  void *allocate(const Placement &placement, size_t size, size_t alignment) override;
  void free(const Placement &placement, void *memory, size_t size) noexcept override;
  size_t maxAllocation(const Placement &placement) override;
  bool subdivides(const Placement &placement) const override;
  std::unique_ptr<Fence> workInFlight() override;
  void upload(const Placement &placement, void *to, const void *from, size_t size) override;

private:
  // Makes device memory of `owner` resident wherever a kernel of this context may follow a pointer to it.
  ze_result_t makeResident(const Device &owner, void *memory, size_t size) const;

  struct Retired {
    std::shared_ptr<void> object;
    std::unique_ptr<Fence> fence;
  };

  const std::vector<Device *> devices_;
  const Owned<ze_context_handle_t> native_;
  bool allPeers_ = true;
  std::atomic<bool> exposed_ = false;
  std::atomic<uint64_t> memoryEpoch_ = 0;
  ContextDeleters deleters_;
  SignalPool signals_;
  Mappings mappings_;

  std::mutex mutex_;
  std::map<const void *, Mem *> exports_;
  std::vector<std::shared_ptr<void>> keptToTheEnd_;
  std::deque<Retired> retired_;
  std::vector<std::shared_ptr<Stream>> streams_;
  Usm usm_;
};

// Pinned host memory that the commands submitted during its lifetime may use.
class Staging {
public:
  Staging(Context &context, size_t size)
      : usm_(context.usm()), memory_(usm_.allocateInternal({UR_USM_TYPE_HOST}, size)) {}
  Staging(const Staging &) = delete;
  ~Staging() { usm_.freeInternal(memory_); }

  void *get() const { return memory_; }

private:
  Usm &usm_;
  void *memory_;
};

} // namespace urchin::level_zero
