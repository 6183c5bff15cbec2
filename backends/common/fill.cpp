#include "backends/common/fill.hpp"

#include "backends/common/error.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>

namespace urchin {
namespace {

// A larger seed means fewer doublings, but a longer upload.
constexpr size_t preferredSeedSize = 4096;

std::span<const std::byte> shortestPeriod(std::span<const std::byte> pattern) {
  for (size_t period = 1; period <= pattern.size() / 2; ++period)
    if (pattern.size() % period == 0 &&
        std::memcmp(pattern.data(), pattern.data() + period, pattern.size() - period) == 0)
      return pattern.first(period);
  return pattern;
}

} // namespace

Fill Fill::linear(void *to, const void *pattern, size_t patternSize, size_t size) {
  return rows(to, size, pattern, patternSize, size, 1);
}

Fill Fill::rows(void *to, size_t pitch, const void *pattern, size_t patternSize, size_t width,
                size_t height) {
  const size_t area = Region::rows(pitch, width, height).extent.bytes();
  if (area == 0 || patternSize == 0 || area % patternSize != 0)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "a pattern of ", patternSize, " bytes cannot fill ", area, " bytes");
  const auto period = shortestPeriod({static_cast<const std::byte *>(pattern), patternSize});
  if (pitch == width || height == 1)
    return {static_cast<std::byte *>(to), area, 1, area, period};
  return {static_cast<std::byte *>(to), width, height, pitch, period};
}

bool Fill::isNative(size_t maxPattern) const {
  const size_t size = pattern.size();
  return std::has_single_bit(size) && size <= maxPattern &&
         (reinterpret_cast<uintptr_t>(to) | width | pitch) % size == 0;
}

FillPlan::FillPlan(const Fill &fill) {
  const size_t period = fill.pattern.size();
  // After this many rows, one starts with the pattern's first byte again.
  const size_t distinctRows = std::min(fill.height, period / std::gcd(fill.width, period));
  const size_t seeded = std::min(fill.width, roundUp(preferredSeedSize, period));

  seed.resize(seeded + (distinctRows > 1 ? period : 0));
  for (size_t at = 0; at < seed.size(); at += period)
    std::memcpy(&seed[at], fill.pattern.data(), std::min(period, seed.size() - at));
  for (size_t y = 0; y < distinctRows; ++y)
    copies.push_back(Copy::linear(fill.to + y * fill.pitch, &seed[y * fill.width % period], seeded));

  const auto repeat = [&](size_t offset, size_t width, size_t height) {
    const Region region = Region::rows(fill.pitch, width, height);
    copies.push_back(Copy::between(fill.to + offset, region, fill.to, region));
  };
  for (size_t done = seeded; done < fill.width; done += std::min(done, fill.width - done))
    repeat(done, std::min(done, fill.width - done), distinctRows);
  for (size_t done = distinctRows; done < fill.height; done += std::min(done, fill.height - done))
    repeat(done * fill.pitch, fill.width, std::min(done, fill.height - done));
}

bool FillPlan::readsSeed(const Copy &copy) const {
  return reinterpret_cast<uintptr_t>(copy.from) - reinterpret_cast<uintptr_t>(seed.data()) < seed.size();
}

} // namespace urchin
