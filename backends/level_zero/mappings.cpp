#include "backends/level_zero/mappings.hpp"

namespace urchin::level_zero {

Mappings::~Mappings() {
  for (const auto &[start, mapping] : byStart_)
    ze().zeVirtualMemUnmap(context_, start, mapping.end - start);
}

void Mappings::map(const void *start, size_t size, const Owned<ze_physical_mem_handle_t> &memory,
                   size_t offset, ze_memory_access_attribute_t access) {
  const auto *first = static_cast<const std::byte *>(start);
  const std::lock_guard lock(mutex_);
  ZE_CALL(zeVirtualMemMap, context_, start, size, memory.get(), offset, access);
  byStart_[first] = {first + size, memory};
}

void Mappings::unmap(const void *start, size_t size) {
  const auto *first = static_cast<const std::byte *>(start);
  const std::lock_guard lock(mutex_);
  ZE_CALL(zeVirtualMemUnmap, context_, start, size);
  splitAt(first);
  splitAt(first + size);
  byStart_.erase(byStart_.lower_bound(first), byStart_.lower_bound(first + size));
}

void Mappings::splitAt(const std::byte *address) {
  const auto next = byStart_.lower_bound(address);
  if (next == byStart_.begin())
    return;
  if (Mapping &before = std::prev(next)->second; before.end > address) {
    byStart_[address] = before;
    before.end = address;
  }
}

} // namespace urchin::level_zero
