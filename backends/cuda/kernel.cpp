#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {
namespace {

// Large enough to hide latency, and small enough that several fit on a multiprocessor at any register count.
constexpr size_t preferredGroupSize = 256;

std::optional<std::vector<uint32_t>> parameterSizesOf(const Entry &entry) {
  if (!driver().cuFuncGetParamInfo.attempt)
    return std::nullopt;
  std::vector<uint32_t> sizes;
  for (size_t offset = 0, size = 0;; sizes.push_back(static_cast<uint32_t>(size))) {
    const CUresult code = driver().cuFuncGetParamInfo.attempt(entry.function ? entry.function : entry.general,
                                                              sizes.size(), &offset, &size);
    if (code == CUDA_ERROR_INVALID_VALUE)
      break;
    driver().cuFuncGetParamInfo.check(code);
  }
  if (!entry.function && !sizes.empty())
    sizes.pop_back();
  return sizes;
}

std::vector<DeviceKernel> instancesOf(Program &program, const std::string &name) {
  std::vector<DeviceKernel> instances;
  program.forEachBuild([&](Program::Build &build) {
    if (!build.executable)
      return;
    const Current current(*build.device);
    std::optional<Entry> entry;
    try {
      entry = build.executable->entry(name);
    } catch (const Error &error) {
      build.log += concat(error.what(), '\n');
      throw;
    }
    if (!entry)
      fail(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no kernel '", name, "'");
    const KernelDemands listed = program.metadata().demands(name);
    KernelDemands &demands = entry->metadata;
    demands.requiredSize = listed.requiredSize[0] != 0 ? listed.requiredSize : demands.requiredSize;
    demands.maxSize = listed.maxSize[0] != 0 ? listed.maxSize : demands.maxSize;
    demands.maxLinearSize = listed.maxLinearSize != 0 ? listed.maxLinearSize : demands.maxLinearSize;
    demands.subGroupSize = listed.subGroupSize != 0 ? listed.subGroupSize : demands.subGroupSize;
    instances.emplace_back(*build.device, build.executable, *entry);
  });
  if (instances.empty())
    fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program is not built");
  return instances;
}

KernelArguments argumentsFor(const DeviceKernel &kernel) {
  const auto &sizes = kernel.parameterSizes;
  return KernelArguments(kernel.device->limits().argumentBytes,
                         sizes ? std::optional(static_cast<uint32_t>(sizes->size())) : std::nullopt);
}

} // namespace

DeviceKernel::DeviceKernel(Device &device, std::shared_ptr<Executable> executable, const Entry &entry)
    : device(&device), executable(std::move(executable)), entry(entry), limits(device.limits().workGroup),
      maxThreads(limits.maxLinearSize), staticLocalMemory(attribute(CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES)),
      allowedLocalMemory(attribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES)),
      parameterSizes(parameterSizesOf(entry)) {
  // A twin may need more registers.
  for (const CUfunction function : {entry.function, entry.withOffset, entry.general})
    if (int threads = 0; function) {
      driver().cuFuncGetAttribute(&threads, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function);
      maxThreads = std::min(maxThreads, static_cast<size_t>(threads));
    }
  limits.preferredLinearSize = std::min(maxThreads, preferredGroupSize);
}

int DeviceKernel::attribute(CUfunction_attribute attribute) const {
  const Current current(*device);
  int value = 0;
  driver().cuFuncGetAttribute(&value, attribute, entry.function ? entry.function : entry.general);
  return value;
}

void DeviceKernel::setAttribute(CUfunction_attribute attribute, int value) const {
  const Current current(*device);
  for (const CUfunction function : {entry.function, entry.withOffset, entry.general})
    if (function)
      driver().cuFuncSetAttribute(function, attribute, value);
}

// Other kernel objects share the function, so its limit only ever goes to the top.
void DeviceKernel::raiseLocalMemory(size_t size) {
  const size_t limit = device->limits().localMemory;
  if (!fits(staticLocalMemory, size, limit))
    throw Error(UR_RESULT_ERROR_ADAPTER_SPECIFIC,
                concat("cuLaunchKernelEx would return CUDA_ERROR_INVALID_VALUE (1): the launch needs ", size,
                       " bytes of local memory besides the kernel's own ", staticLocalMemory,
                       ", and the device's limit is ", limit),
                CUDA_ERROR_INVALID_VALUE);
  setAttribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, static_cast<int>(limit - staticLocalMemory));
  allowedLocalMemory = limit - staticLocalMemory;
}

Kernel::Kernel(Program &program, std::string name)
    : program_(program), name_(std::move(name)), instances_(instancesOf(program, name_)),
      arguments_(argumentsFor(instances_.front())) {}

DeviceKernel &Kernel::on(const Device &device) {
  for (DeviceKernel &instance : instances_)
    if (instance.device == &device)
      return instance;
  fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "when '", name_,
       "' was made, its program was not built for the device ", device.handle());
}

void setBufferArgument(KernelArguments &arguments, uint32_t index, Mem *mem,
                       const ur_kernel_arg_mem_obj_properties_t *properties) {
  const bool known = mem && mem->context().usm().devices().size() == 1;
  arguments.setBuffer(index, mem ? mem->handle() : nullptr, accessOf(properties),
                      known ? mem->buffer().address(mem->context().firstDevice().handle()) : nullptr);
}

void bindBuffers(KernelArguments &arguments, const Device &device) {
  for (const BufferAccess &use : arguments.buffers()) {
    const std::byte *address = as<Mem>(use.buffer).buffer().address(device.handle());
    std::memcpy(arguments.bytes(use.argumentIndex).data(), &address, sizeof address);
  }
}

void kernelCreate(Program &program, const char *name, ur_kernel_handle_t &kernel) {
  kernel = make<Kernel>(program, name).handOut();
}

void kernelSetArgMemObj(Kernel &kernel, uint32_t index, const ur_kernel_arg_mem_obj_properties_t *properties,
                        Mem *mem) {
  setBufferArgument(kernel.arguments(), index, mem, properties);
}

// Kernels reach all USM anyway, so only the split between cache and local memory has an effect.
void kernelSetExecInfo(Kernel &kernel, ur_kernel_exec_info_t name, size_t size,
                       const ur_kernel_exec_info_properties_t *, const void *value) {
  if (name == UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS || name == UR_KERNEL_EXEC_INFO_USM_PTRS)
    return;
  if (name != UR_KERNEL_EXEC_INFO_CACHE_CONFIG)
    fail(UR_RESULT_ERROR_INVALID_ENUMERATION, name, " is no ur_kernel_exec_info_t");
  uint32_t config = 0;
  if (size != sizeof config)
    fail(UR_RESULT_ERROR_INVALID_SIZE, "a ur_kernel_cache_config_t has ", sizeof config, " bytes, not ",
         size);
  std::memcpy(&config, value, sizeof config);
  if (config > UR_KERNEL_CACHE_CONFIG_LARGE_DATA)
    fail(UR_RESULT_ERROR_INVALID_VALUE, config, " is no ur_kernel_cache_config_t");
  for (const DeviceKernel &instance : kernel.instances())
    instance.setAttribute(CU_FUNC_ATTRIBUTE_PREFERRED_SHARED_MEMORY_CARVEOUT,
                          config == UR_KERNEL_CACHE_CONFIG_LARGE_SLM    ? CU_SHAREDMEM_CARVEOUT_MAX_SHARED
                          : config == UR_KERNEL_CACHE_CONFIG_LARGE_DATA ? CU_SHAREDMEM_CARVEOUT_MAX_L1
                                                                        : CU_SHAREDMEM_CARVEOUT_DEFAULT);
}

std::string query(Kernel &kernel, info::FunctionName) { return kernel.name(); }
uint32_t query(Kernel &kernel, info::NumArgs) { return kernel.arguments().count(); }
ur_context_handle_t query(Kernel &kernel, info::Context) { return kernel.program().context().handle(); }
ur_program_handle_t query(Kernel &kernel, info::Program) { return kernel.program().handle(); }

std::optional<uint32_t> query(Kernel &kernel, info::NumRegs) {
  return kernel.instances().front().attribute(CU_FUNC_ATTRIBUTE_NUM_REGS);
}

std::optional<std::array<size_t, 3>> query(Kernel &, Device &device, info::GlobalWorkSize) {
  Size3 size = device.limits().grid;
  for (size_t axis = 0; axis < 3; ++axis)
    size[axis] *= device.limits().workGroup.maxSize[axis];
  return size;
}

size_t query(Kernel &kernel, Device &device, info::WorkGroupSize) {
  const DeviceKernel &instance = kernel.on(device);
  const size_t demand = instance.entry.metadata.maxLinearSize;
  return demand != 0 ? std::min(demand, instance.maxThreads) : instance.maxThreads;
}

std::array<size_t, 3> query(Kernel &kernel, Device &device, info::CompileWorkGroupSize) {
  return kernel.on(device).entry.metadata.requiredSize;
}

std::optional<std::array<size_t, 3>> query(Kernel &kernel, Device &device, info::CompileMaxWorkGroupSize) {
  return kernel.on(device).entry.metadata.maxSize;
}

std::optional<size_t> query(Kernel &kernel, Device &device, info::CompileMaxLinearWorkGroupSize) {
  return kernel.on(device).entry.metadata.maxLinearSize;
}

size_t query(Kernel &kernel, Device &device, info::LocalMemSize) {
  const std::lock_guard lock(kernel.launching);
  return kernel.on(device).staticLocalMemory + kernel.arguments().layOutLocals();
}

size_t query(Kernel &kernel, Device &device, info::PrivateMemSize) {
  return kernel.on(device).attribute(CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES);
}

size_t query(Kernel &, Device &, info::PreferredWorkGroupSizeMultiple) { return warpSize; }
uint32_t query(Kernel &, Device &, info::MaxSubGroupSize) { return warpSize; }

uint32_t query(Kernel &kernel, Device &device, info::MaxNumSubGroups) {
  return static_cast<uint32_t>(roundUp(query(kernel, device, info::WorkGroupSize{}), warpSize) / warpSize);
}

uint32_t query(Kernel &kernel, Device &device, info::SubGroupSizeIntel) {
  return kernel.on(device).entry.metadata.subGroupSize;
}

} // namespace urchin::cuda
