#include "backends/level_zero/image_shape.hpp"

#include "backends/common/region.hpp"

namespace urchin::level_zero {
namespace {

struct ChannelOrder {
  ur_image_channel_order_t order;
  size_t channels;
  // Which stored channel a kernel sees as red, green, blue and alpha, in the order of
  // ze_image_format_swizzle_t.
  const char *swizzle;
};

constexpr std::string_view swizzleNames = "RGBA01";
constexpr ChannelOrder channelOrders[] = {
    {UR_IMAGE_CHANNEL_ORDER_R, 1, "R001"},         {UR_IMAGE_CHANNEL_ORDER_A, 1, "000R"},
    {UR_IMAGE_CHANNEL_ORDER_INTENSITY, 1, "RRRR"}, {UR_IMAGE_CHANNEL_ORDER_LUMINANCE, 1, "RRR1"},
    {UR_IMAGE_CHANNEL_ORDER_RG, 2, "RG01"},        {UR_IMAGE_CHANNEL_ORDER_RA, 2, "R00G"},
    {UR_IMAGE_CHANNEL_ORDER_RGBA, 4, "RGBA"},      {UR_IMAGE_CHANNEL_ORDER_BGRA, 4, "BGRA"},
    {UR_IMAGE_CHANNEL_ORDER_ARGB, 4, "GBAR"},      {UR_IMAGE_CHANNEL_ORDER_ABGR, 4, "ABGR"}};

struct ChannelType {
  ur_image_channel_type_t type;
  size_t bytes;
  ze_image_format_type_t native;
};

constexpr ChannelType channelTypes[] = {{UR_IMAGE_CHANNEL_TYPE_SNORM_INT8, 1, ZE_IMAGE_FORMAT_TYPE_SNORM},
                                        {UR_IMAGE_CHANNEL_TYPE_SNORM_INT16, 2, ZE_IMAGE_FORMAT_TYPE_SNORM},
                                        {UR_IMAGE_CHANNEL_TYPE_UNORM_INT8, 1, ZE_IMAGE_FORMAT_TYPE_UNORM},
                                        {UR_IMAGE_CHANNEL_TYPE_UNORM_INT16, 2, ZE_IMAGE_FORMAT_TYPE_UNORM},
                                        {UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8, 1, ZE_IMAGE_FORMAT_TYPE_SINT},
                                        {UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16, 2, ZE_IMAGE_FORMAT_TYPE_SINT},
                                        {UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32, 4, ZE_IMAGE_FORMAT_TYPE_SINT},
                                        {UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8, 1, ZE_IMAGE_FORMAT_TYPE_UINT},
                                        {UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16, 2, ZE_IMAGE_FORMAT_TYPE_UINT},
                                        {UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32, 4, ZE_IMAGE_FORMAT_TYPE_UINT},
                                        {UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT, 2, ZE_IMAGE_FORMAT_TYPE_FLOAT},
                                        {UR_IMAGE_CHANNEL_TYPE_FLOAT, 4, ZE_IMAGE_FORMAT_TYPE_FLOAT}};

// By 1, 2 or 4 channels, then by 1, 2 or 4 bytes in each.
constexpr ze_image_format_layout_t layouts[3][3] = {
    {ZE_IMAGE_FORMAT_LAYOUT_8, ZE_IMAGE_FORMAT_LAYOUT_16, ZE_IMAGE_FORMAT_LAYOUT_32},
    {ZE_IMAGE_FORMAT_LAYOUT_8_8, ZE_IMAGE_FORMAT_LAYOUT_16_16, ZE_IMAGE_FORMAT_LAYOUT_32_32},
    {ZE_IMAGE_FORMAT_LAYOUT_8_8_8_8, ZE_IMAGE_FORMAT_LAYOUT_16_16_16_16, ZE_IMAGE_FORMAT_LAYOUT_32_32_32_32}};

} // namespace

ImageShape::ImageShape(const ur_image_format_t &format, const ur_image_desc_t &description) : format(format) {
  const auto *order = std::find_if(std::begin(channelOrders), std::end(channelOrders),
                                   [&](const auto &each) { return each.order == format.channelOrder; });
  const auto *type = std::find_if(std::begin(channelTypes), std::end(channelTypes),
                                  [&](const auto &each) { return each.type == format.channelType; });
  if (order == std::end(channelOrders) || type == std::end(channelTypes))
    fail(UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT, "Level Zero has no format for channel order ",
         format.channelOrder, " with channel type ", format.channelType);
  const auto swizzle = [&](size_t at) {
    return static_cast<ze_image_format_swizzle_t>(swizzleNames.find(order->swizzle[at]));
  };
  native.format = {layouts[order->channels / 2][type->bytes / 2],
                   type->native,
                   swizzle(0),
                   swizzle(1),
                   swizzle(2),
                   swizzle(3)};
  pixelSize = order->channels * type->bytes;

  const auto choose = [&](ze_image_type_t kind, size_t second, size_t third) {
    native.type = kind;
    extent = {description.width, second, third};
  };
  switch (description.type) {
  case UR_MEM_TYPE_IMAGE1D: choose(ZE_IMAGE_TYPE_1D, 1, 1); break;
  case UR_MEM_TYPE_IMAGE1D_ARRAY: choose(ZE_IMAGE_TYPE_1DARRAY, description.arraySize, 1); break;
  case UR_MEM_TYPE_IMAGE2D: choose(ZE_IMAGE_TYPE_2D, description.height, 1); break;
  case UR_MEM_TYPE_IMAGE2D_ARRAY:
    choose(ZE_IMAGE_TYPE_2DARRAY, description.height, description.arraySize);
    break;
  case UR_MEM_TYPE_IMAGE3D: choose(ZE_IMAGE_TYPE_3D, description.height, description.depth); break;
  default:
    fail(UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, "the image type ", description.type,
         " is for bindless images");
  }
  native.width = description.width;
  native.height = native.type == ZE_IMAGE_TYPE_1DARRAY ? 1 : extent[1];
  native.depth = native.type == ZE_IMAGE_TYPE_3D ? extent[2] : 1;
  native.arraylevels = isArray() ? description.arraySize : 0;
}

void ImageShape::requireFits(const Device &device) const {
  const ze_device_image_properties_t &most = device.facts().images;
  Size3 limit{most.maxImageDims3D, most.maxImageDims3D, most.maxImageDims3D};
  if (native.type == ZE_IMAGE_TYPE_1D || native.type == ZE_IMAGE_TYPE_1DARRAY)
    limit = {most.maxImageDims1D, std::max(most.maxImageArraySlices, 1u), 1};
  else if (native.type != ZE_IMAGE_TYPE_3D)
    limit = {most.maxImageDims2D, most.maxImageDims2D, std::max(most.maxImageArraySlices, 1u)};
  for (size_t axis = 0; axis < 3; ++axis)
    if (extent[axis] == 0 || extent[axis] > limit[axis])
      fail(UR_RESULT_ERROR_INVALID_IMAGE_SIZE, "dimension ", axis, " of the image must be 1 to ", limit[axis],
           ", not ", extent[axis]);
}

ze_image_region_t ImageShape::region(ur_rect_offset_t origin, ur_rect_region_t size) const {
  const Size3 starts{origin.x, origin.y, origin.z}, sizes{size.width, size.height, size.depth};
  for (size_t axis = 0; axis < 3; ++axis)
    if (sizes[axis] == 0 || !fits(starts[axis], sizes[axis], extent[axis]))
      fail(UR_RESULT_ERROR_INVALID_SIZE, sizes[axis], " pixels from ", starts[axis],
           " are no part of the image's ", extent[axis], " in dimension ", axis);
  const auto narrow = [](size_t value) { return static_cast<uint32_t>(value); };
  return {narrow(origin.x),   narrow(origin.y),    narrow(origin.z),
          narrow(size.width), narrow(size.height), narrow(size.depth)};
}

} // namespace urchin::level_zero
