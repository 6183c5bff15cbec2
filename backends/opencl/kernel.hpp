// A cl_kernel. Arguments go straight to the driver; a record of them serves command buffers, and
// spares the driver those that do not change.
#pragma once

#include "backends/common/commands/replay.hpp"
#include "backends/common/kernel_arguments.hpp"
#include "backends/opencl/mem.hpp"
#include "backends/opencl/program.hpp"

namespace urchin::opencl {

// A checked launch, as clEnqueueNDRangeKernel takes it.
struct Geometry {
  NdRange range;
  bool driverChooses;

  const size_t *offset() const { return range.hasOffset() ? range.offset.data() : nullptr; }
  const size_t *local() const { return driverChooses ? nullptr : range.local.data(); }
};

class Kernel : public Object<Kernel, ur_kernel_handle_t> {
public:
  Kernel(Program &program, Native<cl_kernel> native);

  static KernelSnapshot snapshot(ur_kernel_handle_t handle);

  Program &program() const { return *program_; }
  cl_kernel native() const { return native_.get(); }
  const std::string &name() const { return name_; }
  uint32_t argumentCount() const { return arguments_.count(); }
  const KernelDemands &demands() const { return demands_; }

  // From now on the application may set arguments that are not recorded.
  void expose() { exposed_ = true; }

  // These check the index before the driver sees it, because Intel's CPU driver crashes on some.
  void setValue(uint32_t index, size_t size, const void *value);
  void setLocal(uint32_t index, size_t size);
  void setPointer(uint32_t index, const void *address);
  void setMem(uint32_t index, const Mem *mem);
  void setSampler(uint32_t index, Sampler &sampler);
  void setIndirectAccess(bool enabled);
  void setListsPointers();

  bool fitsAnyGroup(const Device &device) const;
  Geometry geometry(const Device &device, std::span<const size_t> offset, std::span<const size_t> global,
                    std::span<const size_t> local) const;

  // Call it before the driver takes the kernel for a launch.
  void prepare() {
    if (!exposed_)
      arguments_.requireAllSet();
    if (listsAllSvm_ || needsRenewal_)
      prepareForSvm();
  }

private:
  // What was found out about a pointer argument, and when.
  struct Pointer {
    uint64_t generation = 0;
    bool isPooled = false;
  };

  // Whether the driver has this argument already.
  [[gnu::always_inline]] bool holds(uint32_t index, KernelArguments::Kind kind, size_t size,
                                    const void *value) const {
    return index < arguments_.count() && arguments_.kind(index) == kind &&
           arguments_.bytes(index).size() == size &&
           std::memcmp(arguments_.bytes(index).data(), value, size) == 0 && !exposed_;
  }
  bool goesAsHostAddress(const void *address) const;
  void requireExactSize(uint32_t index, size_t size) const;
  void applyIndirectAccess();
  void noteChangeFrom(uint32_t index, KernelArguments::Kind kind);
  void passArguments();
  void prepareForSvm();

  const Ref<Program> program_;
  UsmDriver &usmDriver_;
  Native<cl_kernel> native_;
  const std::string name_;
  KernelDemands demands_;
  KernelArguments arguments_;
  std::vector<Pointer> pointers_;
  std::map<uint32_t, Ref<Sampler>> samplers_;
  size_t parameterLimit_ = 0, localBytes_ = 0;
  bool indirectAccess_ = false, listsPointers_ = false, listsAllSvm_ = false;
  std::atomic<bool> exposed_{false}, needsRenewal_{false};

  std::mutex svmMutex_;
  uint64_t svmGeneration_ = 0;
};

} // namespace urchin::opencl
