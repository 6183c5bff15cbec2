// Generated from spec/ by `make generate`. Do not edit.
// Takes an event from each command, from which its time on the device is read later.
#include "runtime/layers/tracing/device_timing.hpp"

// clang-format off
namespace urchin::tracing {
namespace timed {

static ur_result_t urEnqueueMemBufferRead(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, size_t offset, size_t size, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemBufferRead(hQueue, hBuffer, blockingRead, offset, size, pDst, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemBufferRead", size, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemBufferWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, size_t offset, size_t size, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemBufferWrite(hQueue, hBuffer, blockingWrite, offset, size, pSrc, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemBufferWrite", size, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemBufferReadRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingRead, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemBufferReadRect(hQueue, hBuffer, blockingRead, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemBufferReadRect", volume(region), true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemBufferWriteRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingWrite, ur_rect_offset_t bufferOrigin, ur_rect_offset_t hostOrigin, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch, size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemBufferWriteRect(hQueue, hBuffer, blockingWrite, bufferOrigin, hostOrigin, region, bufferRowPitch, bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemBufferWriteRect", volume(region), true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemBufferCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, size_t srcOffset, size_t dstOffset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemBufferCopy(hQueue, hBufferSrc, hBufferDst, srcOffset, dstOffset, size, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemBufferCopy", size, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemBufferCopyRect(ur_queue_handle_t hQueue, ur_mem_handle_t hBufferSrc, ur_mem_handle_t hBufferDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch, size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemBufferCopyRect(hQueue, hBufferSrc, hBufferDst, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemBufferCopyRect", volume(region), true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemBufferFill(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, const void *pPattern, size_t patternSize, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemBufferFill(hQueue, hBuffer, pPattern, patternSize, offset, size, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemBufferFill", size, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemBufferMap(ur_queue_handle_t hQueue, ur_mem_handle_t hBuffer, bool blockingMap, ur_map_flags_t mapFlags, size_t offset, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent, void **ppRetMap) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemBufferMap(hQueue, hBuffer, blockingMap, mapFlags, offset, size, numEventsInWaitList, phEventWaitList, submission.event(), ppRetMap);
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemBufferMap", size, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemUnmap(ur_queue_handle_t hQueue, ur_mem_handle_t hMem, void *pMappedPtr, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemUnmap(hQueue, hMem, pMappedPtr, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemUnmap", 0, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueDeviceGlobalVariableWrite(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingWrite, size_t count, size_t offset, const void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnDeviceGlobalVariableWrite(hQueue, hProgram, name, blockingWrite, count, offset, pSrc, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueDeviceGlobalVariableWrite", count, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueDeviceGlobalVariableRead(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *name, bool blockingRead, size_t count, size_t offset, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnDeviceGlobalVariableRead(hQueue, hProgram, name, blockingRead, count, offset, pDst, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueDeviceGlobalVariableRead", count, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueReadHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pDst, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnReadHostPipe(hQueue, hProgram, pipe_symbol, blocking, pDst, size, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueReadHostPipe", size, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueWriteHostPipe(ur_queue_handle_t hQueue, ur_program_handle_t hProgram, const char *pipe_symbol, bool blocking, void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnWriteHostPipe(hQueue, hProgram, pipe_symbol, blocking, pSrc, size, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueWriteHostPipe", size, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemImageRead(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingRead, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pDst, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemImageRead(hQueue, hImage, blockingRead, origin, region, rowPitch, slicePitch, pDst, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemImageRead", volume(region) * pixelSize(hImage), true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemImageWrite(ur_queue_handle_t hQueue, ur_mem_handle_t hImage, bool blockingWrite, ur_rect_offset_t origin, ur_rect_region_t region, size_t rowPitch, size_t slicePitch, void *pSrc, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemImageWrite(hQueue, hImage, blockingWrite, origin, region, rowPitch, slicePitch, pSrc, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemImageWrite", volume(region) * pixelSize(hImage), true}, nullptr);
  return result;
}

static ur_result_t urEnqueueMemImageCopy(ur_queue_handle_t hQueue, ur_mem_handle_t hImageSrc, ur_mem_handle_t hImageDst, ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnMemImageCopy(hQueue, hImageSrc, hImageDst, srcOrigin, dstOrigin, region, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueMemImageCopy", volume(region) * pixelSize(hImageSrc), true}, nullptr);
  return result;
}

static ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim, const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList, const ur_kernel_launch_property_t *launchPropList, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnKernelLaunch(hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize, numPropsInLaunchPropList, launchPropList, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueKernelLaunch", 0, false}, hKernel);
  return result;
}

static ur_result_t urEnqueueEventsWait(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnEventsWait(hQueue, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueEventsWait", 0, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueEventsWaitWithBarrier(ur_queue_handle_t hQueue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnEventsWaitWithBarrier(hQueue, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueEventsWaitWithBarrier", 0, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMFill(ur_queue_handle_t hQueue, void *pMem, size_t patternSize, const void *pPattern, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnUSMFill(hQueue, pMem, patternSize, pPattern, size, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMFill", size, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t hQueue, bool blocking, void *pDst, const void *pSrc, size_t size, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnUSMMemcpy(hQueue, blocking, pDst, pSrc, size, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMMemcpy", size, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMPrefetch(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_migration_flags_t flags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnUSMPrefetch(hQueue, pMem, size, flags, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMPrefetch", size, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMAdvise(ur_queue_handle_t hQueue, const void *pMem, size_t size, ur_usm_advice_flags_t advice, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnUSMAdvise(hQueue, pMem, size, advice, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMAdvise", size, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMFill2D(ur_queue_handle_t hQueue, void *pMem, size_t pitch, size_t patternSize, const void *pPattern, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnUSMFill2D(hQueue, pMem, pitch, patternSize, pPattern, width, height, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMFill2D", width * height, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMMemcpy2D(ur_queue_handle_t hQueue, bool blocking, void *pDst, size_t dstPitch, const void *pSrc, size_t srcPitch, size_t width, size_t height, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnUSMMemcpy2D(hQueue, blocking, pDst, dstPitch, pSrc, srcPitch, width, height, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMMemcpy2D", width * height, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMDeviceAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.EnqueueExp.pfnUSMDeviceAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMDeviceAllocExp", size, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMSharedAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.EnqueueExp.pfnUSMSharedAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMSharedAllocExp", size, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMHostAllocExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, const size_t size, const ur_exp_async_usm_alloc_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, void **ppMem, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.EnqueueExp.pfnUSMHostAllocExp(hQueue, pPool, size, pProperties, numEventsInWaitList, phEventWaitList, ppMem, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMHostAllocExp", size, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueUSMFreeExp(ur_queue_handle_t hQueue, ur_usm_pool_handle_t pPool, void *pMem, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.EnqueueExp.pfnUSMFreeExp(hQueue, pPool, pMem, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueUSMFreeExp", 0, false}, nullptr);
  return result;
}

static ur_result_t urBindlessImagesImageCopyExp(ur_queue_handle_t hQueue, const void *pSrc, void *pDst, const ur_image_desc_t *pSrcImageDesc, const ur_image_desc_t *pDstImageDesc, const ur_image_format_t *pSrcImageFormat, const ur_image_format_t *pDstImageFormat, ur_exp_image_copy_region_t *pCopyRegion, ur_exp_image_copy_flags_t imageCopyFlags, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.BindlessImagesExp.pfnImageCopyExp(hQueue, pSrc, pDst, pSrcImageDesc, pDstImageDesc, pSrcImageFormat, pDstImageFormat, pCopyRegion, imageCopyFlags, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urBindlessImagesImageCopyExp", 0, true}, nullptr);
  return result;
}

static ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t hQueue, ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.EnqueueExp.pfnCommandBufferExp(hQueue, hCommandBuffer, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueCommandBufferExp", 0, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueTimestampRecordingExp(ur_queue_handle_t hQueue, bool blocking, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.EnqueueExp.pfnTimestampRecordingExp(hQueue, blocking, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueTimestampRecordingExp", 0, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueEventsWaitWithBarrierExt(ur_queue_handle_t hQueue, const ur_exp_enqueue_ext_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.Enqueue.pfnEventsWaitWithBarrierExt(hQueue, pProperties, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueEventsWaitWithBarrierExt", 0, false}, nullptr);
  return result;
}

static ur_result_t urEnqueueNativeCommandExp(ur_queue_handle_t hQueue, ur_exp_enqueue_native_command_function_t pfnNativeEnqueue, void *data, uint32_t numMemsInMemList, const ur_mem_handle_t *phMemList, const ur_exp_enqueue_native_command_properties_t *pProperties, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.EnqueueExp.pfnNativeCommandExp(hQueue, pfnNativeEnqueue, data, numMemsInMemList, phMemList, pProperties, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urEnqueueNativeCommandExp", 0, false}, nullptr);
  return result;
}

static ur_result_t urBindlessImagesWaitExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasWaitValue, uint64_t waitValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp(hQueue, hSemaphore, hasWaitValue, waitValue, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urBindlessImagesWaitExternalSemaphoreExp", 0, false}, nullptr);
  return result;
}

static ur_result_t urBindlessImagesSignalExternalSemaphoreExp(ur_queue_handle_t hQueue, ur_exp_external_semaphore_handle_t hSemaphore, bool hasSignalValue, uint64_t signalValue, uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList, ur_event_handle_t *phEvent) {
  Submission submission(hQueue, phEvent);
  const ur_result_t result = belowTiming.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp(hQueue, hSemaphore, hasSignalValue, signalValue, numEventsInWaitList, phEventWaitList, submission.event());
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"urBindlessImagesSignalExternalSemaphoreExp", 0, false}, nullptr);
  return result;
}

} // namespace timed

void timeCommands(ur_extended_dditable_t &table, const Filter &wanted) {
  if (wanted("urEnqueueMemBufferRead"))
    table.base.Enqueue.pfnMemBufferRead = timed::urEnqueueMemBufferRead;
  if (wanted("urEnqueueMemBufferWrite"))
    table.base.Enqueue.pfnMemBufferWrite = timed::urEnqueueMemBufferWrite;
  if (wanted("urEnqueueMemBufferReadRect"))
    table.base.Enqueue.pfnMemBufferReadRect = timed::urEnqueueMemBufferReadRect;
  if (wanted("urEnqueueMemBufferWriteRect"))
    table.base.Enqueue.pfnMemBufferWriteRect = timed::urEnqueueMemBufferWriteRect;
  if (wanted("urEnqueueMemBufferCopy"))
    table.base.Enqueue.pfnMemBufferCopy = timed::urEnqueueMemBufferCopy;
  if (wanted("urEnqueueMemBufferCopyRect"))
    table.base.Enqueue.pfnMemBufferCopyRect = timed::urEnqueueMemBufferCopyRect;
  if (wanted("urEnqueueMemBufferFill"))
    table.base.Enqueue.pfnMemBufferFill = timed::urEnqueueMemBufferFill;
  if (wanted("urEnqueueMemBufferMap"))
    table.base.Enqueue.pfnMemBufferMap = timed::urEnqueueMemBufferMap;
  if (wanted("urEnqueueMemUnmap"))
    table.base.Enqueue.pfnMemUnmap = timed::urEnqueueMemUnmap;
  if (wanted("urEnqueueDeviceGlobalVariableWrite"))
    table.base.Enqueue.pfnDeviceGlobalVariableWrite = timed::urEnqueueDeviceGlobalVariableWrite;
  if (wanted("urEnqueueDeviceGlobalVariableRead"))
    table.base.Enqueue.pfnDeviceGlobalVariableRead = timed::urEnqueueDeviceGlobalVariableRead;
  if (wanted("urEnqueueReadHostPipe"))
    table.base.Enqueue.pfnReadHostPipe = timed::urEnqueueReadHostPipe;
  if (wanted("urEnqueueWriteHostPipe"))
    table.base.Enqueue.pfnWriteHostPipe = timed::urEnqueueWriteHostPipe;
  if (wanted("urEnqueueMemImageRead"))
    table.base.Enqueue.pfnMemImageRead = timed::urEnqueueMemImageRead;
  if (wanted("urEnqueueMemImageWrite"))
    table.base.Enqueue.pfnMemImageWrite = timed::urEnqueueMemImageWrite;
  if (wanted("urEnqueueMemImageCopy"))
    table.base.Enqueue.pfnMemImageCopy = timed::urEnqueueMemImageCopy;
  if (wanted("urEnqueueKernelLaunch"))
    table.base.Enqueue.pfnKernelLaunch = timed::urEnqueueKernelLaunch;
  if (wanted("urEnqueueEventsWait"))
    table.base.Enqueue.pfnEventsWait = timed::urEnqueueEventsWait;
  if (wanted("urEnqueueEventsWaitWithBarrier"))
    table.base.Enqueue.pfnEventsWaitWithBarrier = timed::urEnqueueEventsWaitWithBarrier;
  if (wanted("urEnqueueUSMFill"))
    table.base.Enqueue.pfnUSMFill = timed::urEnqueueUSMFill;
  if (wanted("urEnqueueUSMMemcpy"))
    table.base.Enqueue.pfnUSMMemcpy = timed::urEnqueueUSMMemcpy;
  if (wanted("urEnqueueUSMPrefetch"))
    table.base.Enqueue.pfnUSMPrefetch = timed::urEnqueueUSMPrefetch;
  if (wanted("urEnqueueUSMAdvise"))
    table.base.Enqueue.pfnUSMAdvise = timed::urEnqueueUSMAdvise;
  if (wanted("urEnqueueUSMFill2D"))
    table.base.Enqueue.pfnUSMFill2D = timed::urEnqueueUSMFill2D;
  if (wanted("urEnqueueUSMMemcpy2D"))
    table.base.Enqueue.pfnUSMMemcpy2D = timed::urEnqueueUSMMemcpy2D;
  if (wanted("urEnqueueUSMDeviceAllocExp"))
    table.base.EnqueueExp.pfnUSMDeviceAllocExp = timed::urEnqueueUSMDeviceAllocExp;
  if (wanted("urEnqueueUSMSharedAllocExp"))
    table.base.EnqueueExp.pfnUSMSharedAllocExp = timed::urEnqueueUSMSharedAllocExp;
  if (wanted("urEnqueueUSMHostAllocExp"))
    table.base.EnqueueExp.pfnUSMHostAllocExp = timed::urEnqueueUSMHostAllocExp;
  if (wanted("urEnqueueUSMFreeExp"))
    table.base.EnqueueExp.pfnUSMFreeExp = timed::urEnqueueUSMFreeExp;
  if (wanted("urBindlessImagesImageCopyExp"))
    table.base.BindlessImagesExp.pfnImageCopyExp = timed::urBindlessImagesImageCopyExp;
  if (wanted("urEnqueueCommandBufferExp"))
    table.base.EnqueueExp.pfnCommandBufferExp = timed::urEnqueueCommandBufferExp;
  if (wanted("urEnqueueTimestampRecordingExp"))
    table.base.EnqueueExp.pfnTimestampRecordingExp = timed::urEnqueueTimestampRecordingExp;
  if (wanted("urEnqueueEventsWaitWithBarrierExt"))
    table.base.Enqueue.pfnEventsWaitWithBarrierExt = timed::urEnqueueEventsWaitWithBarrierExt;
  if (wanted("urEnqueueNativeCommandExp"))
    table.base.EnqueueExp.pfnNativeCommandExp = timed::urEnqueueNativeCommandExp;
  if (wanted("urBindlessImagesWaitExternalSemaphoreExp"))
    table.base.BindlessImagesExp.pfnWaitExternalSemaphoreExp = timed::urBindlessImagesWaitExternalSemaphoreExp;
  if (wanted("urBindlessImagesSignalExternalSemaphoreExp"))
    table.base.BindlessImagesExp.pfnSignalExternalSemaphoreExp = timed::urBindlessImagesSignalExternalSemaphoreExp;
}

} // namespace urchin::tracing
