// Kernels, their arguments, and launches.
#include "tests/level_zero/driver/entry.hpp"
#include "tests/level_zero/driver/images.hpp"
#include "tests/level_zero/driver/lists.hpp"
#include "tests/level_zero/driver/modules.hpp"

namespace urchin::ze_test {
namespace {

using spirv::ParameterKind;

struct KernelArgument {
  ParameterKind kind;
  size_t size = 0;        // zero while it is not set
  std::string bytes{};    // of a value
  void *object = nullptr; // a pointer; or the handle of an image or a sampler, and at launch OpenCL's
  std::shared_ptr<Resource> target{}; // what `object` meant when it was set
};

struct Kernel : Owned {
  spirv::KernelInterface interface;
  ClRef<cl_kernel> kernel;
  std::vector<KernelArgument> arguments;
  std::array<size_t, 3> groupSize{}, offset{};
  ze_kernel_indirect_access_flags_t indirectAccess = 0;
};

// Work-groups run one after another on a CPU thread, so only one is sure to make progress.
constexpr uint32_t maxCooperativeGroups = 1;

void createKernel(Module &module, const ze_kernel_desc_t &description, ze_kernel_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_KERNEL_DESC);
  refuseIf(!module.program, ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED);
  const spirv::KernelInterface *interface = module.interface.kernel(description.pKernelName);
  refuseIf(!interface, ZE_RESULT_ERROR_INVALID_KERNEL_NAME);
  const auto kernel = makeOwned<Kernel>(*module.context, module.device);
  kernel->interface = *interface;
  for (const spirv::Parameter &parameter : interface->parameters)
    kernel->arguments.push_back({parameter.kind});
  cl_int status = CL_SUCCESS;
  kernel->kernel = ownCl(cl().clCreateKernel(module.program.get(), description.pKernelName, &status),
                         cl().clReleaseKernel);
  checkCl(status, "clCreateKernel");
  publish(kernel, module, handle);
}

void setArgument(Kernel &kernel, uint32_t index, size_t size, const void *value) {
  refuseIf(index >= kernel.arguments.size(), ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_INDEX);
  const spirv::Parameter &parameter = kernel.interface.parameters[index];
  KernelArgument argument{parameter.kind, size};
  if (parameter.kind == ParameterKind::LocalPointer) {
    refuseIf(value || size == 0, ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
  } else if (parameter.kind == ParameterKind::Value) {
    refuseIf(!value || size != parameter.size, ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
    argument.bytes.assign(static_cast<const char *>(value), size);
  } else {
    refuseIf(size != sizeof(void *), ZE_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE);
    if (value)
      std::memcpy(&argument.object, value, size);
    if (parameter.kind == ParameterKind::Image || parameter.kind == ParameterKind::Sampler)
      argument.target = find<Owned>(argument.object).shared_from_this();
    else if (Allocation *allocation = findAllocation(argument.object))
      argument.target = allocation->shared_from_this();
  }
  kernel.arguments[index] = std::move(argument);
}

void setGroupSize(Kernel &kernel, uint32_t x, uint32_t y, uint32_t z) {
  const std::array<size_t, 3> size{x, y, z}, &required = kernel.interface.requiredWorkGroupSize;
  const double total = 1.0 * x * y * z;
  refuseIf(total == 0 || total > maxGroupSize || (required[0] != 0 && size != required),
           ZE_RESULT_ERROR_INVALID_GROUP_SIZE_DIMENSION);
  kernel.groupSize = size;
}

// Like Intel's GPU driver, this takes no notice of a size that the kernel requires.
void suggestGroupSize(Kernel &, uint32_t globalX, uint32_t globalY, uint32_t globalZ, uint32_t &x,
                      uint32_t &y, uint32_t &z) {
  refuseIf(globalX == 0 || globalY == 0 || globalZ == 0, ZE_RESULT_ERROR_INVALID_GLOBAL_WIDTH_DIMENSION);
  uint32_t room = 256;
  for (const auto &[global, local] : {std::pair{globalX, &x}, {globalY, &y}, {globalZ, &z}}) {
    for (*local = std::min(global, room); global % *local != 0;)
      --*local;
    room /= *local;
  }
}

void suggestCooperativeGroups(Kernel &kernel, uint32_t &count) {
  require(kernel.groupSize[0] != 0, "the answer depends on the group size, which is not set");
  count = maxCooperativeGroups;
}

void setGlobalOffset(Kernel &kernel, uint32_t x, uint32_t y, uint32_t z) { kernel.offset = {x, y, z}; }

void setIndirectAccess(Kernel &kernel, ze_kernel_indirect_access_flags_t flags) {
  kernel.indirectAccess = flags;
}

void getIndirectAccess(Kernel &kernel, ze_kernel_indirect_access_flags_t &flags) {
  flags = kernel.indirectAccess;
}

// A hint, for a cache that is not there.
void setCacheConfig(Kernel &, ze_cache_config_flags_t) {}

void getKernelName(Kernel &kernel, size_t &size, char *name) {
  listOut(std::span(kernel.interface.name.c_str(), kernel.interface.name.size() + 1), size, name);
}

void getSourceAttributes(Kernel &kernel, uint32_t &size, char **out) {
  const std::array<size_t, 3> &group = kernel.interface.requiredWorkGroupSize;
  const std::string text =
      group[0] == 0 ? "" : concat("reqd_work_group_size(", group[0], ',', group[1], ',', group[2], ')');
  listOut(std::span(text.c_str(), text.size() + 1), size, out ? *out : nullptr);
}

uint32_t groupInfo(const Kernel &kernel, cl_kernel_work_group_info name) {
  cl_ulong value = 0;
  checkCl(
      cl().clGetKernelWorkGroupInfo(kernel.kernel.get(), cl().device, name, sizeof value, &value, nullptr),
      "clGetKernelWorkGroupInfo");
  return value;
}

void getKernelProperties(Kernel &kernel, ze_kernel_properties_t &properties) {
  requireType(properties, ZE_STRUCTURE_TYPE_KERNEL_PROPERTIES);
  const std::array<size_t, 3> &required = kernel.interface.requiredWorkGroupSize, largest{maxGroupSize, 1, 1};
  size_t subGroupSize = 0;
  checkCl(cl().clGetKernelSubGroupInfo(kernel.kernel.get(), cl().device,
                                       CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE, sizeof largest, &largest,
                                       sizeof subGroupSize, &subGroupSize, nullptr),
          "clGetKernelSubGroupInfo");
  properties.numKernelArgs = kernel.arguments.size();
  properties.requiredGroupSizeX = required[0];
  properties.requiredGroupSizeY = required[1];
  properties.requiredGroupSizeZ = required[2];
  properties.requiredNumSubGroups = 0;
  properties.requiredSubgroupSize = kernel.interface.requiredSubGroupSize;
  properties.maxSubgroupSize = subGroupSize;
  properties.maxNumSubgroups = maxGroupSize / subGroupSize;
  properties.localMemSize = groupInfo(kernel, CL_KERNEL_LOCAL_MEM_SIZE);
  properties.privateMemSize = groupInfo(kernel, CL_KERNEL_PRIVATE_MEM_SIZE);
  properties.spillMemSize = 0;
  if (auto *preferred = findExtension<ze_kernel_preferred_group_size_properties_t>(
          properties.pNext, ZE_STRUCTURE_TYPE_KERNEL_PREFERRED_GROUP_SIZE_PROPERTIES))
    preferred->preferredMultiple = subGroupSize;
}

// The arguments as they are now, with what they point to marked as in use.
std::vector<KernelArgument> captureArguments(const List &list, Command &command, const Kernel &kernel) {
  std::vector<KernelArgument> arguments = kernel.arguments;
  size_t localMemory = 0;
  for (KernelArgument &argument : arguments) {
    require(argument.size != 0, "argument ", &argument - arguments.data(), " is not set");
    // Intel's driver looks the object up when it is set, so a new one at the same address does not count.
    require(!argument.target || !argument.target->destroyed, "argument ", &argument - arguments.data(),
            " was destroyed after it was set");
    if (argument.kind == ParameterKind::LocalPointer) {
      localMemory += argument.size;
    } else if (argument.kind == ParameterKind::Image) {
      Image &image = find<Image>(argument.object);
      use(list, command, image);
      argument.object = image.memory.get();
    } else if (argument.kind == ParameterKind::Sampler) {
      Sampler &sampler = find<Sampler>(argument.object);
      use(list, command, sampler);
      argument.object = sampler.sampler.get();
    } else if (argument.object) {
      // A kernel may get a pointer that it never follows, so one to unknown memory passes.
      useMemory(list, command, argument.object, 0);
    }
  }
  refuseIf(localMemory > maxLocalMemory, ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY);
  return arguments;
}

cl_int passArgument(cl_kernel kernel, cl_uint index, const KernelArgument &argument) {
  switch (argument.kind) {
  case ParameterKind::Value: return cl().clSetKernelArg(kernel, index, argument.size, argument.bytes.data());
  case ParameterKind::LocalPointer: return cl().clSetKernelArg(kernel, index, argument.size, nullptr);
  case ParameterKind::Image:
  case ParameterKind::Sampler: return cl().clSetKernelArg(kernel, index, argument.size, &argument.object);
  default: return cl().clSetKernelArgMemPointerINTEL(kernel, index, argument.object);
  }
}

void appendLaunch(List &list, Kernel &kernel, const ze_group_count_t &groups, ze_event_handle_t signal,
                  uint32_t waitCount, ze_event_handle_t *waits) {
  require(list.ordinal == computeOrdinal, "the list's engines cannot run kernels");
  const std::array<size_t, 3> local = kernel.groupSize,
                              global{local[0] * groups.groupCountX, local[1] * groups.groupCountY,
                                     local[2] * groups.groupCountZ};
  require(global[0] != 0 && global[1] != 0 && global[2] != 0,
          "the group size is not set, or a count is zero");
  Command command;
  use(list, command, kernel);
  command.work = [local, global, offset = kernel.offset, target = kernel.kernel,
                  arguments = captureArguments(list, command, kernel)] {
    cl().run([&](cl_command_queue queue) {
      for (cl_uint index = 0; index < arguments.size(); ++index)
        checkCl(passArgument(target.get(), index, arguments[index]), "setting an argument");
      return cl().clEnqueueNDRangeKernel(queue, target.get(), 3, offset.data(), global.data(), local.data(),
                                         0, nullptr, nullptr);
    });
  };
  append(list, std::move(command), signal, waitCount, waits);
}

void appendCooperativeLaunch(List &list, Kernel &kernel, const ze_group_count_t &groups,
                             ze_event_handle_t signal, uint32_t waitCount, ze_event_handle_t *waits) {
  refuseIf(1.0 * groups.groupCountX * groups.groupCountY * groups.groupCountZ > maxCooperativeGroups,
           ZE_RESULT_ERROR_INVALID_ARGUMENT);
  appendLaunch(list, kernel, groups, signal, waitCount, waits);
}

} // namespace

void bindKernels(ze_dditable_t &tables) {
  ZE_BIND(Kernel, Create, createKernel);
  ZE_BIND(Kernel, Destroy, destroy<Kernel>);
  ZE_BIND(Kernel, SetArgumentValue, setArgument);
  ZE_BIND(Kernel, SetGroupSize, setGroupSize);
  ZE_BIND(Kernel, SuggestGroupSize, suggestGroupSize);
  ZE_BIND(Kernel, SuggestMaxCooperativeGroupCount, suggestCooperativeGroups);
  ZE_BIND(Kernel, SetIndirectAccess, setIndirectAccess);
  ZE_BIND(Kernel, GetIndirectAccess, getIndirectAccess);
  ZE_BIND(Kernel, SetCacheConfig, setCacheConfig);
  ZE_BIND(Kernel, GetName, getKernelName);
  ZE_BIND(Kernel, GetSourceAttributes, getSourceAttributes);
  ZE_BIND(Kernel, GetProperties, getKernelProperties);
  Entry<setGlobalOffset>::bind(tables.KernelExp.pfnSetGlobalOffsetExp, "zeKernelSetGlobalOffsetExp");
  ZE_BIND(CommandList, AppendLaunchKernel, appendLaunch);
  ZE_BIND(CommandList, AppendLaunchCooperativeKernel, appendCooperativeLaunch);
}

} // namespace urchin::ze_test
