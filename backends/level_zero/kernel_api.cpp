// The API's functions on kernels.
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

template <typename Value>
Value execInfoValue(size_t size, const void *value) {
  if (size != sizeof(Value))
    fail(UR_RESULT_ERROR_INVALID_SIZE, "the value has ", sizeof(Value), " bytes, not ", size);
  return *static_cast<const Value *>(value);
}

ze_cache_config_flags_t cacheConfigFlags(ur_kernel_cache_config_t config) {
  switch (config) {
  case UR_KERNEL_CACHE_CONFIG_DEFAULT: return 0;
  case UR_KERNEL_CACHE_CONFIG_LARGE_SLM: return ZE_CACHE_CONFIG_FLAG_LARGE_SLM;
  case UR_KERNEL_CACHE_CONFIG_LARGE_DATA: return ZE_CACHE_CONFIG_FLAG_LARGE_DATA;
  default: fail(UR_RESULT_ERROR_INVALID_VALUE, "there is no cache configuration ", config);
  }
}

bool asksForCooperation(std::span<const ur_kernel_launch_property_t> properties) {
  bool cooperative = false;
  for (const ur_kernel_launch_property_t &property : properties)
    if (property.id == UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE)
      cooperative = property.value.cooperative != 0;
    else if (property.id != UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE)
      fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "Level Zero has nothing for the launch property ",
           property.id);
  return cooperative;
}

} // namespace

void kernelCreate(Program &program, const char *name, ur_kernel_handle_t &kernel) {
  kernel = make<Kernel>(program, name, nullptr).handOut();
}

void kernelCreateWithNativeHandle(ur_native_handle_t native, Context &, Program *program,
                                  const ur_kernel_native_properties_t *properties,
                                  ur_kernel_handle_t &kernel) {
  if (!program)
    fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE,
         "Level Zero cannot tell a kernel's module, so name its program");
  const std::string name = textOf<size_t>(
      [&](auto... text) { ZE_CALL(zeKernelGetName, fromNative<ze_kernel_handle_t>(native), text...); });
  kernel =
      make<Kernel>(*program, name,
                   imported(native, ze().zeKernelDestroy, properties, program->module(program->firstBuilt())))
          .handOut();
}

void kernelGetNativeHandle(Kernel &kernel, ur_native_handle_t &native) { native = toNative(kernel.expose()); }

void kernelSetArgValue(Kernel &kernel, uint32_t index, size_t size, const ur_kernel_arg_value_properties_t *,
                       const void *value) {
  kernel.setValue(index, size, value);
}

void kernelSetArgLocal(Kernel &kernel, uint32_t index, size_t size,
                       const ur_kernel_arg_local_properties_t *) {
  kernel.setValue(index, size, nullptr);
}

void kernelSetArgPointer(Kernel &kernel, uint32_t index, const ur_kernel_arg_pointer_properties_t *,
                         const void *address) {
  kernel.setPointer(index, address);
}

void kernelSetArgMemObj(Kernel &kernel, uint32_t index, const ur_kernel_arg_mem_obj_properties_t *properties,
                        Mem *memory) {
  kernel.setMemory(index, memory, accessOf(properties));
}

void kernelSetArgSampler(Kernel &kernel, uint32_t index, const ur_kernel_arg_sampler_properties_t *,
                         Sampler &sampler) {
  kernel.setSampler(index, sampler);
}

void kernelSetExecInfo(Kernel &kernel, ur_kernel_exec_info_t name, size_t size,
                       const ur_kernel_exec_info_properties_t *, const void *value) {
  switch (name) {
  case UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS:
    return kernel.setIndirectAccess(execInfoValue<ur_bool_t>(size, value));
  // Level Zero takes kinds of USM, not a list.
  case UR_KERNEL_EXEC_INFO_USM_PTRS: return kernel.setIndirectAccess(true);
  case UR_KERNEL_EXEC_INFO_CACHE_CONFIG:
    return kernel.setCacheConfig(cacheConfigFlags(execInfoValue<ur_kernel_cache_config_t>(size, value)));
  default: fail(UR_RESULT_ERROR_INVALID_ENUMERATION, "there is no execution setting ", name);
  }
}

void enqueueKernelLaunch(Queue &queue, Kernel &kernel, std::span<const size_t> offset,
                         std::span<const size_t> global, std::span<const size_t> local,
                         std::span<const ur_kernel_launch_property_t> properties, const Sync &sync) {
  kernel.launch(queue, {offset, global, local}, asksForCooperation(properties), sync);
}

void kernelGetSuggestedLocalWorkSize(Kernel &kernel, Queue &queue, std::span<const size_t> offset,
                                     std::span<const size_t> global, std::span<size_t> local) {
  const NdRange range =
      resolveRange(offset, global, {}, kernel.demands(), kernel.on(queue.device()).limits());
  std::copy_n(range.local.begin(), local.size(), local.begin());
}

void kernelSuggestMaxCooperativeGroupCount(Kernel &kernel, Device &device, std::span<const size_t> local,
                                           size_t, uint32_t &count) {
  count = kernel.maxCooperativeGroups(device, local);
}

std::string query(Kernel &kernel, info::FunctionName) { return kernel.name(); }
uint32_t query(Kernel &kernel, info::NumArgs) { return kernel.first().properties().numKernelArgs; }
ur_context_handle_t query(Kernel &kernel, info::Context) { return kernel.program().context().handle(); }
ur_program_handle_t query(Kernel &kernel, info::Program) { return kernel.program().handle(); }

// Some drivers fill the caller's text, and others point at their own. This works with both.
std::string query(Kernel &kernel, info::Attributes) {
  uint32_t size = 0;
  const ze_result_t result = ze().zeKernelGetSourceAttributes(kernel.first().get(), &size, nullptr);
  if (result == ZE_RESULT_ERROR_INVALID_NULL_POINTER) // loader 1.8's validation lets nobody ask for the size
    size = 4096;
  else
    check("zeKernelGetSourceAttributes", result);
  std::vector<char> room(size + 1);
  char *text = room.data();
  if (size != 0)
    ZE_CALL(zeKernelGetSourceAttributes, kernel.first().get(), &size, &text);
  return text;
}

std::optional<std::vector<uint32_t>> query(Kernel &kernel, info::SpillMemSize) {
  std::vector<uint32_t> sizes;
  for (const Device *device : kernel.program().devices())
    sizes.push_back(kernel.program().buildFor(*device).module ? kernel.on(*device).properties().spillMemSize
                                                              : 0);
  return sizes;
}

std::optional<Size3> query(Kernel &kernel, Device &device, info::GlobalWorkSize) {
  const Size3 &local = kernel.on(device).limits().maxSize, groups = device.maxGroupCount();
  return Size3{local[0] * groups[0], local[1] * groups[1], local[2] * groups[2]};
}

size_t query(Kernel &kernel, Device &device, info::WorkGroupSize) {
  return kernel.on(device).limits().maxLinearSize;
}
Size3 query(Kernel &kernel, Device &, info::CompileWorkGroupSize) { return kernel.demands().requiredSize; }

// Level Zero does not report these two, so they are known only from a program's metadata.
std::optional<Size3> query(Kernel &kernel, Device &, info::CompileMaxWorkGroupSize) {
  return kernel.demands().maxSize[0] != 0 ? std::optional(kernel.demands().maxSize) : std::nullopt;
}
std::optional<size_t> query(Kernel &kernel, Device &, info::CompileMaxLinearWorkGroupSize) {
  return kernel.demands().maxLinearSize != 0 ? std::optional(kernel.demands().maxLinearSize) : std::nullopt;
}

size_t query(Kernel &kernel, Device &device, info::LocalMemSize) { return kernel.localMemory(device); }
size_t query(Kernel &kernel, Device &device, info::PrivateMemSize) {
  return kernel.on(device).properties().privateMemSize;
}
size_t query(Kernel &kernel, Device &device, info::PreferredWorkGroupSizeMultiple) {
  return std::max(kernel.on(device).properties().maxSubgroupSize, 1u);
}
uint32_t query(Kernel &kernel, Device &device, info::MaxSubGroupSize) {
  return kernel.on(device).properties().maxSubgroupSize;
}
uint32_t query(Kernel &kernel, Device &device, info::MaxNumSubGroups) {
  return kernel.on(device).properties().maxNumSubgroups;
}
uint32_t query(Kernel &kernel, Device &device, info::CompileNumSubGroups) {
  return kernel.on(device).properties().requiredNumSubGroups;
}
uint32_t query(Kernel &kernel, Device &device, info::SubGroupSizeIntel) {
  return kernel.on(device).properties().requiredSubgroupSize;
}

} // namespace urchin::level_zero
