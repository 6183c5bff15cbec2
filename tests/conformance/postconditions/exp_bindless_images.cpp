#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

constexpr ur_rect_region_t picture{16, 6, 1};
constexpr size_t pictureRow = picture.width * pixelSize, pictureSize = pictureRow * picture.height;

// One side of a copy: image memory, pitched USM or host memory.
struct Pixels {
  void *memory;
  ur_image_desc_t shape = imageShape(picture);

  ur_exp_image_mem_native_handle_t handle() const { return reinterpret_cast<uintptr_t>(memory); }
};

Pixels makeImageMemory(uint32_t levels = 0) {
  NEED(UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP);
  Pixels image{};
  image.shape.numMipLevel = std::max(levels, 1u);
  ur_bool_t supported = false;
  OK(urBindlessImagesGetImageMemoryHandleTypeSupportExp(context, device, &image.shape, &imageFormat,
                                                        UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE, &supported));
  CHECK(supported);
  ur_exp_image_mem_native_handle_t handle = 0;
  OK(urBindlessImagesImageAllocateExp(context, device, &imageFormat, &image.shape, &handle));
  *track([=](void *) {
    return (levels > 1 ? urBindlessImagesMipmapFreeExp : urBindlessImagesImageFreeExp)(context, device,
                                                                                       handle);
  }) = image.memory = reinterpret_cast<void *>(handle);
  return image;
}

Pixels makePitchedUsm() {
  NEED(UR_DEVICE_INFO_BINDLESS_IMAGES_2D_USM_SUPPORT_EXP);
  Pixels image{};
  void *&memory = ownedUsm();
  OK(urUSMPitchedAllocExp(context, device, nullptr, nullptr, pictureRow, picture.height, pixelSize, &memory,
                          &image.shape.rowPitch));
  image.memory = memory;
  return image;
}

void copyPixels(const Pixels &from, const Pixels &to, ur_exp_image_copy_flags_t direction,
                ur_rect_region_t extent, ur_rect_offset_t source = {}, ur_rect_offset_t destination = {}) {
  ur_exp_image_copy_region_t box{UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION, nullptr, source, destination,
                                 extent};
  auto &event = newEvent();
  OK(urBindlessImagesImageCopyExp(queue, from.memory, to.memory, &from.shape, &to.shape, &imageFormat,
                                  &imageFormat, &box, direction, 0, nullptr, &event));
  wait(event);
}

ur_rect_region_t extentOf(const Pixels &image) { return {image.shape.width, image.shape.height, 1}; }

Bytes uploadNoise(const Pixels &image) {
  Bytes pixels = noise(image.shape.width * image.shape.height * pixelSize);
  copyPixels({pixels.data(), imageShape(extentOf(image))}, image, UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE,
             extentOf(image));
  return pixels;
}

Bytes download(const Pixels &image) {
  Bytes pixels(image.shape.width * image.shape.height * pixelSize);
  copyPixels(image, {pixels.data(), imageShape(extentOf(image))}, UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST,
             extentOf(image));
  return pixels;
}

// What a kernel of the module `bindless` reads from row 1.
Words readThrough(const char *name, ur_exp_image_native_handle_t handle, size_t items) {
  uint8_t *out = makeUsm(Bytes(items * 4));
  ur_kernel_handle_t kernel = with(makeKernel(name, builtProgram("bindless")), out);
  OK(urKernelSetArgValue(kernel, 1, sizeof handle, nullptr, &handle));
  run(kernel, {items});
  return loadWords(out, items);
}

} // namespace

ENSURES(urUSMPitchedAllocExp, rows_fit) {
  const Pixels image = makePitchedUsm();
  const size_t pitch = image.shape.rowPitch;
  CHECK(pitch >= pictureRow && pitch % std::max(info<UR_DEVICE_INFO_IMAGE_PITCH_ALIGN_EXP>(device), 1u) == 0);
  const Bytes row = noise(pictureRow);
  uint8_t *last = static_cast<uint8_t *>(image.memory) + pitch * (picture.height - 1);
  store(last, row);
  EQUAL(load(last, row.size()), row);
}

ENSURES(urBindlessImagesUnsampledImageCreateExp, kernels_load_pixels) {
  const Pixels image = makeImageMemory();
  const Bytes pixels = uploadNoise(image);
  ur_bool_t supported = false;
  OK(urBindlessImagesGetImageUnsampledHandleSupportExp(context, device, &image.shape, &imageFormat,
                                                       UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE, &supported));
  CHECK(supported);
  ur_exp_image_native_handle_t handle = 0;
  OK(urBindlessImagesUnsampledImageCreateExp(context, device, image.handle(), &imageFormat, &image.shape,
                                             &handle));
  *track([handle](void *) {
    return urBindlessImagesUnsampledImageHandleDestroyExp(context, device, handle);
  }) = &handle;
  EQUAL(readThrough("load_row", handle, picture.width), wordsOf(slice(pixels, pictureRow, pictureRow)));
}

ENSURES(urBindlessImagesSampledImageCreateExp, kernels_sample_pixels) {
  const ur_sampler_desc_t sampler{UR_STRUCTURE_TYPE_SAMPLER_DESC, nullptr, false,
                                  UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE, UR_SAMPLER_FILTER_MODE_NEAREST};
  for (const Pixels &image : {makeImageMemory(), makePitchedUsm()}) {
    note("row pitch %zu", image.shape.rowPitch);
    Words expected = wordsOf(slice(uploadNoise(image), pictureRow, pictureRow));
    expected.resize(picture.width + 4, expected.back());
    ur_bool_t supported = false;
    OK(urBindlessImagesGetImageSampledHandleSupportExp(
        context, device, &image.shape, &imageFormat,
        image.shape.rowPitch ? UR_EXP_IMAGE_MEM_TYPE_USM_POINTER : UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE,
        &supported));
    CHECK(supported);
    ur_exp_image_native_handle_t handle = 0;
    OK(urBindlessImagesSampledImageCreateExp(context, device, image.handle(), &imageFormat, &image.shape,
                                             &sampler, &handle));
    *track([handle](void *) {
      return urBindlessImagesSampledImageHandleDestroyExp(context, device, handle);
    }) = &handle;
    EQUAL(readThrough("sample_row", handle, expected.size()), expected);
  }
}

ENSURES(urBindlessImagesImageCopyExp, only_box_changes) {
  const ur_rect_region_t extent{5, 3, 1};
  const BoxCopy model{
      {5 * pixelSize, 3, 1}, {{2 * pixelSize, 1, 0}, pictureRow}, {{7 * pixelSize, 3, 0}, pictureRow}};
  for (const Pixels &from : {makeImageMemory(), makePitchedUsm()})
    for (const Pixels &to : {makeImageMemory(), makePitchedUsm()}) {
      note("from row pitch %zu to %zu", from.shape.rowPitch, to.shape.rowPitch);
      const Bytes source = uploadNoise(from);
      Bytes expected = uploadNoise(to), host = noise(pictureSize);
      copyPixels(from, to, UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_DEVICE, extent, {2, 1, 0}, {7, 3, 0});
      model.apply(source, expected);
      EQUAL(download(to), expected);

      copyPixels({host.data()}, to, UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE, extent, {2, 1, 0}, {7, 3, 0});
      model.apply(host, expected);
      EQUAL(download(to), expected);

      expected = host;
      copyPixels(from, {host.data()}, UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST, extent, {2, 1, 0}, {7, 3, 0});
      model.apply(source, expected);
      EQUAL(host, expected);
    }
}

ENSURES(urBindlessImagesImageGetInfoExp, repeats_the_shape) {
  const ur_exp_image_mem_native_handle_t memory = makeImageMemory().handle();
  size_t width = 0, height = 0, size = 0;
  ur_image_format_t format{};
  OK(urBindlessImagesImageGetInfoExp(context, memory, UR_IMAGE_INFO_WIDTH, &width, &size));
  OK(urBindlessImagesImageGetInfoExp(context, memory, UR_IMAGE_INFO_HEIGHT, &height, nullptr));
  OK(urBindlessImagesImageGetInfoExp(context, memory, UR_IMAGE_INFO_FORMAT, &format, nullptr));
  CHECK(width == picture.width && height == picture.height && size == sizeof width);
  CHECK(format.channelOrder == imageFormat.channelOrder && format.channelType == imageFormat.channelType);
}

ENSURES(urBindlessImagesMipmapGetLevelExp, levels_halve) {
  NEED(UR_DEVICE_INFO_MIPMAP_SUPPORT_EXP);
  const Pixels mipmap = makeImageMemory(2);
  std::vector<Pixels> levels;
  std::vector<Bytes> contents;
  for (const uint32_t level : {0, 1}) {
    ur_exp_image_mem_native_handle_t memory = 0;
    size_t width = 0;
    OK(urBindlessImagesMipmapGetLevelExp(context, device, mipmap.handle(), level, &memory));
    OK(urBindlessImagesImageGetInfoExp(context, memory, UR_IMAGE_INFO_WIDTH, &width, nullptr));
    EQUAL(width, picture.width >> level);
    levels.push_back({reinterpret_cast<void *>(memory), imageShape({width, picture.height >> level, 1})});
    contents.push_back(uploadNoise(levels.back()));
  }
  for (const size_t level : {0, 1})
    EQUAL(download(levels[level]), contents[level]);
}
