// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urMemImageCreate(ur_context_handle_t hContext, ur_mem_flags_t flags,
                             const ur_image_format_t *pImageFormat, const ur_image_desc_t *pImageDesc,
                             void *pHost, ur_mem_handle_t *phMem) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urMemImageCreate(hContext, flags, pImageFormat, pImageDesc, pHost, phMem))
    return recordError(__func__, breach.result, breach.text);
  opencl::memImageCreate(as<Context>(hContext), flags, *pImageFormat, *pImageDesc, pHost, *phMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemImageCreateWithNativeHandle(ur_native_handle_t hNativeMem, ur_context_handle_t hContext,
                                             const ur_image_format_t *pImageFormat,
                                             const ur_image_desc_t *pImageDesc,
                                             const ur_mem_native_properties_t *pProperties,
                                             ur_mem_handle_t *phMem) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urMemImageCreateWithNativeHandle(
          hNativeMem, hContext, pImageFormat, pImageDesc, pProperties, phMem))
    return recordError(__func__, breach.result, breach.text);
  opencl::memImageCreateWithNativeHandle(hNativeMem, as<Context>(hContext), *pImageFormat, *pImageDesc,
                                         pProperties, *phMem);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urMemImageGetInfo(ur_mem_handle_t hMemory, ur_image_info_t propName, size_t propSize,
                              void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urMemImageGetInfo(hMemory, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_IMAGE_INFO_FORMAT:
    return out.write(query(as<Mem>(hMemory), info::Format{}));
  case UR_IMAGE_INFO_ELEMENT_SIZE:
    return out.write(query(as<Mem>(hMemory), info::ElementSize{}));
  case UR_IMAGE_INFO_ROW_PITCH:
    return out.write(query(as<Mem>(hMemory), info::RowPitch{}));
  case UR_IMAGE_INFO_SLICE_PITCH:
    return out.write(query(as<Mem>(hMemory), info::SlicePitch{}));
  case UR_IMAGE_INFO_WIDTH:
    return out.write(query(as<Mem>(hMemory), info::Width{}));
  case UR_IMAGE_INFO_HEIGHT:
    return out.write(query(as<Mem>(hMemory), info::Height{}));
  case UR_IMAGE_INFO_DEPTH:
    return out.write(query(as<Mem>(hMemory), info::Depth{}));
  case UR_IMAGE_INFO_ARRAY_SIZE:
    return out.write(query(as<Mem>(hMemory), info::ArraySize{}));
  case UR_IMAGE_INFO_NUM_MIP_LEVELS:
    return out.write(query(as<Mem>(hMemory), info::NumMipLevels{}));
  case UR_IMAGE_INFO_NUM_SAMPLES:
    return out.write(query(as<Mem>(hMemory), info::NumSamples{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemImageRead(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead,
                                  ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch,
                                  size_t slicePitch, void *pDst, uint32_t numEventsInWaitList,
                                  const ur_event_handle_t *phEventWaitList,
                                  ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemImageRead(
          hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, numEventsInWaitList,
          phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueMemImageRead(
      as<Queue>(hQueue), as<Mem>(hImage), blockingRead, origin, region, rowPitch, slicePitch, pDst,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite,
                                   ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch,
                                   size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList,
                                   const ur_event_handle_t *phEventWaitList,
                                   ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueMemImageWrite(
          hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, numEventsInWaitList,
          phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueMemImageWrite(
      as<Queue>(hQueue), as<Mem>(hImage), blockingWrite, origin, region, rowPitch, slicePitch, pSrc,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc,
                                  ur_mem_handle_t hImageDst, ur_rect_offset_t srcOrigin,
                                  ur_rect_offset_t dstOrigin, ur_rect_region_t region,
                                  uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                  ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urEnqueueMemImageCopy(hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin,
                                                      region, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueMemImageCopy(
      as<Queue>(hQueue), as<Mem>(hImageSrc), as<Mem>(hImageDst), srcOrigin, dstOrigin, region,
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
