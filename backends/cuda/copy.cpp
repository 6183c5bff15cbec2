#include "backends/cuda/copy.hpp"

#include "backends/cuda/enqueuing.hpp"
#include "backends/cuda/location.hpp"

namespace urchin::cuda {
namespace {

CUDA_MEMCPY3D descriptionOf(const Copy &copy) {
  const auto typeOf = [](const void *address) {
    return locate(address).isPageable() ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_UNIFIED;
  };
  CUDA_MEMCPY3D description{};
  description.srcMemoryType = typeOf(copy.from);
  description.srcHost = copy.from;
  description.srcDevice = deviceAddress(copy.from);
  description.dstMemoryType = typeOf(copy.to);
  description.dstHost = copy.to;
  description.dstDevice = deviceAddress(copy.to);
  description.WidthInBytes = copy.extent.width;
  description.Height = copy.extent.height;
  description.Depth = copy.extent.depth;
  if (!copy.isLinear()) {
    const bool sliced = copy.extent.depth > 1;
    description.srcPitch = copy.fromPitch.row;
    description.srcHeight = sliced ? copy.fromPitch.slice / copy.fromPitch.row : copy.extent.height;
    description.dstPitch = copy.toPitch.row;
    description.dstHeight = sliced ? copy.toPitch.slice / copy.toPitch.row : copy.extent.height;
  }
  return description;
}

} // namespace

void describeCopy(const Copy &copy, const Device &device,
                  const std::function<void(const CUDA_MEMCPY3D &)> &submit) {
  if (std::max(copy.toPitch.row, copy.fromPitch.row) > device.limits().pitch) {
    copy.forEachRow([&](std::byte *to, const std::byte *from, size_t width) {
      submit(descriptionOf(Copy::linear(to, from, width)));
    });
  } else if (copy.toPitch.slice % copy.toPitch.row != 0 || copy.fromPitch.slice % copy.fromPitch.row != 0) {
    for (size_t z = 0; z < copy.extent.depth; ++z)
      submit(descriptionOf(copy.slice(z)));
  } else {
    submit(descriptionOf(copy));
  }
}

void copyOnStream(const Copy &copy, const Device &device, CUstream stream) {
  if (copy.isLinear())
    driver().cuMemcpyAsync(deviceAddress(copy.to), deviceAddress(copy.from), copy.extent.width, stream);
  else
    describeCopy(copy, device,
                 [stream](const CUDA_MEMCPY3D &part) { driver().cuMemcpy3DAsync(&part, stream); });
}

void Queue::copy(const Copy &copy, const Submission &submission) {
  Enqueuing command(*this, submission);
  context_->pinned().split(copy, [&](const Copy &piece) {
    if (Staging::suits(piece, device_)) {
      // The driver too holds the caller of a large pageable copy until the earlier commands have ended.
      driver().cuStreamSynchronize(command.native());
      if (device_.staging.tryCopy(piece, device_))
        return;
    }
    copyOnStream(piece, device_, command.native());
  });
  command.finish();
}

} // namespace urchin::cuda
