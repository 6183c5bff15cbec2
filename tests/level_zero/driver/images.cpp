// Images, samplers, and the commands that copy images.
#include "tests/level_zero/driver/images.hpp"

#include "tests/level_zero/driver/entry.hpp"
#include "tests/level_zero/driver/lists.hpp"

namespace urchin::ze_test {
namespace {

struct PixelLayout {
  ze_image_format_layout_t layout;
  size_t channels, channelBytes;
};

constexpr PixelLayout pixelLayouts[] = {
    {ZE_IMAGE_FORMAT_LAYOUT_8, 1, 1},           {ZE_IMAGE_FORMAT_LAYOUT_8_8, 2, 1},
    {ZE_IMAGE_FORMAT_LAYOUT_8_8_8_8, 4, 1},     {ZE_IMAGE_FORMAT_LAYOUT_16, 1, 2},
    {ZE_IMAGE_FORMAT_LAYOUT_16_16, 2, 2},       {ZE_IMAGE_FORMAT_LAYOUT_16_16_16_16, 4, 2},
    {ZE_IMAGE_FORMAT_LAYOUT_32, 1, 4},          {ZE_IMAGE_FORMAT_LAYOUT_32_32, 2, 4},
    {ZE_IMAGE_FORMAT_LAYOUT_32_32_32_32, 4, 4},
};

// Zero where OpenCL has none.
cl_image_format openClFormat(const ze_image_format_t &format, const PixelLayout &pixel) {
  // By ze_image_format_type_t, then by channels of 1, 2 and 4 bytes.
  constexpr cl_channel_type types[][3] = {{CL_UNSIGNED_INT8, CL_UNSIGNED_INT16, CL_UNSIGNED_INT32},
                                          {CL_SIGNED_INT8, CL_SIGNED_INT16, CL_SIGNED_INT32},
                                          {CL_UNORM_INT8, CL_UNORM_INT16, 0},
                                          {CL_SNORM_INT8, CL_SNORM_INT16, 0},
                                          {0, CL_HALF_FLOAT, CL_FLOAT}};
  const std::map<std::string, cl_channel_order> orders{
      {"1R001", CL_R}, {"2RG01", CL_RG}, {"4RGBA", CL_RGBA}, {"4BGRA", CL_BGRA}};
  std::string key = std::to_string(pixel.channels);
  for (const ze_image_format_swizzle_t swizzle : {format.x, format.y, format.z, format.w})
    key += std::string_view("RGBA01X").at(swizzle);
  return {orders.contains(key) ? orders.at(key) : 0, types[format.type][pixel.channelBytes / 2]};
}

void createImage(Context &context, Device &device, const ze_image_desc_t &description,
                 ze_image_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_IMAGE_DESC);
  const auto *pixel = std::find_if(std::begin(pixelLayouts), std::end(pixelLayouts),
                                   [&](auto &each) { return each.layout == description.format.layout; });
  refuseIf(pixel == std::end(pixelLayouts), ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT);

  const auto image = makeOwned<Image>(context, &device);
  image->type = description.type;
  image->pixelSize = pixel->channels * pixel->channelBytes;
  const size_t width = description.width, height = description.height, layers = description.arraylevels;
  cl_image_desc shape{0, width, height, description.depth, layers};
  const auto choose = [&](cl_mem_object_type type, std::array<size_t, 3> extent) {
    shape.image_type = type;
    image->extent = extent;
  };
  switch (description.type) {
  case ZE_IMAGE_TYPE_1D: choose(CL_MEM_OBJECT_IMAGE1D, {width, 1, 1}); break;
  case ZE_IMAGE_TYPE_1DARRAY: choose(CL_MEM_OBJECT_IMAGE1D_ARRAY, {width, layers, 1}); break;
  case ZE_IMAGE_TYPE_2D: choose(CL_MEM_OBJECT_IMAGE2D, {width, height, 1}); break;
  case ZE_IMAGE_TYPE_2DARRAY: choose(CL_MEM_OBJECT_IMAGE2D_ARRAY, {width, height, layers}); break;
  case ZE_IMAGE_TYPE_3D: choose(CL_MEM_OBJECT_IMAGE3D, {width, height, description.depth}); break;
  default: throw Refusal{ZE_RESULT_ERROR_UNSUPPORTED_FEATURE};
  }
  for (const size_t extent : image->extent)
    require(extent != 0 && extent <= maxImageExtent, "an extent of ", extent, " is outside the limits");

  const cl_image_format format = openClFormat(description.format, *pixel);
  cl_int status = CL_SUCCESS;
  image->memory =
      ownCl(cl().clCreateImage(cl().context, CL_MEM_READ_WRITE, &format, &shape, nullptr, &status),
            cl().clReleaseMemObject);
  refuseIf(status == CL_IMAGE_FORMAT_NOT_SUPPORTED || status == CL_INVALID_IMAGE_FORMAT_DESCRIPTOR,
           ZE_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT);
  checkCl(status, "clCreateImage");
  cl().registerExitHandler();
  publish(image, context, handle);
}

struct Box {
  std::array<size_t, 3> origin{}, size{};
};

// A null region is the whole image.
Box useImage(const List &list, Command &command, Image &image, const ze_image_region_t *region) {
  use(list, command, image);
  if (!region)
    return {{}, image.extent};
  const Box box{{region->originX, region->originY, region->originZ},
                {region->width, region->height, region->depth}};
  for (size_t axis = 0; axis < 3; ++axis)
    require(box.size[axis] != 0 && box.origin[axis] + box.size[axis] <= image.extent[axis],
            "the region is empty or leaves the image on axis ", axis);
  return box;
}

// Copies between an image and memory through `transfer`, which is OpenCL's read or write.
template <typename Transfer, typename Pointer>
Command imageTransfer(const List &list, Transfer transfer, Image &image, const ze_image_region_t *region,
                      Pointer memory, size_t rowPitch, size_t slicePitch) {
  require(image.type != ZE_IMAGE_TYPE_1D || rowPitch == 0, "a 1-D image takes no row pitch");
  require((image.type != ZE_IMAGE_TYPE_1D && image.type != ZE_IMAGE_TYPE_2D) || slicePitch == 0,
          "a 1-D or 2-D image takes no slice pitch");
  Command command;
  const Box box = useImage(list, command, image, region);
  const size_t rowBytes = box.size[0] * image.pixelSize, rowStep = rowPitch ? rowPitch : rowBytes;
  const size_t sliceStep = slicePitch ? slicePitch : rowStep * box.size[1];
  require(rowStep >= rowBytes && sliceStep >= rowStep * box.size[1], "a pitch is too small for the region");
  useMemory(list, command, memory, (box.size[2] - 1) * sliceStep + (box.size[1] - 1) * rowStep + rowBytes);
  // OpenCL steps between the layers of a 1-D array by the slice pitch.
  const size_t layerStep = image.type == ZE_IMAGE_TYPE_1DARRAY ? rowPitch : slicePitch;
  command.work = [=, source = image.memory] {
    cl().run([&](cl_command_queue queue) {
      return transfer(queue, source.get(), false, box.origin.data(), box.size.data(), rowPitch, layerStep,
                      memory, 0, nullptr, nullptr);
    });
  };
  return command;
}

void appendImageRead(List &list, void *to, Image &image, const ze_image_region_t *region,
                     ze_event_handle_t signal, uint32_t waitCount, ze_event_handle_t *waits) {
  append(list, imageTransfer(list, cl().clEnqueueReadImage, image, region, to, 0, 0), signal, waitCount,
         waits);
}

void appendImageWrite(List &list, Image &image, const void *from, const ze_image_region_t *region,
                      ze_event_handle_t signal, uint32_t waitCount, ze_event_handle_t *waits) {
  append(list, imageTransfer(list, cl().clEnqueueWriteImage, image, region, from, 0, 0), signal, waitCount,
         waits);
}

void appendPitchedImageRead(List &list, void *to, Image &image, const ze_image_region_t *region,
                            uint32_t rowPitch, uint32_t slicePitch, ze_event_handle_t signal,
                            uint32_t waitCount, ze_event_handle_t *waits) {
  require(!state().basic, "the driver does not offer " ZE_IMAGE_COPY_EXT_NAME);
  append(list, imageTransfer(list, cl().clEnqueueReadImage, image, region, to, rowPitch, slicePitch), signal,
         waitCount, waits);
}

void appendPitchedImageWrite(List &list, Image &image, const void *from, const ze_image_region_t *region,
                             uint32_t rowPitch, uint32_t slicePitch, ze_event_handle_t signal,
                             uint32_t waitCount, ze_event_handle_t *waits) {
  require(!state().basic, "the driver does not offer " ZE_IMAGE_COPY_EXT_NAME);
  append(list, imageTransfer(list, cl().clEnqueueWriteImage, image, region, from, rowPitch, slicePitch),
         signal, waitCount, waits);
}

void appendImageCopy(List &list, Image &to, Image &from, const ze_image_region_t *toRegion,
                     const ze_image_region_t *fromRegion, ze_event_handle_t signal, uint32_t waitCount,
                     ze_event_handle_t *waits) {
  Command command;
  const Box target = useImage(list, command, to, toRegion),
            source = useImage(list, command, from, fromRegion);
  require(target.size == source.size && to.pixelSize == from.pixelSize,
          "the regions or the pixels differ in size");
  command.work = [target, source, to = to.memory, from = from.memory] {
    cl().run([&](cl_command_queue queue) {
      return cl().clEnqueueCopyImage(queue, from.get(), to.get(), source.origin.data(), target.origin.data(),
                                     source.size.data(), 0, nullptr, nullptr);
    });
  };
  append(list, std::move(command), signal, waitCount, waits);
}

void createSampler(Context &context, Device &device, const ze_sampler_desc_t &description,
                   ze_sampler_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_SAMPLER_DESC);
  // By ze_sampler_address_mode_t.
  constexpr std::array<cl_sampler_properties, 5> addressing{CL_ADDRESS_NONE, CL_ADDRESS_REPEAT,
                                                            CL_ADDRESS_CLAMP_TO_EDGE, CL_ADDRESS_CLAMP,
                                                            CL_ADDRESS_MIRRORED_REPEAT};
  const cl_sampler_properties filter =
      description.filterMode == ZE_SAMPLER_FILTER_MODE_LINEAR ? CL_FILTER_LINEAR : CL_FILTER_NEAREST;
  const cl_sampler_properties properties[] = {CL_SAMPLER_NORMALIZED_COORDS,
                                              description.isNormalized,
                                              CL_SAMPLER_ADDRESSING_MODE,
                                              addressing.at(description.addressMode),
                                              CL_SAMPLER_FILTER_MODE,
                                              filter,
                                              0};
  const auto sampler = makeOwned<Sampler>(context, &device);
  cl_int status = CL_SUCCESS;
  sampler->sampler =
      ownCl(cl().clCreateSamplerWithProperties(cl().context, properties, &status), cl().clReleaseSampler);
  checkCl(status, "clCreateSamplerWithProperties");
  publish(sampler, context, handle);
}

} // namespace

void bindImages(ze_dditable_t &tables) {
  ZE_BIND(Image, Create, createImage);
  ZE_BIND(Image, Destroy, destroy<Image>);
  ZE_BIND(CommandList, AppendImageCopyToMemory, appendImageRead);
  ZE_BIND(CommandList, AppendImageCopyFromMemory, appendImageWrite);
  ZE_BIND(CommandList, AppendImageCopyToMemoryExt, appendPitchedImageRead);
  ZE_BIND(CommandList, AppendImageCopyFromMemoryExt, appendPitchedImageWrite);
  ZE_BIND(CommandList, AppendImageCopyRegion, appendImageCopy);
  ZE_BIND(Sampler, Create, createSampler);
  ZE_BIND(Sampler, Destroy, destroy<Sampler>);
}

} // namespace urchin::ze_test
