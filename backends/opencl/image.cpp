#include "generated/adapters/opencl/api.hpp"

#include <algorithm>

namespace urchin::opencl {
namespace {

// Each is indexed by the API's enumerator.
constexpr cl_uint channelOrders[] = {CL_A,         CL_R,    CL_RG,   CL_RA,   CL_RGB,
                                     CL_RGBA,      CL_BGRA, CL_ARGB, CL_ABGR, CL_INTENSITY,
                                     CL_LUMINANCE, CL_Rx,   CL_RGx,  CL_RGBx, CL_sRGBA};
constexpr cl_uint channelTypes[] = {
    CL_SNORM_INT8,      CL_SNORM_INT16,      CL_UNORM_INT8,     CL_UNORM_INT16,  CL_UNORM_SHORT_565,
    CL_UNORM_SHORT_555, CL_UNORM_INT_101010, CL_SIGNED_INT8,    CL_SIGNED_INT16, CL_SIGNED_INT32,
    CL_UNSIGNED_INT8,   CL_UNSIGNED_INT16,   CL_UNSIGNED_INT32, CL_HALF_FLOAT,   CL_FLOAT};
constexpr cl_uint imageTypes[] = {CL_MEM_OBJECT_IMAGE2D, CL_MEM_OBJECT_IMAGE3D, CL_MEM_OBJECT_IMAGE2D_ARRAY,
                                  CL_MEM_OBJECT_IMAGE1D, CL_MEM_OBJECT_IMAGE1D_ARRAY};

cl_uint toNative(std::span<const cl_uint> table, uint32_t value, const char *what) {
  if (value >= table.size())
    fail(UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR, value, " is no ", what);
  return table[value];
}

template <typename Enum>
Enum fromNative(std::span<const cl_uint> table, cl_uint value) {
  const auto found = std::find(table.begin(), table.end(), value);
  if (found == table.end())
    fail(UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT, "the API has no name for OpenCL's image format constant ",
         value);
  return static_cast<Enum>(found - table.begin());
}

template <typename T>
T imageInfo(const Mem &image, cl_image_info name) {
  return cl().clGetImageInfo.get<T>(image.native(), name);
}

// PoCL and NVIDIA's driver do not report an image that is too large as such.
void requireShape(const Context &context, const ur_image_desc_t &shape) {
  const auto fitsOn = [&shape](const Ref<Device> &device) {
    const auto within = [&](size_t size, cl_device_info limit) { return size <= device->get<size_t>(limit); };
    if (shape.type == UR_MEM_TYPE_IMAGE3D)
      return within(shape.width, CL_DEVICE_IMAGE3D_MAX_WIDTH) &&
             within(shape.height, CL_DEVICE_IMAGE3D_MAX_HEIGHT) &&
             within(shape.depth, CL_DEVICE_IMAGE3D_MAX_DEPTH);
    const bool hasRows = shape.type == UR_MEM_TYPE_IMAGE2D || shape.type == UR_MEM_TYPE_IMAGE2D_ARRAY;
    const bool hasLayers = shape.type == UR_MEM_TYPE_IMAGE1D_ARRAY || shape.type == UR_MEM_TYPE_IMAGE2D_ARRAY;
    return within(shape.width, CL_DEVICE_IMAGE2D_MAX_WIDTH) &&
           (!hasRows || within(shape.height, CL_DEVICE_IMAGE2D_MAX_HEIGHT)) &&
           (!hasLayers || within(shape.arraySize, CL_DEVICE_IMAGE_MAX_ARRAY_SIZE));
  };
  if (std::none_of(context.devices().begin(), context.devices().end(), fitsOn))
    fail(UR_RESULT_ERROR_INVALID_IMAGE_SIZE, "no device of the context takes an image of ", shape.width,
         " x ", shape.height, " x ", shape.depth, " pixels in ", shape.arraySize, " layers");
}

void requireBox(const Mem &image, ur_rect_offset_t origin, ur_rect_region_t extent) {
  Size3 limits{imageInfo<size_t>(image, CL_IMAGE_WIDTH), imageInfo<size_t>(image, CL_IMAGE_HEIGHT),
               imageInfo<size_t>(image, CL_IMAGE_DEPTH)};
  const auto type = cl().clGetMemObjectInfo.get<cl_mem_object_type>(image.native(), CL_MEM_TYPE);
  if (type == CL_MEM_OBJECT_IMAGE1D_ARRAY || type == CL_MEM_OBJECT_IMAGE2D_ARRAY)
    limits[type == CL_MEM_OBJECT_IMAGE1D_ARRAY ? 1 : 2] = imageInfo<size_t>(image, CL_IMAGE_ARRAY_SIZE);
  for (size_t axis = 0; axis < 3; ++axis) {
    const size_t start = triple(origin)[axis], size = triple(extent)[axis],
                 limit = std::max<size_t>(limits[axis], 1);
    if (size == 0 || !fits(start, size, limit))
      fail(UR_RESULT_ERROR_INVALID_SIZE, size, " pixels at ", start, " do not fit in dimension ", axis,
           ", which has ", limit);
  }
}

} // namespace

void memImageCreate(Context &context, ur_mem_flags_t flags, const ur_image_format_t &format,
                    const ur_image_desc_t &shape, void *host, ur_mem_handle_t &image) {
  const cl_image_format nativeFormat{toNative(channelOrders, format.channelOrder, "channel order"),
                                     toNative(channelTypes, format.channelType, "channel type")};
  cl_image_desc nativeShape{};
  nativeShape.image_type = toNative(imageTypes, shape.type, "image type");
  nativeShape.image_width = shape.width;
  nativeShape.image_height = shape.height;
  nativeShape.image_depth = shape.depth;
  nativeShape.image_array_size = shape.arraySize;
  nativeShape.image_row_pitch = shape.rowPitch;
  nativeShape.image_slice_pitch = shape.slicePitch;
  nativeShape.num_mip_levels = shape.numMipLevel;
  nativeShape.num_samples = shape.numSamples;
  requireShape(context, shape);
  cl_int status = CL_SUCCESS;
  Native native(cl().clCreateImage.status(context.native(), Mem::nativeFlags(flags), &nativeFormat,
                                          &nativeShape, host, &status));
  // PoCL answers a format that it lacks as if the device had no images at all.
  cl().clCreateImage.check(status == CL_INVALID_OPERATION ? CL_IMAGE_FORMAT_NOT_SUPPORTED : status);
  image = make<Mem>(context, std::move(native)).handOut();
}

void memImageCreateWithNativeHandle(ur_native_handle_t native, Context &context, const ur_image_format_t &,
                                    const ur_image_desc_t &, const ur_mem_native_properties_t *properties,
                                    ur_mem_handle_t &image) {
  memBufferCreateWithNativeHandle(native, context, properties, image);
}

ur_image_format_t query(Mem &image, info::Format) {
  const auto format = imageInfo<cl_image_format>(image, CL_IMAGE_FORMAT);
  return {fromNative<ur_image_channel_order_t>(channelOrders, format.image_channel_order),
          fromNative<ur_image_channel_type_t>(channelTypes, format.image_channel_data_type)};
}

size_t query(Mem &image, info::ElementSize) { return imageInfo<size_t>(image, CL_IMAGE_ELEMENT_SIZE); }
size_t query(Mem &image, info::RowPitch) { return imageInfo<size_t>(image, CL_IMAGE_ROW_PITCH); }
size_t query(Mem &image, info::SlicePitch) { return imageInfo<size_t>(image, CL_IMAGE_SLICE_PITCH); }
size_t query(Mem &image, info::Width) { return imageInfo<size_t>(image, CL_IMAGE_WIDTH); }
size_t query(Mem &image, info::Height) { return imageInfo<size_t>(image, CL_IMAGE_HEIGHT); }
size_t query(Mem &image, info::Depth) { return imageInfo<size_t>(image, CL_IMAGE_DEPTH); }
size_t query(Mem &image, info::ArraySize) { return imageInfo<size_t>(image, CL_IMAGE_ARRAY_SIZE); }
uint32_t query(Mem &image, info::NumMipLevels) { return imageInfo<cl_uint>(image, CL_IMAGE_NUM_MIP_LEVELS); }
uint32_t query(Mem &image, info::NumSamples) { return imageInfo<cl_uint>(image, CL_IMAGE_NUM_SAMPLES); }

void enqueueMemImageRead(Queue &queue, Mem &image, bool blocking, ur_rect_offset_t origin,
                         ur_rect_region_t extent, size_t rowPitch, size_t slicePitch, void *host,
                         const Sync &sync) {
  requireBox(image, origin, extent);
  submit(queue, UR_COMMAND_MEM_IMAGE_READ, sync, blocking, [&](const Link &link) {
    cl().clEnqueueReadImage.enqueue(link, image.native(), link.blocks, triple(origin).data(),
                                    triple(extent).data(), rowPitch, slicePitch, host);
  });
}

void enqueueMemImageWrite(Queue &queue, Mem &image, bool blocking, ur_rect_offset_t origin,
                          ur_rect_region_t extent, size_t rowPitch, size_t slicePitch, void *host,
                          const Sync &sync) {
  requireBox(image, origin, extent);
  submit(queue, UR_COMMAND_MEM_IMAGE_WRITE, sync, blocking, [&](const Link &link) {
    cl().clEnqueueWriteImage.enqueue(link, image.native(), link.blocks, triple(origin).data(),
                                     triple(extent).data(), rowPitch, slicePitch, host);
  });
}

void enqueueMemImageCopy(Queue &queue, Mem &source, Mem &target, ur_rect_offset_t sourceOrigin,
                         ur_rect_offset_t targetOrigin, ur_rect_region_t extent, const Sync &sync) {
  requireBox(source, sourceOrigin, extent);
  requireBox(target, targetOrigin, extent);
  submit(queue, UR_COMMAND_MEM_IMAGE_COPY, sync, false, [&](const Link &link) {
    cl().clEnqueueCopyImage.enqueue(link, source.native(), target.native(), triple(sourceOrigin).data(),
                                    triple(targetOrigin).data(), triple(extent).data());
  });
}

} // namespace urchin::opencl
