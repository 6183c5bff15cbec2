// Commands that copy, fill or advise on memory.
#include "tests/level_zero/driver/entry.hpp"
#include "tests/level_zero/driver/lists.hpp"
#include "tests/level_zero/driver/memory.hpp"

#include <bit>

namespace urchin::ze_test {
namespace {

void appendCopy(List &list, void *to, const void *from, size_t size, ze_event_handle_t signal,
                uint32_t waitCount, ze_event_handle_t *waits) {
  require(size != 0, "the copy is empty");
  Command command{[=] { std::memmove(to, from, size); }};
  useMemory(list, command, to, size);
  useMemory(list, command, from, size);
  append(list, std::move(command), signal, waitCount, waits);
}

void appendFill(List &list, void *to, const void *patternBytes, size_t patternSize, size_t size,
                ze_event_handle_t signal, uint32_t waitCount, ze_event_handle_t *waits) {
  require(std::has_single_bit(patternSize) && patternSize <= maxFillPattern, "a pattern of ", patternSize,
          " bytes is not a power of two up to ", maxFillPattern);
  // The API leaves this open, and engines that store whole patterns need it.
  require(size != 0 && size % patternSize == 0 && reinterpret_cast<uintptr_t>(to) % patternSize == 0,
          "the range is empty, or not aligned to the pattern");
  const std::string pattern(static_cast<const char *>(patternBytes), patternSize);
  Command command{[=] {
    std::memcpy(to, pattern.data(), patternSize);
    for (size_t done = patternSize; done < size; done *= 2)
      std::memcpy(static_cast<char *>(to) + done, to, std::min(done, size - done));
  }};
  require(useMemory(list, command, to, size), to, " is not memory of this context");
  append(list, std::move(command), signal, waitCount, waits);
}

// One side of a rectangular copy.
struct Rows {
  ze_copy_region_t region;
  size_t pitch, slicePitch;

  size_t offset(size_t row, size_t slice) const {
    return region.originX + (region.originY + row) * pitch + (region.originZ + slice) * slicePitch;
  }
};

void appendCopyRegion(List &list, void *to, const ze_copy_region_t &toRegion, uint32_t toPitch,
                      uint32_t toSlicePitch, const void *from, const ze_copy_region_t &fromRegion,
                      uint32_t fromPitch, uint32_t fromSlicePitch, ze_event_handle_t signal,
                      uint32_t waitCount, ze_event_handle_t *waits) {
  const size_t width = toRegion.width, height = toRegion.height, depth = std::max(toRegion.depth, 1u);
  require(width == fromRegion.width && height == fromRegion.height && toRegion.depth == fromRegion.depth,
          "the regions differ in size");
  require(width != 0 && height != 0, "the regions are empty");
  require(toPitch >= width && fromPitch >= width, "a pitch is less than the width");
  const Rows target{toRegion, toPitch, toSlicePitch}, source{fromRegion, fromPitch, fromSlicePitch};
  Command command{[=] {
    for (size_t slice = 0; slice < depth; ++slice)
      for (size_t row = 0; row < height; ++row)
        std::memmove(static_cast<char *>(to) + target.offset(row, slice),
                     static_cast<const char *>(from) + source.offset(row, slice), width);
  }};
  useMemory(list, command, to, target.offset(height - 1, depth - 1) + width);
  useMemory(list, command, from, source.offset(height - 1, depth - 1) + width);
  append(list, std::move(command), signal, waitCount, waits);
}

void appendPrefetch(List &list, const void *start, size_t size) {
  Command command;
  require(useMemory(list, command, start, size) && findAllocation(start)->type == ZE_MEMORY_TYPE_SHARED,
          start, " is not shared memory of this context");
  append(list, std::move(command), nullptr, 0, nullptr);
}

void appendAdvice(List &list, Device &, const void *start, size_t size, ze_memory_advice_t) {
  appendPrefetch(list, start, size);
}

} // namespace

void bindTransfers(ze_dditable_t &tables) {
  ZE_BIND(CommandList, AppendMemoryCopy, appendCopy);
  ZE_BIND(CommandList, AppendMemoryFill, appendFill);
  ZE_BIND(CommandList, AppendMemoryCopyRegion, appendCopyRegion);
  ZE_BIND(CommandList, AppendMemoryPrefetch, appendPrefetch);
  ZE_BIND(CommandList, AppendMemAdvise, appendAdvice);
}

} // namespace urchin::ze_test
