#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

// A copy between a box of an image and memory.
struct PixelTransfer {
  enum Direction { Read, Write };

  PixelTransfer(Direction direction, const ImageShape &shape, const ze_image_region_t &box, void *memory,
                size_t rowPitch, size_t slicePitch)
      : direction(direction), type(shape.native.type), box(box), memory(static_cast<std::byte *>(memory)),
        rowBytes(box.width * shape.pixelSize) {
    // The layers of a 1-D array are its rows here, but its slices to the application.
    if (type == ZE_IMAGE_TYPE_1DARRAY && slicePitch != 0)
      rowPitch = slicePitch;
    pitch = Region::box({}, {rowBytes, box.height, box.depth}, box.height * box.depth == 1 ? 0 : rowPitch,
                        box.depth == 1 ? 0 : slicePitch)
                .pitch;
  }

  Signals submit(Stream &stream, const Ordering &ordering, ze_image_handle_t image) const {
    if ((box.height == 1 || pitch.row == rowBytes) &&
        (box.depth == 1 || pitch.slice == rowBytes * box.height))
      return stream.submit(ordering, [&](const Slot &slot) { appendTight(slot, image, box, memory); });
    if (takesPitches(stream.options().device->platform()))
      return stream.submit(ordering, [&](const Slot &slot) { appendPitched(slot, image); });
    return stream.submitParts(ordering, [&](const Parts &parts) {
      for (uint32_t z = 0; z < box.depth; ++z)
        for (uint32_t y = 0; y < box.height; ++y)
          appendTight({parts.list}, image, {box.originX, box.originY + y, box.originZ + z, box.width, 1, 1},
                      memory + z * pitch.slice + y * pitch.row);
    });
  }

  // Level Zero leaves open which pitch steps between the layers of a 1-D array.
  bool takesPitches(const Platform &platform) const {
    return type != ZE_IMAGE_TYPE_1DARRAY && pitch.slice <= UINT32_MAX &&
           ze().zeCommandListAppendImageCopyToMemoryExt && ze().zeCommandListAppendImageCopyFromMemoryExt &&
           platform.has(ZE_IMAGE_COPY_EXT_NAME);
  }

  void appendTight(const Slot &slot, ze_image_handle_t image, const ze_image_region_t &part, void *at) const {
    if (direction == Read)
      ZE_APPEND(ImageCopyToMemory, slot, at, image, &part);
    else
      ZE_APPEND(ImageCopyFromMemory, slot, image, at, &part);
  }

  void appendPitched(const Slot &slot, ze_image_handle_t image) const {
    const uint32_t slicePitch = type == ZE_IMAGE_TYPE_2D ? 0 : pitch.slice;
    if (direction == Read)
      ZE_APPEND(ImageCopyToMemoryExt, slot, memory, image, &box, pitch.row, slicePitch);
    else
      ZE_APPEND(ImageCopyFromMemoryExt, slot, image, memory, &box, pitch.row, slicePitch);
  }

  Direction direction;
  ze_image_type_t type;
  ze_image_region_t box;
  std::byte *memory;
  size_t rowBytes;
  Pitch pitch;
};

Image &imageFor(Queue &queue, Mem &mem) {
  if (&mem.context() != &queue.context())
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the image and the queue belong to different contexts");
  return mem.image();
}

void enqueueTransfer(Queue &queue, Image &image, const PixelTransfer &transfer,
                     const Submission &submission) {
  queue.submit(submission, [&](Stream &stream, Ordering &ordering) {
    const ze_image_handle_t native = image.bringTo(stream, ordering);
    return transfer.submit(stream, ordering, native);
  });
}

} // namespace

size_t firstWithImages(const Context &context) {
  for (size_t index = 0; index < context.devices().size(); ++index)
    if (context.devices()[index]->hasImages())
      return index;
  fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "no device of the context has images");
}

Image::Image(Context &context, const ImageShape &shape, Owned<ze_image_handle_t> imported)
    : context_(context), shape_(shape), natives_(context.devices().size()), home_(firstWithImages(context)) {
  natives_[home_] = std::move(imported);
  nativeFor(home_);
}

Image::~Image() {
  for (Owned<ze_image_handle_t> &native : natives_)
    context_.retire(std::move(native));
}

Device &Image::home() {
  const std::lock_guard lock(mutex_);
  return *context_.devices()[home_];
}

ze_image_handle_t Image::nativeFor(size_t index) {
  if (!natives_[index]) {
    const Device &device = *context_.devices()[index];
    shape_.requireFits(device);
    ze_image_handle_t native = nullptr;
    ZE_CALL(zeImageCreate, context_.native(), device.native(), &shape_.native, &native);
    natives_[index] = own(native, ze().zeImageDestroy);
  }
  return natives_[index].get();
}

// Images seldom change device, so a move simply follows all the work that the context has.
ze_image_handle_t Image::moveTo(const Device &device, std::vector<SignalRef> &waits) {
  const std::lock_guard lock(mutex_);
  const size_t index = context_.indexOf(device);
  const ze_image_handle_t native = nativeFor(index);
  if (index != home_) {
    const Staging staging(context_, shape_.bytes());
    const auto transfer = [&](PixelTransfer::Direction direction, size_t on, const Ordering &ordering) {
      return PixelTransfer(direction, shape_, shape_.whole(), staging.get(), 0, 0)
          .submit(*context_.openStream({context_.devices()[on]}), ordering, natives_[on].get())
          .last;
    };
    const SignalRef staged = transfer(PixelTransfer::Read, home_, {context_.tails(), true});
    arrival_ = transfer(PixelTransfer::Write, index, {{staged}, true});
    home_ = index;
  }
  if (arrival_)
    waits.push_back(arrival_);
  return native;
}

ze_image_handle_t Image::bringTo(const Stream &stream, Ordering &ordering) {
  if (stream.isRecording() && natives_.size() > 1)
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "a command on an image that may move cannot be recorded");
  return moveTo(*stream.options().device, ordering.waits);
}

ze_image_handle_t Image::bringNow(Device &device) {
  std::vector<SignalRef> waits;
  const ze_image_handle_t native = moveTo(device, waits);
  for (const SignalRef &signal : waits)
    signal->wait();
  return native;
}

void memImageCreate(Context &context, ur_mem_flags_t flags, const ur_image_format_t &format,
                    const ur_image_desc_t &description, void *host, ur_mem_handle_t &mem) {
  ImageShape shape(format, description);
  if (!(flags & UR_MEM_FLAG_READ_ONLY))
    shape.native.flags = ZE_IMAGE_FLAG_KERNEL_WRITE;
  auto image = std::make_unique<Image>(context, shape, nullptr);
  if (host) {
    Device &device = image->home();
    PixelTransfer(PixelTransfer::Write, shape, shape.whole(), host, description.rowPitch,
                  description.slicePitch)
        .submit(*context.openStream({&device}), {.signalled = true}, image->bringNow(device))
        .last->wait();
  }
  mem = make<Mem>(context, std::move(image)).handOut();
}

void memImageCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                    const ur_image_format_t &format, const ur_image_desc_t &description,
                                    const ur_mem_native_properties_t *properties, ur_mem_handle_t &mem) {
  ImageShape shape(format, description);
  shape.native.flags = ZE_IMAGE_FLAG_KERNEL_WRITE;
  mem = make<Mem>(context,
                  std::make_unique<Image>(context, shape, imported(native, ze().zeImageDestroy, properties)))
            .handOut();
}

void enqueueMemImageRead(Queue &queue, Mem &mem, bool blocking, ur_rect_offset_t origin,
                         ur_rect_region_t size, size_t rowPitch, size_t slicePitch, void *to,
                         const Sync &sync) {
  Image &image = imageFor(queue, mem);
  enqueueTransfer(
      queue, image,
      {PixelTransfer::Read, image.shape(), image.shape().region(origin, size), to, rowPitch, slicePitch},
      {UR_COMMAND_MEM_IMAGE_READ, sync, blocking});
}

void enqueueMemImageWrite(Queue &queue, Mem &mem, bool blocking, ur_rect_offset_t origin,
                          ur_rect_region_t size, size_t rowPitch, size_t slicePitch, void *from,
                          const Sync &sync) {
  Image &image = imageFor(queue, mem);
  enqueueTransfer(
      queue, image,
      {PixelTransfer::Write, image.shape(), image.shape().region(origin, size), from, rowPitch, slicePitch},
      {UR_COMMAND_MEM_IMAGE_WRITE, sync, blocking});
}

void enqueueMemImageCopy(Queue &queue, Mem &sourceMem, Mem &targetMem, ur_rect_offset_t sourceOrigin,
                         ur_rect_offset_t targetOrigin, ur_rect_region_t size, const Sync &sync) {
  Image &source = imageFor(queue, sourceMem), &target = imageFor(queue, targetMem);
  if (source.shape().pixelSize != target.shape().pixelSize)
    fail(UR_RESULT_ERROR_INVALID_MEM_OBJECT, "the pixels of the two images differ in size");
  const ze_image_region_t from = source.shape().region(sourceOrigin, size),
                          to = target.shape().region(targetOrigin, size);
  queue.submit({UR_COMMAND_MEM_IMAGE_COPY, sync}, [&](Stream &stream, Ordering &ordering) {
    const ze_image_handle_t sourceImage = source.bringTo(stream, ordering),
                            targetImage = target.bringTo(stream, ordering);
    return stream.submit(ordering, [&](const Slot &slot) {
      ZE_APPEND(ImageCopyRegion, slot, targetImage, sourceImage, &to, &from);
    });
  });
}

ur_image_format_t query(Mem &mem, info::Format) { return mem.image().shape().format; }
size_t query(Mem &mem, info::ElementSize) { return mem.image().shape().pixelSize; }
size_t query(Mem &mem, info::Width) { return mem.image().shape().native.width; }
size_t query(Mem &mem, info::Height) { return mem.image().shape().native.height; }
size_t query(Mem &mem, info::Depth) { return mem.image().shape().native.depth; }
size_t query(Mem &mem, info::ArraySize) { return mem.image().shape().native.arraylevels; }

// The driver keeps its layout to itself, so these are the pitches of a tight copy.
size_t query(Mem &mem, info::RowPitch) { return query(mem, info::Width{}) * query(mem, info::ElementSize{}); }

size_t query(Mem &mem, info::SlicePitch) {
  const ImageShape &shape = mem.image().shape();
  const bool hasSlices = shape.isArray() || shape.native.type == ZE_IMAGE_TYPE_3D;
  return hasSlices ? query(mem, info::RowPitch{}) * shape.native.height : 0;
}

} // namespace urchin::level_zero
