#include "tests/cuda/double/kernels.hpp"

#include "backends/cuda/fill_parameters.hpp"

#include <atomic>
#include <cstring>

namespace cuda_double {
namespace {

template <typename Value>
Value argument(const Invocation &invocation, size_t index) {
  Value value;
  std::memcpy(&value, invocation.arguments.at(index).data(), sizeof value);
  return value;
}

uint32_t *words(const Invocation &invocation, size_t first, size_t count) {
  return reinterpret_cast<uint32_t *>(
      touch(invocation.device, argument<CUdeviceptr>(invocation, 0) + 4 * first, 4 * count));
}

void mix(const Invocation &invocation, size_t offset) {
  const size_t count = size_t{invocation.grid[0]} * invocation.group[0];
  if (uint32_t *data = words(invocation, offset, count))
    for (size_t index = 0; index < count; ++index)
      data[index] = data[index] * argument<uint32_t>(invocation, 1) + argument<uint32_t>(invocation, 2);
}

void shape(const Invocation &invocation) {
  const auto &[device, grid, group, localMemory, arguments] = invocation;
  const uint32_t seen[] = {grid[0],
                           grid[1],
                           grid[2],
                           group[0],
                           group[1],
                           group[2],
                           argument<uint32_t>(invocation, 1),
                           argument<uint32_t>(invocation, 2),
                           localMemory};
  if (uint32_t *out = words(invocation, 0, std::size(seen)))
    std::memcpy(out, seen, sizeof seen);
}

// Like the real one, each thread reads its 16 bytes once, so a wrong stride or grid gives wrong bytes.
void fill(const Invocation &invocation) {
  const auto fill = argument<urchin::cuda::FillParameters>(invocation, 0);
  const std::byte *pattern =
      fill.pattern ? touch(invocation.device, fill.pattern, fill.period + fill.overhang) : fill.inlinePattern;
  const size_t covered = std::min<size_t>(fill.stride, size_t{16} * invocation.grid[0] * invocation.group[0]);
  for (size_t row = 0; row < fill.height; ++row) {
    const size_t begin = fill.origin + row * fill.pitch, end = begin + fill.width;
    std::byte *const bytes = touch(invocation.device, begin, fill.width);
    for (size_t first = begin & ~size_t{127}, last = first + covered; bytes && pattern && first < last;
         first += 16) {
      const size_t phase = (first - begin + row * fill.width + 128 * fill.period) % fill.period;
      for (size_t cell = first; cell < end; cell += fill.stride)
        if (const size_t from = std::max(cell, begin), to = std::min(cell + 16, end); from < to)
          std::memcpy(bytes + (from - begin), pattern + phase + (from - cell), to - from);
    }
  }
}

} // namespace

bool runKernel(const std::string &name, const Invocation &invocation) {
  if (name == "gate") {
    uint32_t *const flag = words(invocation, 0, 1);
    return !flag || std::atomic_ref(*flag).load() != 0;
  }
  if (name == "mix" || name == "mix_with_offset")
    mix(invocation, name == "mix" ? 0 : argument<uint32_t>(invocation, 3));
  else if (name == "shape" || name == "boxed")
    shape(invocation);
  else if (name == "urchin_fill")
    fill(invocation);
  return true;
}

} // namespace cuda_double
