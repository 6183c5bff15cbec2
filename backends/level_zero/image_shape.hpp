// An image's format and size, in the terms of both APIs.
#pragma once

#include "backends/level_zero/device.hpp"

namespace urchin::level_zero {

struct ImageShape {
  // Fails with UNSUPPORTED_IMAGE_FORMAT for a format that Level Zero cannot express.
  ImageShape(const ur_image_format_t &format, const ur_image_desc_t &description);

  // Fails with INVALID_IMAGE_SIZE unless the device takes an image of this size.
  void requireFits(const Device &device) const;
  // Fails with INVALID_SIZE unless the box is not empty and lies in the image.
  ze_image_region_t region(ur_rect_offset_t origin, ur_rect_region_t size) const;
  ze_image_region_t whole() const { return region({}, {extent[0], extent[1], extent[2]}); }

  size_t bytes() const { return pixelSize * extent[0] * extent[1] * extent[2]; }
  bool isArray() const {
    return native.type == ZE_IMAGE_TYPE_1DARRAY || native.type == ZE_IMAGE_TYPE_2DARRAY;
  }

  ur_image_format_t format;
  ze_image_desc_t native{ZE_STRUCTURE_TYPE_IMAGE_DESC};
  size_t pixelSize = 0;
  // Layers count as the dimension after the image's last.
  Size3 extent{};
};

} // namespace urchin::level_zero
