#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

template <typename T>
T groupInfo(const Kernel &kernel, const Device &device, cl_kernel_work_group_info name) {
  return cl().clGetKernelWorkGroupInfo.get<T>(kernel.native(), device.native(), name);
}

// Empty where the driver has no sub-groups, or does not know the query. Some queries depend on a local size,
// for which the API has no parameter: they get the required one, or else the widest.
std::optional<size_t> subGroupInfo(Kernel &kernel, Device &device, cl_kernel_sub_group_info name) {
  if (!device.hasSubGroups())
    return std::nullopt;
  Size3 local = kernel.demands().requiredSize;
  if (local[0] == 0)
    local = {std::min(device.workGroupLimits().maxSize[0], query(kernel, device, info::WorkGroupSize{})), 1,
             1};
  const bool takesSize = name == CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE;
  const auto &getInfo = device.isAtLeast(2, 1) ? cl().clGetKernelSubGroupInfo
                                               : device.platform().extensions().clGetKernelSubGroupInfoKHR;
  return getInfo.tryGet<size_t>(kernel.native(), device.native(), name, takesSize ? sizeof local : 0,
                                takesSize ? local.data() : nullptr);
}

} // namespace

std::string query(Kernel &kernel, info::FunctionName) { return kernel.name(); }
uint32_t query(Kernel &kernel, info::NumArgs) { return kernel.argumentCount(); }
ur_context_handle_t query(Kernel &kernel, info::Context) { return kernel.program().context().handle(); }
ur_program_handle_t query(Kernel &kernel, info::Program) { return kernel.program().handle(); }

// PoCL writes `__attribute__((hint(8, 1, 1 )))` where OpenCL asks for `hint(8,1,1)`.
std::string query(Kernel &kernel, info::Attributes) {
  constexpr std::string_view wrapper = "__attribute__((";
  const std::string raw = cl().clGetKernelInfo.text(kernel.native(), CL_KERNEL_ATTRIBUTES);
  std::string text;
  size_t depth = 0;
  for (size_t at = 0; at < raw.size(); ++at) {
    if (raw.compare(at, wrapper.size(), wrapper) == 0)
      at += wrapper.size() - 1;
    else if (raw[at] != (depth == 0 ? ')' : ' ')) {
      text += raw[at];
      depth += (raw[at] == '(') - (raw[at] == ')');
    }
  }
  return text;
}

std::optional<std::vector<uint32_t>> query(Kernel &kernel, info::SpillMemSize) {
  std::vector<uint32_t> sizes;
  for (const Ref<Device> &device : kernel.program().devices()) {
    const auto size = cl().clGetKernelWorkGroupInfo.tryGet<cl_ulong>(kernel.native(), device->native(),
                                                                     CL_KERNEL_SPILL_MEM_SIZE_INTEL);
    if (!size)
      return std::nullopt;
    sizes.push_back(static_cast<uint32_t>(*size));
  }
  return sizes;
}

std::optional<Size3> query(Kernel &kernel, Device &device, info::GlobalWorkSize) {
  return cl().clGetKernelWorkGroupInfo.tryGet<Size3>(kernel.native(), device.native(),
                                                     CL_KERNEL_GLOBAL_WORK_SIZE);
}

size_t query(Kernel &kernel, Device &device, info::WorkGroupSize) {
  return groupInfo<size_t>(kernel, device, CL_KERNEL_WORK_GROUP_SIZE);
}
size_t query(Kernel &kernel, Device &device, info::LocalMemSize) {
  return groupInfo<cl_ulong>(kernel, device, CL_KERNEL_LOCAL_MEM_SIZE);
}
size_t query(Kernel &kernel, Device &device, info::PrivateMemSize) {
  return groupInfo<cl_ulong>(kernel, device, CL_KERNEL_PRIVATE_MEM_SIZE);
}

size_t query(Kernel &kernel, Device &device, info::PreferredWorkGroupSizeMultiple) {
  return groupInfo<size_t>(kernel, device, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE);
}

Size3 query(Kernel &kernel, Device &, info::CompileWorkGroupSize) { return kernel.demands().requiredSize; }

// Only metadata states these limits. Without any, the kernel may have some that the driver does not tell.
std::optional<Size3> query(Kernel &kernel, Device &, info::CompileMaxWorkGroupSize) {
  const Size3 &size = kernel.demands().maxSize;
  return size[0] != 0 ? std::optional(size) : std::nullopt;
}

std::optional<size_t> query(Kernel &kernel, Device &, info::CompileMaxLinearWorkGroupSize) {
  const size_t size = kernel.demands().maxLinearSize;
  return size != 0 ? std::optional(size) : std::nullopt;
}

// Without sub-groups, each work-item counts as one.
uint32_t query(Kernel &kernel, Device &device, info::MaxSubGroupSize) {
  return subGroupInfo(kernel, device, CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE).value_or(1);
}

uint32_t query(Kernel &kernel, Device &device, info::MaxNumSubGroups) {
  if (const auto count = subGroupInfo(kernel, device, CL_KERNEL_MAX_NUM_SUB_GROUPS))
    return *count;
  return query(kernel, device, info::WorkGroupSize{}) /
         std::max(1U, query(kernel, device, info::MaxSubGroupSize{}));
}

uint32_t query(Kernel &kernel, Device &device, info::CompileNumSubGroups) {
  return subGroupInfo(kernel, device, CL_KERNEL_COMPILE_NUM_SUB_GROUPS).value_or(0);
}

uint32_t query(Kernel &kernel, Device &device, info::SubGroupSizeIntel) {
  if (kernel.demands().subGroupSize != 0)
    return kernel.demands().subGroupSize;
  return subGroupInfo(kernel, device, CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL).value_or(0);
}

} // namespace urchin::opencl
