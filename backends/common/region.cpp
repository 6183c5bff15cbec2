#include "backends/common/region.hpp"

#include "backends/common/error.hpp"

#include <cstring>

namespace urchin {
namespace {

size_t multiplyAdd(size_t count, size_t pitch, size_t start) {
  size_t result = 0;
  if (__builtin_mul_overflow(count, pitch, &result) || __builtin_add_overflow(result, start, &result))
    fail(UR_RESULT_ERROR_INVALID_SIZE, "the region ends past the largest address");
  return result;
}

Region stridedRegion(ur_rect_offset_t origin, Extent extent, Pitch pitch) {
  if (extent.width == 0 || extent.height == 0 || extent.depth == 0)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "the region of ", extent.width, " x ", extent.height, " x ",
         extent.depth, " bytes is empty");
  if (pitch.row < extent.width)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "the row pitch ", pitch.row, " is less than the width ", extent.width);
  const size_t sliceSize = multiplyAdd(extent.height, pitch.row, 0);
  if (pitch.slice == 0)
    pitch.slice = sliceSize;
  if (pitch.slice < sliceSize)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "the slice pitch ", pitch.slice, " is less than the ", sliceSize,
         " bytes of a slice");
  const Region region{multiplyAdd(origin.z, pitch.slice, multiplyAdd(origin.y, pitch.row, origin.x)), extent,
                      pitch};
  region.end();
  return region;
}

} // namespace

Region Region::linear(size_t offset, size_t size) {
  const Region region{offset, {size}, {size, size}};
  region.end();
  return region;
}

Region Region::rows(size_t pitch, size_t width, size_t height) {
  return width == 0 ? Region{} : stridedRegion({}, {width, height}, {pitch});
}

Region Region::box(ur_rect_offset_t origin, ur_rect_region_t extent, size_t rowPitch, size_t slicePitch) {
  return stridedRegion(origin, {extent.width, extent.height, extent.depth},
                       {rowPitch != 0 ? rowPitch : extent.width, slicePitch});
}

size_t Region::end() const {
  const size_t lastRow =
      multiplyAdd(extent.depth - 1, pitch.slice, multiplyAdd(extent.height - 1, pitch.row, offset));
  return multiplyAdd(1, extent.width, lastRow);
}

void Region::requireWithin(size_t capacity) const {
  if (end() > capacity)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "bytes ", offset, " to ", end(), " do not fit in a buffer of ",
         capacity, " bytes");
}

Copy Copy::linear(void *to, const void *from, size_t size) {
  return {
      static_cast<std::byte *>(to), static_cast<const std::byte *>(from), {size}, {size, size}, {size, size}};
}

Copy Copy::between(void *toBase, const Region &to, const void *fromBase, const Region &from) {
  Copy copy{static_cast<std::byte *>(toBase) + to.offset,
            static_cast<const std::byte *>(fromBase) + from.offset, to.extent, to.pitch, from.pitch};
  Extent &extent = copy.extent;
  const auto tightenSlices = [&] {
    copy.toPitch.slice = copy.toPitch.row * extent.height;
    copy.fromPitch.slice = copy.fromPitch.row * extent.height;
  };
  const auto mergeRows = [&] {
    if (extent.height == 1 || (copy.toPitch.row == extent.width && copy.fromPitch.row == extent.width)) {
      // What were slices are now rows.
      extent = {extent.width * extent.height, extent.depth};
      copy.toPitch.row = copy.toPitch.slice;
      copy.fromPitch.row = copy.fromPitch.slice;
      tightenSlices();
    }
  };
  mergeRows();
  mergeRows();
  if (extent.depth == 1 || (copy.toPitch.slice == copy.toPitch.row * extent.height &&
                            copy.fromPitch.slice == copy.fromPitch.row * extent.height)) {
    extent = {extent.width, extent.height * extent.depth};
    tightenSlices();
  }
  return copy.isLinear() ? linear(copy.to, copy.from, extent.width) : copy;
}

void Copy::runOnHost() const {
  forEachRow(
      [](std::byte *toRow, const std::byte *fromRow, size_t width) { std::memmove(toRow, fromRow, width); });
}

} // namespace urchin
