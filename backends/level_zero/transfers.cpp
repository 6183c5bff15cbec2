#include "backends/level_zero/transfers.hpp"

namespace urchin::level_zero {
namespace {

// Regions and pitches are 32-bit numbers, and so are the offsets in the driver's copy kernels.
bool takesOneAppend(const Copy &copy) {
  const auto isSmall = [&](const Pitch &pitch) {
    return pitch.row <= UINT32_MAX / copy.extent.height &&
           (copy.extent.depth == 1 || pitch.slice <= UINT32_MAX / copy.extent.depth);
  };
  return copy.isLinear() || (isSmall(copy.toPitch) && isSmall(copy.fromPitch));
}

void appendCopy(const Slot &slot, const Copy &copy) {
  const Extent &extent = copy.extent;
  if (copy.isLinear())
    return ZE_APPEND(MemoryCopy, slot, copy.to, copy.from, extent.width);
  const ze_copy_region_t region{0,
                                0,
                                0,
                                static_cast<uint32_t>(extent.width),
                                static_cast<uint32_t>(extent.height),
                                static_cast<uint32_t>(extent.depth)};
  const auto slicePitch = [&](const Pitch &pitch) {
    return extent.depth == 1 ? pitch.row * extent.height : pitch.slice;
  };
  ZE_APPEND(MemoryCopyRegion, slot, copy.to, &region, copy.toPitch.row, slicePitch(copy.toPitch), copy.from,
            &region, copy.fromPitch.row, slicePitch(copy.fromPitch));
}

void appendCopyParts(const Parts &parts, const Copy &copy) {
  if (takesOneAppend(copy))
    return appendCopy({parts.list}, copy);
  copy.forEachRow([&](void *to, const void *from, size_t size) {
    appendCopy({parts.list}, Copy::linear(to, from, size));
  });
}

} // namespace

Signals submitCopy(Stream &stream, const Ordering &ordering, const Copy &copy) {
  if (takesOneAppend(copy))
    return stream.submit(ordering, [&](const Slot &slot) { appendCopy(slot, copy); });
  return stream.submitParts(ordering, [&](const Parts &parts) { appendCopyParts(parts, copy); });
}

Signals submitFill(Stream &stream, const Ordering &ordering, const Fill &fill) {
  if (fill.height == 1 && fill.isNative(stream.options().device->facts().engines.maxMemoryFillPatternSize))
    return stream.submit(ordering, [&](const Slot &slot) {
      ZE_APPEND(MemoryFill, slot, fill.to, fill.pattern.data(), fill.pattern.size(), fill.width);
    });

  const auto plan = std::make_shared<FillPlan>(fill);
  const auto append = [&](const Parts &parts) {
    for (const Copy &copy : plan->copies) {
      if (!plan->readsSeed(copy))
        parts.then();
      appendCopyParts(parts, copy);
    }
  };
  return stream.submitParts(ordering, append, plan);
}

} // namespace urchin::level_zero
