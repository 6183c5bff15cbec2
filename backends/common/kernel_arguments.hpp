// A kernel's arguments, for drivers that take them all at launch.
#pragma once

#include "backends/common/error.hpp"

#include <ur_api.h>

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

namespace urchin {

// What a command does to a buffer. `Write` may keep some of the old bytes, so it needs them too.
enum class Access : uint8_t { Read, Write };

struct BufferAccess {
  ur_mem_handle_t buffer;
  Access access;
  uint32_t argumentIndex = 0;
};

inline Access accessOf(const ur_kernel_arg_mem_obj_properties_t *properties) {
  return properties && (properties->memoryAccess & UR_MEM_FLAG_READ_ONLY) ? Access::Read : Access::Write;
}

// Memory is allocated only when an argument changes its size. Copying it takes a snapshot. It has no
// lock, and does not retain buffers. Setters fail with INVALID_KERNEL_ARGUMENT_INDEX or _SIZE, and then
// leave the old value in place.
class KernelArguments {
public:
  enum class Kind : uint8_t { Unset, Value, Pointer, Buffer, Local };

  // `capacity` limits the sum of the sizes. Without `count`, there are as many as the last one set implies.
  explicit KernelArguments(size_t capacity, std::optional<uint32_t> count = std::nullopt);
  // For a kernel whose parameter sizes are known: any other size is refused.
  KernelArguments(size_t capacity, std::span<const uint32_t> parameterSizes);
  KernelArguments(const KernelArguments &other);
  KernelArguments &operator=(const KernelArguments &other);

  void setValue(uint32_t index, size_t size, const void *value) { store(index, Kind::Value, size, value); }
  void setPointer(uint32_t index, const void *address) {
    store(index, Kind::Pointer, sizeof address, &address);
  }
  // The argument's bytes are `address`. `buffer` may be null.
  void setBuffer(uint32_t index, ur_mem_handle_t buffer, Access access, const void *address);
  // The argument's bytes are a uint32_t offset, which layOutLocals writes.
  void setLocal(uint32_t index, size_t size);

  // Fails with INVALID_KERNEL_ARGS, naming the first argument that is not set.
  void requireAllSet() const {
    if (unset_ != 0)
      failUnset();
  }

  // Places local arguments after `reserved` bytes of work-group memory, in index order, each aligned to its
  // size or to 128 if that is less, and returns the total. Writes only if something changed.
  size_t layOutLocals(size_t reserved = 0) {
    return reserved == localReserved_ ? localTotal_ : placeLocals(reserved);
  }

  // Changes whenever an argument changes its kind or a size, so that a backend can keep what follows from
  // those.
  uint32_t layoutVersion() const { return layoutVersion_; }

  uint32_t count() const { return static_cast<uint32_t>(slots_.size()); }
  // Fails if the kernel is known to lack this argument.
  void requireIndex(uint32_t index) const {
    if (countKnown_ && index >= count()) [[unlikely]]
      fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, "there is no argument ", index, ": the kernel has ",
           count());
  }
  Kind kind(uint32_t index) const { return slots_[index].kind; }
  size_t localSize(uint32_t index) const { return slots_[index].localSize; }
  // Aligned to the largest power of two that divides the size, up to 128.
  std::span<std::byte> bytes(uint32_t index) const {
    return {static_cast<std::byte *>(addresses_[index]), slots_[index].size};
  }

  // The address of each argument's bytes, as cuLaunchKernel takes them, then one spare entry for the
  // backend to set, such as to a global offset.
  void **addresses() { return addresses_.data(); }

  // The buffer arguments that are not null.
  std::span<const BufferAccess> buffers() const { return buffers_; }

private:
  struct Slot {
    Kind kind = Kind::Unset;
    uint32_t size = 0, offset = 0;
    size_t localSize = 0;
  };
  struct alignas(128) Line {
    std::byte bytes[128];
  };
  static constexpr size_t stale = SIZE_MAX;

  void store(uint32_t index, Kind kind, size_t size, const void *value) {
    if (index >= slots_.size() || slots_[index].kind != kind || slots_[index].size != size)
      reshape(index, kind, size);
    std::memcpy(addresses_[index], value, size);
  }
  void reshape(uint32_t index, Kind kind, size_t size);
  void repack(std::vector<Slot> slots);
  void forgetBuffer(uint32_t index);
  void pointAtStorage();
  size_t placeLocals(size_t reserved);
  [[noreturn]] void failUnset() const;

  size_t capacity_;
  bool countKnown_ = false, sizesKnown_ = false;
  uint32_t unset_ = 0, layoutVersion_ = 0;
  size_t localReserved_ = 0, localTotal_ = 0;
  std::vector<Slot> slots_;
  std::vector<Line> storage_;
  std::vector<void *> addresses_;
  std::vector<BufferAccess> buffers_;
};

namespace shared {

// These need `KernelArguments &Kernel::arguments()`.
template <typename Kernel>
void kernelSetArgValue(Kernel &kernel, uint32_t index, size_t size, const ur_kernel_arg_value_properties_t *,
                       const void *value) {
  kernel.arguments().setValue(index, size, value);
}

template <typename Kernel>
void kernelSetArgPointer(Kernel &kernel, uint32_t index, const ur_kernel_arg_pointer_properties_t *,
                         const void *address) {
  kernel.arguments().setPointer(index, address);
}

template <typename Kernel>
void kernelSetArgLocal(Kernel &kernel, uint32_t index, size_t size,
                       const ur_kernel_arg_local_properties_t *) {
  kernel.arguments().setLocal(index, size);
}

} // namespace shared
} // namespace urchin
