#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

bool limitsItself(const KernelDemands &demands) {
  return (demands.requiredSize[0] | demands.maxSize[0] | demands.maxLinearSize) != 0;
}

// The usual launch, which resolveRange would accept as it is: no offset, and a local size that is right or
// absent.
bool isPlain(std::span<const size_t> global, std::span<const size_t> local, const WorkGroupLimits &limits) {
  size_t items = 1;
  for (size_t axis = 0; axis < global.size(); ++axis) {
    const size_t size = local.empty() ? 1 : local[axis];
    if (size == 0 || size > limits.maxSize[axis] || global[axis] == 0 || global[axis] % size != 0)
      return false;
    items *= size;
  }
  return items <= limits.maxLinearSize;
}

} // namespace

bool Kernel::fitsAnyGroup(const Device &device) const {
  return !limitsItself(demands_) && demands_.subGroupSize == 0 && localBytes_ <= device.localMemory();
}

Geometry Kernel::geometry(const Device &device, std::span<const size_t> offset,
                          std::span<const size_t> global, std::span<const size_t> local) const {
  // PoCL would run the kernel anyway, and overwrite what lies behind its local memory.
  if (localBytes_ > device.localMemory()) [[unlikely]]
    fail(UR_RESULT_ERROR_OUT_OF_RESOURCES, "the arguments ask for ", localBytes_,
         " bytes of local memory, and the device has ", device.localMemory());
  if (demands_.subGroupSize != 0 && !device.offersSubGroupSize(demands_.subGroupSize)) [[unlikely]]
    fail(UR_RESULT_ERROR_INVALID_KERNEL, "the kernel requires sub-groups of ", demands_.subGroupSize,
         ", which the device lacks");
  // The driver knows best, unless the kernel has limits that only its metadata states.
  const bool driverChooses = local.empty() && !limitsItself(demands_);
  WorkGroupLimits limits = device.workGroupLimits();
  limits.preferredLinearSize = driverChooses ? 1 : 0;
  return {resolveRange(offset, global, local, demands_, limits), driverChooses};
}

void enqueueKernelLaunch(Queue &queue, Kernel &kernel, std::span<const size_t> offset,
                         std::span<const size_t> global, std::span<const size_t> local,
                         std::span<const ur_kernel_launch_property_t> properties, const Sync &sync) {
  for (const ur_kernel_launch_property_t &property : properties)
    if (property.id != UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE &&
        property.id != UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE)
      fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "OpenCL has nothing like the launch property ", property.id);
  const size_t *start = nullptr, *group = local.empty() ? nullptr : local.data();
  std::optional<Geometry> geometry;
  const bool hasOffset = std::any_of(offset.begin(), offset.end(), [](size_t first) { return first != 0; });
  if (hasOffset || !kernel.fitsAnyGroup(queue.device()) ||
      !isPlain(global, local, queue.device().workGroupLimits())) {
    geometry = kernel.geometry(queue.device(), offset, global, local);
    if (geometry->range.empty())
      return submitMarker(queue, UR_COMMAND_KERNEL_LAUNCH, sync);
    start = geometry->offset();
    group = geometry->local();
  }
  kernel.prepare();
  submit(queue, UR_COMMAND_KERNEL_LAUNCH, sync, false, [&](Link link) {
    Native<cl_event> unwanted;
    if (!link.event && queue.recentEvents())
      link.event = unwanted.out();
    cl().clEnqueueNDRangeKernel.enqueue(link, kernel.native(), global.size(), start, global.data(), group);
    if (unwanted)
      queue.recentEvents()->keep(std::move(unwanted));
  });
}

void kernelGetSuggestedLocalWorkSize(Kernel &kernel, Queue &queue, std::span<const size_t> offset,
                                     std::span<const size_t> global, std::span<size_t> suggested) {
  Device &device = queue.device();
  // Intel's driver has no suggestion until all arguments are set.
  if (!limitsItself(kernel.demands()) && device.has("cl_khr_suggested_local_work_size") &&
      device.platform().extensions().clGetKernelSuggestedLocalWorkSizeKHR.status(
          queue.native(), kernel.native(), global.size(), offset.data(), global.data(), suggested.data()) ==
          CL_SUCCESS)
    return;
  const WorkGroupLimits limits{device.workGroupLimits().maxSize, query(kernel, device, info::WorkGroupSize{}),
                               256};
  const NdRange range = resolveRange(offset, global, {}, kernel.demands(), limits);
  std::copy_n(range.local.begin(), suggested.size(), suggested.begin());
}

} // namespace urchin::opencl
