// What the spec's expressions compile to. No operation overflows or divides by zero.
#pragma once

#include <ur_api.h>

#include <cstdint>
#include <span>

namespace urchin::rule {

// True if a rule was broken.
struct Breach {
  ur_result_t result = UR_RESULT_SUCCESS;
  const char *text = nullptr;

  explicit operator bool() const { return result != UR_RESULT_SUCCESS; }
};

constexpr uint64_t add(uint64_t a, uint64_t b) { return a > UINT64_MAX - b ? UINT64_MAX : a + b; }
constexpr uint64_t subtract(uint64_t a, uint64_t b) { return a > b ? a - b : 0; }
constexpr uint64_t multiply(uint64_t a, uint64_t b) {
  uint64_t product = 0;
  return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}
constexpr uint64_t divide(uint64_t a, uint64_t b) { return b == 0 ? 0 : a / b; }
constexpr uint64_t remainder(uint64_t a, uint64_t b) { return b == 0 ? 0 : a % b; }
constexpr uint64_t max(uint64_t a, uint64_t b) { return a > b ? a : b; }
constexpr uint64_t min(uint64_t a, uint64_t b) { return a < b ? a : b; }
constexpr bool fits(uint64_t offset, uint64_t size, uint64_t limit) {
  return offset <= limit && size <= limit - offset;
}
constexpr bool isPowerOfTwo(uint64_t value) { return value != 0 && (value & (value - 1)) == 0; }

// The offset just past the last byte of a box. A pitch of 0 means packed rows or slices.
constexpr uint64_t boxEnd(ur_rect_offset_t origin, ur_rect_region_t box, uint64_t rowPitch,
                          uint64_t slicePitch) {
  const uint64_t row = rowPitch != 0 ? rowPitch : box.width;
  const uint64_t slice = slicePitch != 0 ? slicePitch : multiply(row, box.height);
  const uint64_t lastRow = add(origin.y, subtract(box.height, 1));
  const uint64_t lastSlice = add(origin.z, subtract(box.depth, 1));
  return add(add(multiply(lastSlice, slice), multiply(lastRow, row)), add(origin.x, box.width));
}

template <typename Items, typename Test>
constexpr bool all(const Items &items, Test test) {
  for (const auto &item : items)
    if (!test(item))
      return false;
  return true;
}

template <typename Items, typename Test>
constexpr bool any(const Items &items, Test test) {
  return !all(items, [&](const auto &item) { return !test(item); });
}

template <typename Test>
constexpr bool allIndex(uint64_t count, Test test) {
  for (uint64_t index = 0; index < count; ++index)
    if (!test(index))
      return false;
  return true;
}

template <typename Test>
constexpr bool anyIndex(uint64_t count, Test test) {
  return !allIndex(count, [&](uint64_t index) { return !test(index); });
}

} // namespace urchin::rule
