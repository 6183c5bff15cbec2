#include "backends/common/kernel_arguments.hpp"

#include "backends/common/error.hpp"
#include "backends/common/region.hpp"

#include <algorithm>
#include <bit>

namespace urchin {
namespace {

constexpr size_t maxArgumentAlignment = 128;

} // namespace

KernelArguments::KernelArguments(size_t capacity, std::optional<uint32_t> count)
    : capacity_(capacity), countKnown_(count.has_value()), unset_(count.value_or(0)) {
  repack(std::vector<Slot>(unset_));
}

KernelArguments::KernelArguments(size_t capacity, std::span<const uint32_t> parameterSizes)
    : capacity_(capacity), countKnown_(true), sizesKnown_(true),
      unset_(static_cast<uint32_t>(parameterSizes.size())) {
  std::vector<Slot> slots;
  for (const uint32_t size : parameterSizes)
    slots.push_back({.size = size});
  repack(std::move(slots));
}

KernelArguments::KernelArguments(const KernelArguments &other) { *this = other; }

KernelArguments &KernelArguments::operator=(const KernelArguments &other) {
  capacity_ = other.capacity_;
  countKnown_ = other.countKnown_;
  sizesKnown_ = other.sizesKnown_;
  unset_ = other.unset_;
  localReserved_ = other.localReserved_;
  localTotal_ = other.localTotal_;
  slots_ = other.slots_;
  storage_ = other.storage_;
  buffers_ = other.buffers_;
  pointAtStorage();
  return *this;
}

void KernelArguments::setBuffer(uint32_t index, ur_mem_handle_t buffer, Access access, const void *address) {
  store(index, Kind::Buffer, sizeof address, &address);
  forgetBuffer(index);
  if (buffer)
    buffers_.push_back({buffer, access, index});
}

void KernelArguments::setLocal(uint32_t index, size_t size) {
  if (size == 0 || size > UINT32_MAX)
    fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, "argument ", index, " cannot have ", size,
         " bytes of local memory");
  if (index >= slots_.size() || slots_[index].kind != Kind::Local)
    reshape(index, Kind::Local, sizeof(uint32_t));
  if (slots_[index].localSize != size) {
    slots_[index].localSize = size;
    ++layoutVersion_;
    localReserved_ = stale;
  }
}

void KernelArguments::forgetBuffer(uint32_t index) {
  std::erase_if(buffers_, [index](const BufferAccess &use) { return use.argumentIndex == index; });
}

void KernelArguments::reshape(uint32_t index, Kind kind, size_t size) {
  ++layoutVersion_;
  requireIndex(index);
  if (index >= capacity_)
    fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX, "there is no argument ", index,
         ": a kernel has at most ", capacity_);
  const size_t oldSize = index < count() ? slots_[index].size : 0;
  if (sizesKnown_ && size != oldSize)
    fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, "argument ", index, " has ", oldSize, " bytes, not ",
         size);
  if (size == 0)
    fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, "argument ", index, " cannot have 0 bytes");

  if (size != oldSize) {
    size_t total = 0;
    for (const Slot &slot : slots_)
      total += slot.size;
    if (!fits(total - oldSize, size, capacity_))
      fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, "with ", size, " bytes for argument ", index,
           ", the arguments are over the limit of ", capacity_, " bytes");
    const uint32_t oldCount = count();
    std::vector<Slot> slots = slots_;
    slots.resize(std::max(oldCount, index + 1));
    slots[index].size = static_cast<uint32_t>(size);
    repack(std::move(slots));
    unset_ += count() - oldCount;
  }

  Slot &slot = slots_[index];
  if (slot.kind == Kind::Unset)
    --unset_;
  if (slot.kind == Kind::Local)
    localReserved_ = stale;
  forgetBuffer(index);
  slot.kind = kind;
  slot.localSize = 0;
}

// Lays the storage out for `slots`, and keeps the bytes of each argument whose size stays.
void KernelArguments::repack(std::vector<Slot> slots) {
  size_t end = 0;
  for (Slot &slot : slots) {
    const size_t alignment = size_t{1} << std::countr_zero(slot.size | maxArgumentAlignment);
    slot.offset = static_cast<uint32_t>(roundUp(end, alignment));
    end = slot.offset + slot.size;
  }
  std::vector<Line> storage(end / sizeof(Line) + 1);
  for (size_t index = 0; index < slots_.size(); ++index)
    if (slots[index].size == slots_[index].size)
      std::memcpy(reinterpret_cast<std::byte *>(storage.data()) + slots[index].offset, addresses_[index],
                  slots[index].size);
  addresses_.reserve(slots.size() + 1);
  slots_ = std::move(slots);
  storage_ = std::move(storage);
  pointAtStorage();
}

void KernelArguments::pointAtStorage() {
  addresses_.assign(slots_.size() + 1, nullptr);
  for (size_t index = 0; index < slots_.size(); ++index)
    addresses_[index] = reinterpret_cast<std::byte *>(storage_.data()) + slots_[index].offset;
}

size_t KernelArguments::placeLocals(size_t reserved) {
  // No device has that much, so the caller refuses the launch.
  if (reserved > UINT32_MAX)
    return reserved;
  size_t end = reserved;
  for (size_t index = 0; index < slots_.size(); ++index) {
    if (slots_[index].kind != Kind::Local)
      continue;
    const size_t size = slots_[index].localSize;
    end = roundUp(end, std::min(size, maxArgumentAlignment));
    const auto offset = static_cast<uint32_t>(end);
    std::memcpy(addresses_[index], &offset, sizeof offset);
    end += size;
  }
  localReserved_ = reserved;
  return localTotal_ = end;
}

void KernelArguments::failUnset() const {
  const auto slot =
      std::find_if(slots_.begin(), slots_.end(), [](const Slot &s) { return s.kind == Kind::Unset; });
  fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGS, "argument ", slot - slots_.begin(), " of the kernel is not set");
}

} // namespace urchin
