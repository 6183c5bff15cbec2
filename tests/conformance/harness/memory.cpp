#include "tests/conformance/harness/memory.hpp"

namespace conformance {
namespace {

uint64_t noiseState = 0;

size_t offsetOf(const Layout &layout, ur_rect_region_t region, size_t row, size_t depth) {
  const size_t rowPitch = layout.rowPitch ? layout.rowPitch : region.width;
  const size_t slicePitch = layout.slicePitch ? layout.slicePitch : rowPitch * region.height;
  return layout.origin.x + (layout.origin.y + row) * rowPitch + (layout.origin.z + depth) * slicePitch;
}

} // namespace

void restartNoise() { noiseState = 0; }

Bytes noise(size_t size) {
  Bytes bytes(size);
  for (uint8_t *byte = bytes.data(), *end = byte + size; byte != end; ++byte) {
    noiseState = noiseState * 6364136223846793005u + 1442695040888963407u;
    *byte = noiseState >> 56;
  }
  return bytes;
}

Bytes bytesAt(const void *host, size_t size) {
  const auto *first = static_cast<const uint8_t *>(host);
  return {first, first + size};
}

Bytes slice(const Bytes &bytes, size_t offset, size_t size) { return bytesAt(bytes.data() + offset, size); }

void overwrite(Bytes &bytes, size_t offset, const Bytes &part) {
  std::memcpy(bytes.data() + offset, part.data(), part.size());
}

Bytes repeated(const Bytes &pattern, size_t size) {
  Bytes bytes(size);
  for (size_t at = 0; at < size; at += pattern.size())
    std::memcpy(bytes.data() + at, pattern.data(), std::min(pattern.size(), size - at));
  return bytes;
}

void BoxCopy::apply(const Bytes &source, Bytes &destination) const {
  for (size_t depth = 0; depth < region.depth; ++depth)
    for (size_t row = 0; row < region.height; ++row)
      overwrite(destination, offsetOf(to, region, row, depth),
                slice(source, offsetOf(from, region, row, depth), region.width));
}

const std::vector<BoxCopy> &boxCopies() {
  static const std::vector<BoxCopy> copies = {
      {{100, 1, 1}, {{0, 0, 0}, 0, 0}, {{0, 0, 0}, 0, 0}},
      {{33, 1, 1}, {{7, 0, 0}, 0, 0}, {{90, 0, 0}, 0, 0}},
      {{16, 5, 1}, {{0, 0, 0}, 0, 0}, {{0, 0, 0}, 0, 0}},
      {{16, 5, 1}, {{0, 2, 0}, 0, 0}, {{3, 1, 0}, 24, 0}},
      {{13, 7, 1}, {{5, 3, 0}, 31, 0}, {{2, 4, 0}, 64, 0}},
      {{1, 9, 1}, {{4, 1, 0}, 8, 80}, {{0, 0, 0}, 0, 0}},
      {{8, 4, 3}, {{0, 0, 0}, 0, 0}, {{0, 0, 0}, 0, 0}},
      {{11, 3, 4}, {{2, 1, 1}, 20, 100}, {{6, 2, 3}, 32, 256}},
      {{16, 4, 2}, {{0, 0, 1}, 16, 96}, {{0, 0, 2}, 16, 64}},
      {{64, 8, 8}, {{0, 0, 0}, 64, 512}, {{0, 0, 0}, 64, 512}},
  };
  return copies;
}

bool has(Kind kind) {
  switch (kind) {
  case UR_USM_TYPE_HOST: return info<UR_DEVICE_INFO_USM_HOST_SUPPORT>(device);
  case UR_USM_TYPE_DEVICE: return info<UR_DEVICE_INFO_USM_DEVICE_SUPPORT>(device);
  case UR_USM_TYPE_SHARED: return info<UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT>(device);
  default: return true;
  }
}

std::vector<Kind> usmKinds() {
  NEED(UR_DEVICE_INFO_USM_DEVICE_SUPPORT);
  std::vector<Kind> kinds;
  for (Kind kind : {UR_USM_TYPE_DEVICE, UR_USM_TYPE_HOST, UR_USM_TYPE_SHARED})
    if (has(kind))
      kinds.push_back(kind);
  return kinds;
}

std::vector<Kind> usmKindsAndPlain() {
  std::vector<Kind> kinds = usmKinds();
  kinds.push_back(UR_USM_TYPE_UNKNOWN);
  return kinds;
}

void *&ownedUsm() {
  return *track([owner = context](void *memory) { return urUSMFree(owner, memory); });
}

uint8_t *allocate(Kind kind, size_t size, const ur_usm_desc_t *description, ur_usm_pool_handle_t pool) {
  if (kind == UR_USM_TYPE_UNKNOWN) {
    void *&plain = *track([](void *memory) { return std::free(memory), UR_RESULT_SUCCESS; });
    return static_cast<uint8_t *>(plain = std::calloc(size, 1));
  }
  void *&memory = ownedUsm();
  if (kind == UR_USM_TYPE_HOST) {
    NEED(UR_DEVICE_INFO_USM_HOST_SUPPORT);
    OK(urUSMHostAlloc(context, description, pool, size, &memory));
  } else if (kind == UR_USM_TYPE_DEVICE) {
    NEED(UR_DEVICE_INFO_USM_DEVICE_SUPPORT);
    OK(urUSMDeviceAlloc(context, device, description, pool, size, &memory));
  } else {
    NEED(UR_DEVICE_INFO_USM_SINGLE_SHARED_SUPPORT);
    OK(urUSMSharedAlloc(context, device, description, pool, size, &memory));
  }
  CHECK(memory);
  return static_cast<uint8_t *>(memory);
}

void freeUsm(void *memory) {
  untrack(memory);
  OK(urUSMFree(context, memory));
}

uint8_t *makeUsm(const Bytes &contents, Kind kind) {
  uint8_t *memory = allocate(kind, contents.size());
  if (kind == UR_USM_TYPE_DEVICE)
    store(memory, contents);
  else
    std::memcpy(memory, contents.data(), contents.size());
  return memory;
}

ur_usm_pool_handle_t makePool(ur_usm_pool_flags_t flags) {
  NEED(UR_DEVICE_INFO_USM_POOL_SUPPORT);
  ur_usm_pool_desc_t description{UR_STRUCTURE_TYPE_USM_POOL_DESC, nullptr, flags};
  auto &pool = owned<ur_usm_pool_handle_t>();
  OK(urUSMPoolCreate(context, &description, &pool));
  return pool;
}

ur_usm_pool_handle_t makeAsyncPool() {
  NEED(UR_DEVICE_INFO_ASYNC_USM_ALLOCATIONS_SUPPORT_EXP);
  ur_usm_pool_desc_t description{UR_STRUCTURE_TYPE_USM_POOL_DESC, nullptr,
                                 UR_USM_POOL_FLAG_USE_NATIVE_MEMORY_POOL_EXP};
  ur_usm_pool_handle_t pool = nullptr;
  OK(urUSMPoolCreateExp(context, device, &description, &pool));
  *track([owner = context, on = device](void *made) {
    return urUSMPoolDestroyExp(owner, on, static_cast<ur_usm_pool_handle_t>(made));
  }) = pool;
  return pool;
}

ur_mem_handle_t makeBuffer(const Bytes &contents, ur_mem_flags_t flags) {
  auto &buffer = owned<ur_mem_handle_t>();
  OK(urMemBufferCreate(context, flags, contents.size(), nullptr, &buffer));
  OK(urEnqueueMemBufferWrite(queue, buffer, true, 0, contents.size(), contents.data(), NO_EVENTS));
  // A blocking write promises only that the source is free again.
  OK(urQueueFinish(queue));
  return buffer;
}

ur_mem_handle_t makeSubBuffer(ur_mem_handle_t whole, size_t origin, size_t size) {
  const ur_buffer_region_t region{UR_STRUCTURE_TYPE_BUFFER_REGION, nullptr, origin, size};
  auto &part = owned<ur_mem_handle_t>();
  OK(urMemBufferPartition(whole, UR_MEM_FLAG_READ_WRITE, UR_BUFFER_CREATE_TYPE_REGION, &region, &part));
  return part;
}

size_t subBufferAlignment() {
  size_t bytes = 4;
  for (ur_device_handle_t member : devices)
    bytes = std::max<size_t>(bytes, info<UR_DEVICE_INFO_MEM_BASE_ADDR_ALIGN>(member) / 8);
  return bytes;
}

void store(void *usm, const Bytes &contents) {
  OK(urEnqueueUSMMemcpy(queue, true, usm, contents.data(), contents.size(), NO_EVENTS));
}

Bytes load(const void *usm, size_t size) {
  Bytes bytes(size);
  OK(urEnqueueUSMMemcpy(queue, true, bytes.data(), usm, size, NO_EVENTS));
  return bytes;
}

Words loadWords(const void *usm, size_t count) { return wordsOf(load(usm, count * sizeof(uint32_t))); }

Bytes load(ur_mem_handle_t buffer) {
  Bytes bytes(info<UR_MEM_INFO_SIZE>(buffer));
  OK(urEnqueueMemBufferRead(queue, buffer, true, 0, bytes.size(), bytes.data(), NO_EVENTS));
  return bytes;
}

Words wordsOf(const Bytes &bytes) {
  Words words(bytes.size() / sizeof(uint32_t));
  std::memcpy(words.data(), bytes.data(), words.size() * sizeof(uint32_t));
  return words;
}

Bytes bytesOf(const Words &words) { return bytesAt(words.data(), words.size() * sizeof(uint32_t)); }

ur_image_desc_t imageShape(ur_rect_region_t extent) {
  const ur_mem_type_t type = extent.depth > 1    ? UR_MEM_TYPE_IMAGE3D
                             : extent.height > 1 ? UR_MEM_TYPE_IMAGE2D
                                                 : UR_MEM_TYPE_IMAGE1D;
  return {UR_STRUCTURE_TYPE_IMAGE_DESC, nullptr, type, extent.width, extent.height, extent.depth};
}

ur_mem_handle_t makeImage(ur_rect_region_t extent, const Bytes &pixels) {
  NEED(UR_DEVICE_INFO_IMAGE_SUPPORT);
  const ur_image_desc_t shape = imageShape(extent);
  auto &image = owned<ur_mem_handle_t>();
  OK(urMemImageCreate(context, UR_MEM_FLAG_READ_WRITE | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, &imageFormat,
                      &shape, const_cast<uint8_t *>(pixels.data()), &image));
  return image;
}

Bytes loadImage(ur_mem_handle_t image, ur_rect_region_t extent) {
  Bytes pixels(extent.width * extent.height * extent.depth * pixelSize);
  OK(urEnqueueMemImageRead(queue, image, true, {}, extent, 0, 0, pixels.data(), NO_EVENTS));
  return pixels;
}

ur_sampler_handle_t makeSampler(bool normalized, ur_sampler_addressing_mode_t addressing,
                                ur_sampler_filter_mode_t filter) {
  NEED(UR_DEVICE_INFO_IMAGE_SUPPORT);
  const ur_sampler_desc_t description{UR_STRUCTURE_TYPE_SAMPLER_DESC, nullptr, normalized, addressing,
                                      filter};
  auto &sampler = owned<ur_sampler_handle_t>();
  OK(urSamplerCreate(context, &description, &sampler));
  return sampler;
}

size_t pageSize() {
  NEED(UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT);
  return info<UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM>(context, device, size_t{1});
}

ur_physical_mem_handle_t makePhysicalMemory(size_t size) {
  const ur_physical_mem_properties_t properties{UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES};
  auto &memory = owned<ur_physical_mem_handle_t>();
  OK(urPhysicalMemCreate(context, device, size, &properties, &memory));
  return memory;
}

uint8_t *reserveAddresses(size_t size) {
  void *&start =
      *track([owner = context, size](void *range) { return urVirtualMemFree(owner, range, size); });
  OK(urVirtualMemReserve(context, nullptr, size, &start));
  CHECK(start);
  return static_cast<uint8_t *>(start);
}

void mapPhysicalMemory(void *start, size_t size, ur_physical_mem_handle_t memory) {
  OK(urVirtualMemMap(context, start, size, memory, 0, UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE));
  *track([owner = context, size](void *range) { return urVirtualMemUnmap(owner, range, size); }) = start;
}

void unmapPhysicalMemory(void *start, size_t size) {
  untrack(start);
  OK(urVirtualMemUnmap(context, start, size));
}

} // namespace conformance
