// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urKernelGetSuggestedLocalWorkSize(ur_kernel_handle_t hKernel, ur_queue_handle_t hQueue,
                                              uint32_t numWorkDim, const size_t *pGlobalWorkOffset,
                                              const size_t *pGlobalWorkSize,
                                              size_t *pSuggestedLocalWorkSize) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urKernelGetSuggestedLocalWorkSize(
          hKernel, hQueue, numWorkDim, pGlobalWorkOffset, pGlobalWorkSize, pSuggestedLocalWorkSize))
    return recordError(__func__, breach.result, breach.text);
  opencl::kernelGetSuggestedLocalWorkSize(as<Kernel>(hKernel), as<Queue>(hQueue),
                                          std::span<const size_t>(pGlobalWorkOffset, numWorkDim),
                                          std::span<const size_t>(pGlobalWorkSize, numWorkDim),
                                          std::span<size_t>(pSuggestedLocalWorkSize, numWorkDim));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urEnqueueKernelLaunch(ur_queue_handle_t hQueue, ur_kernel_handle_t hKernel, uint32_t workDim,
                                  const size_t *pGlobalWorkOffset, const size_t *pGlobalWorkSize,
                                  const size_t *pLocalWorkSize, uint32_t numPropsInLaunchPropList,
                                  const ur_kernel_launch_property_t *launchPropList,
                                  uint32_t numEventsInWaitList, const ur_event_handle_t *phEventWaitList,
                                  ur_event_handle_t *phEvent) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urEnqueueKernelLaunch(
          hQueue, hKernel, workDim, pGlobalWorkOffset, pGlobalWorkSize, pLocalWorkSize,
          numPropsInLaunchPropList, launchPropList, numEventsInWaitList, phEventWaitList, phEvent))
    return recordError(__func__, breach.result, breach.text);
  opencl::enqueueKernelLaunch(
      as<Queue>(hQueue), as<Kernel>(hKernel),
      std::span<const size_t>(pGlobalWorkOffset, pGlobalWorkOffset ? workDim : 0),
      std::span<const size_t>(pGlobalWorkSize, workDim),
      std::span<const size_t>(pLocalWorkSize, pLocalWorkSize ? workDim : 0),
      std::span<const ur_kernel_launch_property_t>(launchPropList,
                                                   launchPropList ? numPropsInLaunchPropList : 0),
      Sync{std::span<const ur_event_handle_t>(phEventWaitList, phEventWaitList ? numEventsInWaitList : 0),
           phEvent});
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
