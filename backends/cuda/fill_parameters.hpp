// The parameter of the kernel in fill.ptx.
#pragma once

#include <cstddef>
#include <cstdint>

namespace urchin::cuda {

struct FillParameters {
  // The stored pattern repeats for this many bytes past its period.
  static constexpr size_t overhang = 20;

  uint64_t origin, width, pitch, height, period;
  // The distance between two 16-byte cells of one thread.
  uint64_t stride;
  // The pattern's address on the device, or 0 if it is `inlinePattern`.
  uint64_t pattern;
  std::byte inlinePattern[280];
};
static_assert(sizeof(FillParameters) == 336);

} // namespace urchin::cuda
