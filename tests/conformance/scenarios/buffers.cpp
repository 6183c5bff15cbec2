// Buffers with each kind of flag, mapped in each way.
#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

uint8_t *mapRange(ur_mem_handle_t buffer, ur_map_flags_t flags, size_t offset, size_t size) {
  void *mapped = nullptr;
  OK(urEnqueueMemBufferMap(queue, buffer, true, flags, offset, size, NO_EVENTS, &mapped));
  return static_cast<uint8_t *>(mapped);
}

} // namespace

// The flags for access speak of kernels, so the host may do anything with any of them.
SCENARIO(urMemBufferCreate, host_reaches_every_kind) {
  for (const ur_mem_flags_t flags :
       std::initializer_list<ur_mem_flags_t>{0, UR_MEM_FLAG_READ_WRITE, UR_MEM_FLAG_READ_ONLY,
                                             UR_MEM_FLAG_WRITE_ONLY, UR_MEM_FLAG_ALLOC_HOST_POINTER}) {
    note("flags %#x", flags);
    Bytes expected = noise(2500);
    ur_mem_handle_t buffer = makeBuffer(expected, flags);
    uint8_t *mapped = mapRange(buffer, UR_MAP_FLAG_READ | UR_MAP_FLAG_WRITE, 0, expected.size());
    EQUAL(bytesAt(mapped, expected.size()), expected);
    mapped[77] = expected[77] = 1;
    OK(urEnqueueMemUnmap(queue, buffer, mapped, NO_EVENTS));
    EQUAL(load(buffer), expected);
  }
}

SCENARIO(urMemBufferPartition, takes_each_access) {
  const Bytes bytes = noise(4096);
  ur_mem_handle_t whole = makeBuffer(bytes);
  const ur_buffer_region_t region{UR_STRUCTURE_TYPE_BUFFER_REGION, nullptr, 0, 1024};
  for (const ur_mem_flags_t flags : {UR_MEM_FLAG_READ_WRITE, UR_MEM_FLAG_READ_ONLY, UR_MEM_FLAG_WRITE_ONLY}) {
    auto &part = owned<ur_mem_handle_t>();
    OK(urMemBufferPartition(whole, flags, UR_BUFFER_CREATE_TYPE_REGION, &region, &part));
    EQUAL(info<UR_MEM_INFO_CONTEXT>(part), context);
    EQUAL(load(part), slice(bytes, 0, 1024));
  }
}

SCENARIO(urEnqueueMemBufferMap, two_at_once) {
  for (const ur_map_flags_t flags : {UR_MAP_FLAG_WRITE, UR_MAP_FLAG_WRITE_INVALIDATE_REGION}) {
    note("flags %#x", flags);
    Bytes expected = noise(4096);
    ur_mem_handle_t buffer = makeBuffer(expected);
    uint8_t *low = mapRange(buffer, flags, 0, 1000), *high = mapRange(buffer, flags, 2048, 2048);
    const Bytes forLow = noise(1000), forHigh = noise(2048);
    std::memcpy(low, forLow.data(), forLow.size());
    std::memcpy(high, forHigh.data(), forHigh.size());
    OK(urEnqueueMemUnmap(queue, buffer, low, NO_EVENTS));
    OK(urEnqueueMemUnmap(queue, buffer, high, NO_EVENTS));
    overwrite(expected, 0, forLow);
    overwrite(expected, 2048, forHigh);
    EQUAL(load(buffer), expected);
  }
}

SCENARIO(urEnqueueMemBufferMap, gives_the_host_pointer_back) {
  Words words = wordsOf(noise(4096));
  uint8_t *host = makeUsm(bytesOf(words), UR_USM_TYPE_UNKNOWN);
  const ur_buffer_properties_t properties{UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, nullptr, host};
  auto &buffer = owned<ur_mem_handle_t>();
  OK(urMemBufferCreate(context, UR_MEM_FLAG_USE_HOST_POINTER, 4096, &properties, &buffer));
  run(with(makeKernel("advance"), buffer, 9u), {words.size()});
  advanceOnHost(words, 9);
  uint8_t *mapped = mapRange(buffer, UR_MAP_FLAG_READ, 256, 1024);
  EQUAL(mapped, host + 256);
  EQUAL(bytesAt(mapped, 1024), slice(bytesOf(words), 256, 1024));
  OK(urEnqueueMemUnmap(queue, buffer, mapped, NO_EVENTS));
}

SCENARIO(urKernelSetArgMemObj, heeds_the_declared_access) {
  tryTwoDevices();
  Words sum = wordsOf(noise(512));
  const Words term = wordsOf(noise(512));
  const ur_mem_handle_t buffers[] = {makeBuffer(bytesOf(sum)), makeBuffer(bytesOf(term))};
  ur_kernel_handle_t kernel = makeKernel("accumulate");
  for (const uint32_t index : {0, 1}) {
    const ur_kernel_arg_mem_obj_properties_t access{UR_STRUCTURE_TYPE_KERNEL_ARG_MEM_OBJ_PROPERTIES, nullptr,
                                                    index ? UR_MEM_FLAG_READ_ONLY : UR_MEM_FLAG_READ_WRITE};
    OK(urKernelSetArgMemObj(kernel, index, &access, buffers[index]));
  }
  for (ur_device_handle_t on : {devices.back(), devices[0], devices.back()}) {
    wait(launch(makeQueue(0, on), kernel, sum.size()));
    for (size_t at = 0; at < sum.size(); ++at)
      sum[at] += term[at];
  }
  EQUAL(wordsOf(load(buffers[0])), sum);
  EQUAL(wordsOf(load(buffers[1])), term);
}

// Large enough for an adapter to split the work or to stage it.
SCENARIO(urEnqueueUSMMemcpy, moves_megabytes) {
  const Bytes bytes = repeated(noise(100'003), 9'000'001);
  uint8_t *first = makeUsm(bytes), *second = allocate(UR_USM_TYPE_DEVICE, bytes.size());
  OK(urEnqueueUSMMemcpy(queue, false, second, first, bytes.size(), NO_EVENTS));
  const Bytes pattern = noise(12);
  OK(urEnqueueUSMFill(queue, first + 1, pattern.size(), pattern.data(), bytes.size() - 1, NO_EVENTS));
  EQUAL(load(second, bytes.size()), bytes);
  EQUAL(load(first + 1, bytes.size() - 1), repeated(pattern, bytes.size() - 1));
}

SCENARIO(urMemImageCreate, makes_arrays) {
  NEED(UR_DEVICE_INFO_IMAGE_SUPPORT);
  for (const ur_mem_type_t type : {UR_MEM_TYPE_IMAGE1D_ARRAY, UR_MEM_TYPE_IMAGE2D_ARRAY}) {
    const bool flat = type == UR_MEM_TYPE_IMAGE1D_ARRAY;
    const ur_image_desc_t shape{UR_STRUCTURE_TYPE_IMAGE_DESC, nullptr, type, 8, flat ? 1u : 2u, 1, 3};
    auto &image = owned<ur_mem_handle_t>();
    OK(urMemImageCreate(context, UR_MEM_FLAG_READ_WRITE, &imageFormat, &shape, nullptr, &image));
    EQUAL(info<UR_IMAGE_INFO_ARRAY_SIZE>(image), 3);
    const ur_rect_region_t all = flat ? ur_rect_region_t{8, 3, 1} : ur_rect_region_t{8, 2, 3};
    Bytes pixels = noise(all.width * all.height * all.depth * pixelSize);
    OK(urEnqueueMemImageWrite(queue, image, true, {}, all, 0, 0, pixels.data(), NO_EVENTS));
    EQUAL(loadImage(image, all), pixels);
  }
}

SCENARIO(urMemImageCreate, takes_or_declines_each_format) {
  NEED(UR_DEVICE_INFO_IMAGE_SUPPORT);
  // Clients give an image that is no array one layer, as often as none.
  const ur_image_desc_t shape{UR_STRUCTURE_TYPE_IMAGE_DESC, nullptr, UR_MEM_TYPE_IMAGE2D, 2, 2, 1, 1};
  for (uint32_t order = 0; order <= UR_IMAGE_CHANNEL_ORDER_SRGBA; ++order)
    for (uint32_t type = 0; type <= UR_IMAGE_CHANNEL_TYPE_FLOAT; ++type) {
      note("order %u, type %u", order, type);
      const ur_image_format_t format{static_cast<ur_image_channel_order_t>(order),
                                     static_cast<ur_image_channel_type_t>(type)};
      auto &image = owned<ur_mem_handle_t>();
      const ur_result_t result =
          urMemImageCreate(context, UR_MEM_FLAG_READ_WRITE, &format, &shape, nullptr, &image);
      const bool isBasic = order == UR_IMAGE_CHANNEL_ORDER_RGBA && type >= UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8;
      GIVES(result, UR_RESULT_SUCCESS,
            isBasic ? UR_RESULT_SUCCESS : UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT);
      if (result == UR_RESULT_SUCCESS) {
        EQUAL(info<UR_IMAGE_INFO_FORMAT>(image).channelOrder, order);
        EQUAL(info<UR_IMAGE_INFO_FORMAT>(image).channelType, type);
      }
    }
}
