#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

// Images of one, two and three dimensions, each with a box inside it.
struct ImageCase {
  ur_rect_region_t extent;
  ur_rect_offset_t origin;
  ur_rect_region_t box;

  size_t size() const { return extent.width * extent.height * extent.depth * pixelSize; }
  size_t boxSize() const { return box.width * box.height * box.depth * pixelSize; }
  ur_rect_region_t boxInBytes() const { return {box.width * pixelSize, box.height, box.depth}; }
  Layout at(ur_rect_offset_t corner) const {
    return {{corner.x * pixelSize, corner.y, corner.z},
            extent.width * pixelSize,
            extent.width * extent.height * pixelSize};
  }
};
constexpr ImageCase imageCases[] = {
    {{17, 1, 1}, {3, 0, 0}, {9, 1, 1}}, {{9, 7, 1}, {2, 1, 0}, {5, 4, 1}}, {{6, 5, 4}, {1, 2, 1}, {4, 3, 2}}};

} // namespace

ENSURES(urMemImageCreate, starts_with_host_data) {
  for (const ImageCase &shape : imageCases) {
    const Bytes pixels = noise(shape.size());
    ur_mem_handle_t image = makeImage(shape.extent, pixels);
    EQUAL(loadImage(image, shape.extent), pixels);
    EQUAL(info<UR_IMAGE_INFO_WIDTH>(image), shape.extent.width);
    EQUAL(info<UR_IMAGE_INFO_ELEMENT_SIZE>(image), pixelSize);
    EQUAL(info<UR_IMAGE_INFO_FORMAT>(image).channelOrder, imageFormat.channelOrder);
    EQUAL(info<UR_IMAGE_INFO_FORMAT>(image).channelType, imageFormat.channelType);
    EQUAL(info<UR_MEM_INFO_CONTEXT>(image), context);
    CHECK(info<UR_MEM_INFO_SIZE>(image) >= pixels.size());
  }
}

ENSURES(urMemImageCreateWithNativeHandle, same_shape) {
  const ur_rect_region_t extent{9, 7, 1};
  const Bytes pixels = noise(9 * 7 * pixelSize);
  ur_mem_handle_t original = makeImage(extent, pixels);
  const ur_image_desc_t shape = imageShape(extent);
  const ur_native_handle_t native = NATIVE(urMemGetNativeHandle, original, device);
  auto &wrapper = owned<ur_mem_handle_t>();
  OK(urMemImageCreateWithNativeHandle(native, context, &imageFormat, &shape, nullptr, &wrapper));
  EQUAL(info<UR_IMAGE_INFO_WIDTH>(wrapper), 9);
  EQUAL(info<UR_IMAGE_INFO_HEIGHT>(wrapper), 7);
  release(wrapper);
  EQUAL(loadImage(original, extent), pixels);
}

ENSURES(urEnqueueMemImageRead, done_if_blocking) {
  for (const ImageCase &shape : imageCases)
    for (const size_t padding : {0, 8}) {
      note("width %lu, padding %zu", shape.extent.width, padding);
      const Bytes pixels = noise(shape.size());
      const size_t rowPitch = padding ? shape.box.width * pixelSize + padding : 0;
      const size_t slicePitch = shape.extent.depth > 1 ? rowPitch * (shape.box.height + 1) : 0;
      Bytes host = noise(boxRoom), expected = host;
      OK(urEnqueueMemImageRead(queue, makeImage(shape.extent, pixels), true, shape.origin, shape.box,
                               rowPitch, slicePitch, host.data(), NO_EVENTS));
      BoxCopy{shape.boxInBytes(), shape.at(shape.origin), {{}, rowPitch, slicePitch}}.apply(pixels, expected);
      EQUAL(host, expected);
    }
}

ENSURES(urEnqueueMemImageWrite, only_box_changes) {
  for (const ImageCase &shape : imageCases) {
    note("width %lu", shape.extent.width);
    Bytes expected = noise(shape.size()), host = noise(shape.boxSize());
    ur_mem_handle_t image = makeImage(shape.extent, expected);
    OK(urEnqueueMemImageWrite(queue, image, true, shape.origin, shape.box, 0, 0, host.data(), NO_EVENTS));
    BoxCopy{shape.boxInBytes(), {}, shape.at(shape.origin)}.apply(host, expected);
    EQUAL(loadImage(image, shape.extent), expected);
  }
}

ENSURES(urEnqueueMemImageCopy, only_box_changes) {
  for (const ImageCase &shape : imageCases) {
    note("width %lu", shape.extent.width);
    const Bytes pixels = noise(shape.size());
    Bytes expected = noise(shape.size());
    ur_mem_handle_t source = makeImage(shape.extent, pixels), destination = makeImage(shape.extent, expected);
    OK(urEnqueueMemImageCopy(queue, source, destination, shape.origin, {1, 0, 0}, shape.box, NO_EVENTS));
    BoxCopy{shape.boxInBytes(), shape.at(shape.origin), shape.at({1, 0, 0})}.apply(pixels, expected);
    EQUAL(loadImage(destination, shape.extent), expected);
  }
}
