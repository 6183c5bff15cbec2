// Memory with known contents, which lasts until the end of a test.
#pragma once

#include "tests/conformance/harness/fixture.hpp"

namespace conformance {

// Bytes that differ from call to call, and are the same in every run of a test.
Bytes noise(size_t size);
void restartNoise();
Bytes slice(const Bytes &bytes, size_t offset, size_t size);
Bytes bytesAt(const void *host, size_t size);
// The host's model of a copy and of a fill.
void overwrite(Bytes &bytes, size_t offset, const Bytes &part);
Bytes repeated(const Bytes &pattern, size_t size);

// One side of a copy of a box. A pitch of 0 means that nothing lies between rows or slices.
struct Layout {
  ur_rect_offset_t origin;
  size_t rowPitch, slicePitch;
};
struct BoxCopy {
  ur_rect_region_t region;
  Layout from, to;

  void apply(const Bytes &source, Bytes &destination) const;
};
// Boxes of one to three dimensions, with and without origins and pitches, that fit in `boxRoom` bytes.
const std::vector<BoxCopy> &boxCopies();
constexpr size_t boxRoom = 4096;

// UR_USM_TYPE_UNKNOWN stands for ordinary host memory.
using Kind = ur_usm_type_t;
bool has(Kind kind);
std::vector<Kind> usmKinds();
std::vector<Kind> usmKindsAndPlain();
uint8_t *allocate(Kind kind, size_t size, const ur_usm_desc_t *description = nullptr,
                  ur_usm_pool_handle_t pool = nullptr);
// Where a call puts USM that the test then owns.
void *&ownedUsm();
void freeUsm(void *memory);
uint8_t *makeUsm(const Bytes &contents, Kind kind = UR_USM_TYPE_DEVICE);
ur_usm_pool_handle_t makePool(ur_usm_pool_flags_t flags = 0);
ur_usm_pool_handle_t makeAsyncPool();

ur_mem_handle_t makeBuffer(const Bytes &contents, ur_mem_flags_t flags = UR_MEM_FLAG_READ_WRITE);
ur_mem_handle_t makeSubBuffer(ur_mem_handle_t whole, size_t origin, size_t size);
size_t subBufferAlignment();

// These go through `queue`, so they wait for no other queue.
void store(void *usm, const Bytes &contents);
Bytes load(const void *usm, size_t size);
Words loadWords(const void *usm, size_t count);
Bytes load(ur_mem_handle_t buffer);
Words wordsOf(const Bytes &bytes);
Bytes bytesOf(const Words &words);

// Images have four channels of one unsigned byte.
constexpr ur_image_format_t imageFormat{UR_IMAGE_CHANNEL_ORDER_RGBA, UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8};
constexpr size_t pixelSize = 4;
ur_image_desc_t imageShape(ur_rect_region_t extent);
ur_mem_handle_t makeImage(ur_rect_region_t extent, const Bytes &pixels);
Bytes loadImage(ur_mem_handle_t image, ur_rect_region_t extent);
ur_sampler_handle_t makeSampler(bool normalized, ur_sampler_addressing_mode_t addressing,
                                ur_sampler_filter_mode_t filter);

size_t pageSize();
ur_physical_mem_handle_t makePhysicalMemory(size_t size);
uint8_t *reserveAddresses(size_t size);
// Maps until the end of the test, or until `unmapPhysicalMemory`.
void mapPhysicalMemory(void *start, size_t size, ur_physical_mem_handle_t memory);
void unmapPhysicalMemory(void *start, size_t size);

} // namespace conformance
