#include "backends/cuda/fill.hpp"

#include "backends/cuda/copy.hpp"
#include "backends/cuda/enqueuing.hpp"
#include "backends/cuda/location.hpp"

#include <cstring>
#include <numeric>

namespace urchin::cuda {
namespace {

constexpr size_t cellSize = 16, cacheLine = 128, fillGroupSize = 256;

// A thread finds its 16 bytes once, with a division, and then stores them this often if the row is long.
constexpr size_t cellsPerThread = 8;

size_t fillStride(const Fill &fill, const Device &device) {
  const size_t period = fill.pattern.size();
  const size_t span = roundUp(fill.width + cacheLine, cellSize);
  const size_t wanted = std::max(span / cellsPerThread, device.limits().residentThreads * cellSize);
  const size_t unit = std::lcm(period, period <= 4096 ? warpSize * cellSize : cellSize);
  return std::min(span, roundUp(std::min(wanted, size_t{1} << 32), unit));
}

void repeatInto(std::span<std::byte> out, std::span<const std::byte> pattern) {
  for (size_t at = 0; at < out.size(); at += pattern.size())
    std::memcpy(&out[at], pattern.data(), std::min(pattern.size(), out.size() - at));
}

void memsetOnStream(const Fill &fill, CUstream stream) {
  const CUdeviceptr to = deviceAddress(fill.to);
  uint32_t value = 0;
  std::memcpy(&value, fill.pattern.data(), fill.pattern.size());
  if (fill.pattern.size() == 1)
    driver().cuMemsetD8Async(to, static_cast<uint8_t>(value), fill.width, stream);
  else if (fill.pattern.size() == 2)
    driver().cuMemsetD16Async(to, static_cast<uint16_t>(value), fill.width / 2, stream);
  else
    driver().cuMemsetD32Async(to, value, fill.width / 4, stream);
}

} // namespace

FillLaunch::FillLaunch(const Fill &fill, Context &context, Device &device)
    : parameters_{deviceAddress(fill.to),  fill.width, fill.pitch, fill.height, fill.pattern.size(),
                  fillStride(fill, device)} {
  const size_t stored = roundUp(fill.pattern.size() + FillParameters::overhang, 4);
  if (stored <= sizeof parameters_.inlinePattern) {
    repeatInto({parameters_.inlinePattern, stored}, fill.pattern);
  } else {
    std::vector<std::byte> bytes(stored);
    repeatInto(bytes, fill.pattern);
    longPattern_ = {context.usm().allocateInternal({UR_USM_TYPE_DEVICE, device.handle()}, stored),
                    {&context.usm()}};
    device.copyNow(longPattern_.get(), bytes.data(), stored);
    parameters_.pattern = deviceAddress(longPattern_.get());
  }
  const size_t threads = parameters_.stride / cellSize;
  const size_t groupSize = std::min(fillGroupSize, roundUp(threads, warpSize));
  description_ = {device.fillKernel(),
                  static_cast<unsigned>(roundUp(threads, groupSize) / groupSize),
                  static_cast<unsigned>(std::min(fill.height, device.limits().grid[1])),
                  1,
                  static_cast<unsigned>(groupSize),
                  1,
                  1,
                  0,
                  &address_};
}

void Queue::fill(const Fill &fill, const Submission &submission) {
  const Current current(device_);
  if (!locate(fill.to).isReachableFrom(device_)) {
    // The driver reads pageable memory, such as the seed, before a copy call returns.
    const FillPlan plan(fill);
    Enqueuing command(*this, submission);
    for (const Copy &copy : plan.copies)
      copyOnStream(copy, device_, command.native());
    command.finish();
  } else if (fill.height == 1 && fill.isNative(sizeof(uint32_t))) {
    Enqueuing command(*this, submission);
    memsetOnStream(fill, command.native());
    command.finish();
  } else {
    const FillLaunch launch(fill, *context_, device_);
    Enqueuing command(*this, submission);
    launchOnStream(launch.description(), command.native());
    command.finish();
  }
}

} // namespace urchin::cuda
