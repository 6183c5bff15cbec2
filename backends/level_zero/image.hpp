// Images and samplers. In Level Zero each belongs to one device, so there is one for each device that uses
// it.
#pragma once

#include "backends/level_zero/context.hpp"
#include "backends/level_zero/image_shape.hpp"

namespace urchin::level_zero {

// Thread-safe. The contents are on one device at a time.
class Image {
public:
  // `imported` may be null. If not, it counts as an image of the context's first device with images.
  Image(Context &context, const ImageShape &shape, Owned<ze_image_handle_t> imported);
  ~Image();

  const ImageShape &shape() const { return shape_; }
  Device &home();

  // The native image for a command of `stream`, which must wait for what this adds to `ordering`.
  ze_image_handle_t bringTo(const Stream &stream, Ordering &ordering);
  ze_image_handle_t bringNow(Device &device);

private:
  ze_image_handle_t nativeFor(size_t index);
  ze_image_handle_t moveTo(const Device &device, std::vector<SignalRef> &waits);

  Context &context_;
  const ImageShape shape_;
  std::mutex mutex_;
  std::vector<Owned<ze_image_handle_t>> natives_;
  size_t home_ = 0;
  SignalRef arrival_;
};

class Sampler : public Object<Sampler, ur_sampler_handle_t> {
public:
  Sampler(Context &context, const ur_sampler_desc_t &description);
  ~Sampler();

  // Without a device, that of the first one with images.
  ze_sampler_handle_t native(const Device *device) const;

  const Ref<Context> context;
  const ur_sampler_desc_t description;

private:
  std::vector<Owned<ze_sampler_handle_t>> natives_;
};

// The position of the context's first device that has images. Fails with UNSUPPORTED_FEATURE.
size_t firstWithImages(const Context &context);

} // namespace urchin::level_zero
