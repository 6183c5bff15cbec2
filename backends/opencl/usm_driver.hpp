// One context's USM calls, on Intel's extension or else on shared virtual memory (SVM).
#pragma once

#include "backends/common/fill.hpp"
#include "backends/common/memory/driver.hpp"
#include "backends/opencl/device.hpp"

#include <mutex>

namespace urchin::opencl {

class Context;

class UsmDriver final : public MemoryDriver {
public:
  // OpenCL fills with aligned powers of two up to its largest type.
  static constexpr size_t largestType = 128;

  explicit UsmDriver(Context &context);

  bool isIntel() const { return isIntel_; }
  bool isAvailable() const { return isIntel_ || svm_ != 0; }

  // Whether the pools' memory may be given to a kernel as plain host addresses. That spares the driver
  // noting which commands use it, which the pools know themselves.
  bool takesHostAddresses() const { return takesHostAddresses_; }

  void *allocate(const Placement &placement, size_t size, size_t alignment) override;
  void free(const Placement &placement, void *memory, size_t size) noexcept override;
  size_t naturalAlignment() const override { return largestType; }
  bool subdivides(const Placement &placement) const override;
  size_t maxAllocation(const Placement &placement) override;
  std::unique_ptr<Fence> workInFlight() override;
  void upload(const Placement &placement, void *to, const void *from, size_t size) override;

  void copy(const Link &link, void *to, const void *from, size_t size) const;
  void fill(const Link &link, void *to, std::span<const std::byte> pattern, size_t size) const;
  void setArgument(cl_kernel kernel, cl_uint index, const void *address) const {
    requireAvailable();
    (isIntel_ ? extensions_.clSetKernelArgMemPointerINTEL : cl().clSetKernelArgSVMPointer)(kernel, index,
                                                                                           address);
  }

  // The driver's allocations, which the pools divide up. `generation` changes whenever they do.
  std::vector<void *> chunks();
  uint64_t generation() const { return generation_.load(std::memory_order_acquire); }

private:
  void *allocateIntel(const Placement &placement, size_t size, cl_uint alignment) const;
  void *allocateSvm(const Placement &placement, size_t size, cl_uint alignment) const;
  void requireAvailable() const {
    if (!isAvailable())
      fail(
          UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
          "USM needs cl_intel_unified_shared_memory or shared virtual memory on every device of the context");
  }

  Context &context_;
  const Extensions &extensions_;
  bool isIntel_ = true, takesHostAddresses_ = false;
  cl_device_svm_capabilities svm_ = ~cl_device_svm_capabilities{0};
  size_t maxAllocation_ = SIZE_MAX;

  std::mutex mutex_;
  std::vector<void *> chunks_;
  std::atomic<uint64_t> generation_{0};
};

} // namespace urchin::opencl
