// One description for every linear, 2D and rectangular transfer.
#pragma once

#include <ur_api.h>

#include <cstddef>

namespace urchin {

// Whether `size` bytes at `offset` lie inside `capacity` bytes, without overflow.
constexpr bool fits(size_t offset, size_t size, size_t capacity) {
  return offset <= capacity && size <= capacity - offset;
}

// For a `multiple` that is not 0, and a sum that cannot overflow.
constexpr size_t roundUp(size_t value, size_t multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

// `width` counts bytes, `height` rows and `depth` slices.
struct Extent {
  size_t width = 0, height = 1, depth = 1;

  size_t bytes() const { return width * height * depth; }
};

// The distance in bytes from one row to the next, and from one slice to the next.
struct Pitch {
  size_t row = 0, slice = 0;
};

// A box of bytes in some memory. The factories replace a pitch of 0 by the tightest one, and fail with
// INVALID_SIZE for rows or slices that overlap and for a box that ends past SIZE_MAX.
struct Region {
  size_t offset = 0;
  Extent extent;
  Pitch pitch;

  static Region linear(size_t offset, size_t size);
  static Region rows(size_t pitch, size_t width, size_t height);
  static Region box(ur_rect_offset_t origin, ur_rect_region_t extent, size_t rowPitch, size_t slicePitch);

  // The offset just past the last byte.
  size_t end() const;

  // Fails with INVALID_SIZE unless the region lies inside a buffer of `capacity` bytes.
  void requireWithin(size_t capacity) const;
};

// A copy between addresses, which may be a device's. Pitches are never 0 unless the width is.
struct Copy {
  std::byte *to = nullptr;
  const std::byte *from = nullptr;
  Extent extent;
  Pitch toPitch, fromPitch;

  static Copy linear(void *to, const void *from, size_t size);

  // Between regions of one extent. Rows and slices without a gap between them are merged.
  static Copy between(void *toBase, const Region &to, const void *fromBase, const Region &from);

  bool isLinear() const { return extent.height == 1 && extent.depth == 1; }

  // For a driver with 2D copies only.
  Copy slice(size_t z) const {
    return {to + z * toPitch.slice,
            from + z * fromPitch.slice,
            {extent.width, extent.height},
            toPitch,
            fromPitch};
  }

  // Calls `copyRow(to, from, width)`, for a driver with linear copies only.
  template <typename CopyRow>
  void forEachRow(CopyRow &&copyRow) const {
    for (size_t z = 0; z < extent.depth; ++z)
      for (size_t y = 0; y < extent.height; ++y)
        copyRow(to + z * toPitch.slice + y * toPitch.row, from + z * fromPitch.slice + y * fromPitch.row,
                extent.width);
  }

  // Does the copy at once, when the host can reach both sides.
  void runOnHost() const;
};

} // namespace urchin
