// Fills with a pattern of any size, on drivers that know only small, aligned powers of two.
#pragma once

#include "backends/common/region.hpp"

#include <span>
#include <vector>

namespace urchin {

// Repeats `pattern` over `height` rows of `width` bytes, and carries on in each row where the last one
// stopped. The pattern is the caller's memory: copy it if the work outlives the call.
struct Fill {
  std::byte *to = nullptr;
  size_t width = 0, height = 1, pitch = 0;
  std::span<const std::byte> pattern;

  // These fail with INVALID_SIZE unless the pattern divides the area. They cut the pattern to its shortest
  // period (eight zeros become one), and merge rows without a gap between them.
  static Fill linear(void *to, const void *pattern, size_t patternSize, size_t size);
  static Fill rows(void *to, size_t pitch, const void *pattern, size_t patternSize, size_t width,
                   size_t height);

  // Whether the pattern is a power of two of at most `maxPattern` bytes, and every row is aligned to it.
  bool isNative(size_t maxPattern) const;
};

// Any fill as a few copies, which must run in order. The first ones read `seed`, which is host memory and
// must outlive them; the others double what is already in place. None has a depth.
struct FillPlan {
  explicit FillPlan(const Fill &fill);
  FillPlan(FillPlan &&) = default;
  FillPlan &operator=(FillPlan &&) = default;

  bool readsSeed(const Copy &copy) const;

  std::vector<std::byte> seed;
  std::vector<Copy> copies;
};

} // namespace urchin
