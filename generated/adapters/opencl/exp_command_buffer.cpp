// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urCommandBufferCreateExp(ur_context_handle_t hContext, ur_device_handle_t hDevice,
                                     const ur_exp_command_buffer_desc_t *pCommandBufferDesc,
                                     ur_exp_command_buffer_handle_t *phCommandBuffer) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferCreateExp(
          hContext, hDevice, pCommandBufferDesc, phCommandBuffer))
    return recordError(__func__, breach.result, breach.text);
  opencl::commandBufferCreateExp(as<Context>(hContext), as<Device>(hDevice), *pCommandBufferDesc,
                                 *phCommandBuffer);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferRetainExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferRetainExp(hCommandBuffer))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<CommandBuffer>(hCommandBuffer));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferReleaseExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferReleaseExp(hCommandBuffer))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<CommandBuffer>(hCommandBuffer));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferFinalizeExp(ur_exp_command_buffer_handle_t hCommandBuffer) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferFinalizeExp(hCommandBuffer))
    return recordError(__func__, breach.result, breach.text);
  opencl::commandBufferFinalizeExp(as<CommandBuffer>(hCommandBuffer));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendKernelLaunchExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_kernel_handle_t hKernel, uint32_t workDim,
    const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize, const size_t *pLocalWorkSize,
    uint32_t numKernelAlternatives, ur_kernel_handle_t *phKernelAlternatives,
    uint32_t numSyncPointsInWaitList, const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
    uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
    ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent,
    ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendKernelLaunchExp(
          hCommandBuffer, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize,
          numKernelAlternatives, phKernelAlternatives, numSyncPointsInWaitList, pSyncPointWaitList,
          numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  opencl::commandBufferAppendKernelLaunchExp(
      as<CommandBuffer>(hCommandBuffer), as<Kernel>(hKernel),
      std::span<const size_t>(pGlobalWorkOffset, workDim), std::span<const size_t>(pGlobalWorkSize, workDim),
      std::span<const size_t>(pLocalWorkSize, pLocalWorkSize ? workDim : 0),
      std::span<const ur_kernel_handle_t>(phKernelAlternatives,
                                          phKernelAlternatives ? numKernelAlternatives : 0),
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t
urCommandBufferAppendUSMMemcpyExp(ur_exp_command_buffer_handle_t hCommandBuffer, void *pDst, const void *pSrc,
                                  size_t size, uint32_t numSyncPointsInWaitList,
                                  const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                  uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                  ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent,
                                  ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendUSMMemcpyExp(
          hCommandBuffer, pDst, pSrc, size, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList,
          phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendUSMMemcpyExp(
      as<CommandBuffer>(hCommandBuffer), pDst, pSrc, size,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendUSMFillExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, void *pMemory, const void *pPattern, size_t patternSize,
    size_t size, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendUSMFillExp(
          hCommandBuffer, pMemory, pPattern, patternSize, size, numSyncPointsInWaitList, pSyncPointWaitList,
          numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendUSMFillExp(
      as<CommandBuffer>(hCommandBuffer), pMemory, pPattern, patternSize, size,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferCopyExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem,
    size_t srcOffset, size_t dstOffset, size_t size, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendMemBufferCopyExp(
          hCommandBuffer, hSrcMem, hDstMem, srcOffset, dstOffset, size, numSyncPointsInWaitList,
          pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  opencl::commandBufferAppendMemBufferCopyExp(
      as<CommandBuffer>(hCommandBuffer), as<Mem>(hSrcMem), as<Mem>(hDstMem), srcOffset, dstOffset, size,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferWriteExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size,
    const void *pSrc, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendMemBufferWriteExp(
          hCommandBuffer, hBuffer, offset, size, pSrc, numSyncPointsInWaitList, pSyncPointWaitList,
          numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendMemBufferWriteExp(
      as<CommandBuffer>(hCommandBuffer), as<Mem>(hBuffer), offset, size, pSrc,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferReadExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, size_t offset, size_t size,
    void *pDst, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendMemBufferReadExp(
          hCommandBuffer, hBuffer, offset, size, pDst, numSyncPointsInWaitList, pSyncPointWaitList,
          numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendMemBufferReadExp(
      as<CommandBuffer>(hCommandBuffer), as<Mem>(hBuffer), offset, size, pDst,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferCopyRectExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hSrcMem, ur_mem_handle_t hDstMem,
    ur_rect_offset_t srcOrigin, ur_rect_offset_t dstOrigin, ur_rect_region_t region, size_t srcRowPitch,
    size_t srcSlicePitch, size_t dstRowPitch, size_t dstSlicePitch, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendMemBufferCopyRectExp(
          hCommandBuffer, hSrcMem, hDstMem, srcOrigin, dstOrigin, region, srcRowPitch, srcSlicePitch,
          dstRowPitch, dstSlicePitch, numSyncPointsInWaitList, pSyncPointWaitList, numEventsInWaitList,
          phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendMemBufferCopyRectExp(
      as<CommandBuffer>(hCommandBuffer), as<Mem>(hSrcMem), as<Mem>(hDstMem), srcOrigin, dstOrigin, region,
      srcRowPitch, srcSlicePitch, dstRowPitch, dstSlicePitch,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferWriteRectExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset,
    ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch,
    size_t hostRowPitch, size_t hostSlicePitch, void *pSrc, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendMemBufferWriteRectExp(
          hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch,
          hostRowPitch, hostSlicePitch, pSrc, numSyncPointsInWaitList, pSyncPointWaitList,
          numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendMemBufferWriteRectExp(
      as<CommandBuffer>(hCommandBuffer), as<Mem>(hBuffer), bufferOffset, hostOffset, region, bufferRowPitch,
      bufferSlicePitch, hostRowPitch, hostSlicePitch, pSrc,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferReadRectExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, ur_rect_offset_t bufferOffset,
    ur_rect_offset_t hostOffset, ur_rect_region_t region, size_t bufferRowPitch, size_t bufferSlicePitch,
    size_t hostRowPitch, size_t hostSlicePitch, void *pDst, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendMemBufferReadRectExp(
          hCommandBuffer, hBuffer, bufferOffset, hostOffset, region, bufferRowPitch, bufferSlicePitch,
          hostRowPitch, hostSlicePitch, pDst, numSyncPointsInWaitList, pSyncPointWaitList,
          numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendMemBufferReadRectExp(
      as<CommandBuffer>(hCommandBuffer), as<Mem>(hBuffer), bufferOffset, hostOffset, region, bufferRowPitch,
      bufferSlicePitch, hostRowPitch, hostSlicePitch, pDst,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendMemBufferFillExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, ur_mem_handle_t hBuffer, const void *pPattern,
    size_t patternSize, size_t offset, size_t size, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendMemBufferFillExp(
          hCommandBuffer, hBuffer, pPattern, patternSize, offset, size, numSyncPointsInWaitList,
          pSyncPointWaitList, numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  opencl::commandBufferAppendMemBufferFillExp(
      as<CommandBuffer>(hCommandBuffer), as<Mem>(hBuffer), pPattern, patternSize, offset, size,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferAppendUSMPrefetchExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory, size_t size,
    ur_usm_migration_flags_t flags, uint32_t numSyncPointsInWaitList,
    const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList, uint32_t numEventsInWaitList,
    const ur_event_handle_t *phEventWaitList, ur_exp_command_buffer_sync_point_t *pSyncPoint,
    ur_event_handle_t *phEvent, ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendUSMPrefetchExp(
          hCommandBuffer, pMemory, size, flags, numSyncPointsInWaitList, pSyncPointWaitList,
          numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendUSMPrefetchExp(
      as<CommandBuffer>(hCommandBuffer), pMemory, size, flags,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t
urCommandBufferAppendUSMAdviseExp(ur_exp_command_buffer_handle_t hCommandBuffer, const void *pMemory,
                                  size_t size, ur_usm_advice_flags_t advice, uint32_t numSyncPointsInWaitList,
                                  const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                  uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                  ur_exp_command_buffer_sync_point_t *pSyncPoint, ur_event_handle_t *phEvent,
                                  ur_exp_command_buffer_command_handle_t *phCommand) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendUSMAdviseExp(
          hCommandBuffer, pMemory, size, advice, numSyncPointsInWaitList, pSyncPointWaitList,
          numEventsInWaitList, phEventWaitList, pSyncPoint, phEvent, phCommand))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferAppendUSMAdviseExp(
      as<CommandBuffer>(hCommandBuffer), pMemory, size, advice,
      CommandSync{
          std::span<const ur_exp_command_buffer_sync_point_t>(
              pSyncPointWaitList, pSyncPointWaitList ? numSyncPointsInWaitList : 0),
          std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
          pSyncPoint, phEvent, phCommand});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t
urCommandBufferAppendNativeCommandExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                      ur_exp_command_buffer_native_command_function_t pfnNativeCommand,
                                      void *pData, ur_exp_command_buffer_handle_t hChildCommandBuffer,
                                      uint32_t numSyncPointsInWaitList,
                                      const ur_exp_command_buffer_sync_point_t *pSyncPointWaitList,
                                      ur_exp_command_buffer_sync_point_t *pSyncPoint) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferAppendNativeCommandExp(
          hCommandBuffer, pfnNativeCommand, pData, hChildCommandBuffer, numSyncPointsInWaitList,
          pSyncPointWaitList, pSyncPoint))
    return recordError(__func__, breach.result, breach.text);
  opencl::commandBufferAppendNativeCommandExp(
      as<CommandBuffer>(hCommandBuffer), pfnNativeCommand, pData,
      asOptional<CommandBuffer>(hChildCommandBuffer),
      std::span<const ur_exp_command_buffer_sync_point_t>(pSyncPointWaitList,
                                                          pSyncPointWaitList ? numSyncPointsInWaitList : 0),
      pSyncPoint);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueCommandBufferExp(ur_queue_handle_t hQueue, ur_exp_command_buffer_handle_t hCommandBuffer,
                                      uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                      ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueCommandBufferExp(
          hQueue, hCommandBuffer, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueCommandBufferExp(
      as<Queue>(hQueue), as<CommandBuffer>(hCommandBuffer),
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferUpdateKernelLaunchExp(
    ur_exp_command_buffer_handle_t hCommandBuffer, uint32_t numKernelUpdates,
    const ur_exp_command_buffer_update_kernel_launch_desc_t *pUpdateKernelLaunch) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferUpdateKernelLaunchExp(
          hCommandBuffer, numKernelUpdates, pUpdateKernelLaunch))
    return recordError(__func__, breach.result, breach.text);
  shared::commandBufferUpdateKernelLaunchExp(
      as<CommandBuffer>(hCommandBuffer), std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t>(
                                             pUpdateKernelLaunch, numKernelUpdates));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferGetInfoExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                      ur_exp_command_buffer_info_t propName, size_t propSize,
                                      void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urCommandBufferGetInfoExp(
          hCommandBuffer, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_EXP_COMMAND_BUFFER_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<CommandBuffer>(hCommandBuffer), info::ReferenceCount{})));
  case UR_EXP_COMMAND_BUFFER_INFO_DESCRIPTOR:
    return out.write(static_cast<ur_exp_command_buffer_desc_t>(shared::query(as<CommandBuffer>(hCommandBuffer), info::Descriptor{})));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urCommandBufferGetNativeHandleExp(ur_exp_command_buffer_handle_t hCommandBuffer,
                                              ur_native_handle_t *phNativeCommandBuffer) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urCommandBufferGetNativeHandleExp(hCommandBuffer, phNativeCommandBuffer))
    return recordError(__func__, breach.result, breach.text);
  opencl::commandBufferGetNativeHandleExp(as<CommandBuffer>(hCommandBuffer), *phNativeCommandBuffer);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
