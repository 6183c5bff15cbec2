#include "runtime/layers/validation/kernels.hpp"

#include "backends/common/rule.hpp"
#include "generated/layers/validation/hooks.hpp"
#include "runtime/layers/validation/allocations.hpp"
#include "runtime/layers/validation/state.hpp"

#include <array>
#include <map>
#include <memory_resource>
#include <mutex>
#include <unordered_map>

namespace urchin::validation {
namespace {

using Extent = std::array<size_t, 3>;

// Zero stands for no limit, or none that the adapter reports.
struct GroupLimits {
  Extent required{};
  Extent kernelMost{};
  Extent deviceMost{};
  size_t kernelMostItems = 0;
  size_t deviceMostItems = 0;
};

struct Argument {
  uint32_t index = 0;
  // A buffer, an image or a sampler; or, with no type, a pointer.
  Handle target;
  Serial serial = 0;
};

struct Kernel {
  // Sorted by index.
  std::vector<Argument> arguments;
  // These are asked at the first launch.
  std::optional<uint32_t> parameterCount;
  std::map<ur_device_handle_t, GroupLimits> limits;
};

struct Kernels {
  std::mutex mutex;
  std::unordered_map<const void *, Kernel> byAddress;
};

template <typename Action>
auto withKernel(ur_kernel_handle_t kernel, Action action) {
  Kernels &kernels = instance<Kernels>();
  const std::lock_guard lock(kernels.mutex);
  return action(kernels.byAddress[kernel]);
}

ur_result_t record(ur_result_t result, ur_kernel_handle_t kernel, uint32_t index, Handle target = {}) {
  if (result != UR_RESULT_SUCCESS)
    return result;
  const std::optional<Identity> identity = target.type != HandleType::none ? identify(target) : std::nullopt;
  withKernel(kernel, [&](Kernel &state) {
    auto place = std::ranges::lower_bound(state.arguments, index, {}, &Argument::index);
    if (place == state.arguments.end() || place->index != index)
      place = state.arguments.emplace(place);
    *place = {index, target, identity ? identity->serial : 0};
  });
  return result;
}

GroupLimits limitsOf(ur_kernel_handle_t kernel, ur_device_handle_t device) {
  const auto known = withKernel(kernel, [&](Kernel &state) {
    const auto found = state.limits.find(device);
    return found != state.limits.end() ? std::optional(found->second) : std::nullopt;
  });
  if (known)
    return *known;
  const auto ofKernel = [&]<typename T>(T &answer, ur_kernel_group_info_t query) {
    answer = ask<T>(below.base.Kernel.pfnGetGroupInfo, kernel, device, query).value_or(T{});
  };
  const auto ofDevice = [&]<typename T>(T &answer, ur_device_info_t query) {
    answer = ask<T>(below.base.Device.pfnGetInfo, device, query).value_or(T{});
  };
  GroupLimits limits;
  ofKernel(limits.required, UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE);
  ofKernel(limits.kernelMost, UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE);
  ofKernel(limits.kernelMostItems, UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE);
  ofDevice(limits.deviceMost, UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES);
  ofDevice(limits.deviceMostItems, UR_DEVICE_INFO_MAX_WORK_GROUP_SIZE);
  withKernel(kernel, [&](Kernel &state) { state.limits[device] = limits; });
  return limits;
}

std::string describeKernel(ur_kernel_handle_t kernel) {
  size_t size = 0;
  below.base.Kernel.pfnGetInfo(kernel, UR_KERNEL_INFO_FUNCTION_NAME, 0, nullptr, &size);
  std::string name(size, '\0');
  if (size != 0)
    below.base.Kernel.pfnGetInfo(kernel, UR_KERNEL_INFO_FUNCTION_NAME, size, name.data(), nullptr);
  return concat("\n  the kernel is '", name.c_str(), "', ", describeHandle(kernel));
}

} // namespace

void watchKernelArguments(ur_dditable_t &table) {
  table.Kernel.pfnSetArgValue = [](auto kernel, auto index, auto size, auto properties, auto value) {
    return record(below.base.Kernel.pfnSetArgValue(kernel, index, size, properties, value), kernel, index);
  };
  table.Kernel.pfnSetArgLocal = [](auto kernel, auto index, auto size, auto properties) {
    return record(below.base.Kernel.pfnSetArgLocal(kernel, index, size, properties), kernel, index);
  };
  table.Kernel.pfnSetArgPointer = [](auto kernel, auto index, auto properties, auto pointer) {
    const Handle target(pointer, HandleType::none);
    return record(below.base.Kernel.pfnSetArgPointer(kernel, index, properties, pointer), kernel, index,
                  target);
  };
  table.Kernel.pfnSetArgSampler = [](auto kernel, auto index, auto properties, auto sampler) {
    return record(below.base.Kernel.pfnSetArgSampler(kernel, index, properties, sampler), kernel, index,
                  sampler);
  };
  table.Kernel.pfnSetArgMemObj = [](auto kernel, auto index, auto properties, auto memory) {
    return record(below.base.Kernel.pfnSetArgMemObj(kernel, index, properties, memory), kernel, index,
                  memory);
  };
}

void forgetKernel(const void *kernel) {
  Kernels &kernels = instance<Kernels>();
  const std::lock_guard lock(kernels.mutex);
  kernels.byAddress.erase(kernel);
}

void forgetKernels() noexcept {
  Kernels &kernels = instance<Kernels>();
  const std::lock_guard lock(kernels.mutex);
  kernels.byAddress.clear();
}

bool kernelArgumentsAreSet(Check check, ur_kernel_handle_t kernel) {
  const std::optional<Identity> identity = identify(kernel);
  if (!identity || !identity->isOwned || identity->isSharedWithDriver)
    return true;
  // Where the adapter does not know the count, a gap among the arguments still shows.
  uint32_t unset = 0;
  bool hasGap = false;
  std::optional<uint32_t> count = withKernel(kernel, [&](Kernel &state) {
    while (unset < state.arguments.size() && state.arguments[unset].index == unset)
      ++unset;
    hasGap = unset < state.arguments.size();
    return state.parameterCount;
  });
  if (!count) {
    count = ask<uint32_t>(below.base.Kernel.pfnGetInfo, kernel, UR_KERNEL_INFO_NUM_ARGS).value_or(0);
    withKernel(kernel, [&](Kernel &state) { state.parameterCount = count; });
  }
  return (!hasGap && unset >= *count) ||
         check.fail("argument ", unset, " is not set", describeKernel(kernel));
}

bool kernelArgumentsAreAlive(Check check, ur_kernel_handle_t kernel) {
  if (!identify(kernel))
    return true;
  // A copy, because a check may call the adapter and so cannot hold the lock.
  std::array<std::byte, 1024> room;
  std::pmr::monotonic_buffer_resource memory(room.data(), room.size());
  std::pmr::vector<Argument> arguments(&memory);
  withKernel(kernel,
             [&](Kernel &state) { arguments.assign(state.arguments.begin(), state.arguments.end()); });
  for (const Argument &argument : arguments) {
    const Handle target = argument.target;
    if (!target.address)
      continue;
    if (target.type == HandleType::none) {
      if (const std::optional<std::string> freed = freedMemoryAt(target.address, true))
        return check.fail("argument ", argument.index, " was freed: ", *freed, describeKernel(kernel));
    } else if (const std::optional<Identity> now = identify(target); !now || now->serial != argument.serial) {
      return check.fail("argument ", argument.index, " was released",
                        now ? ", and its address has a new object" : concat(": ", describeHandle(target)),
                        describeKernel(kernel));
    }
  }
  return true;
}

bool localSizeSuitsKernel(Check check, ur_queue_handle_t queue, ur_kernel_handle_t kernel,
                          std::span<const size_t> globalSize, std::span<const size_t> localSize) {
  // An empty range runs nothing, and SYCL gives it any local size.
  if (localSize.empty() || std::ranges::count(globalSize, 0) != 0 || !identify(kernel))
    return true;
  const auto device = ask<ur_device_handle_t>(below.base.Queue.pfnGetInfo, queue, UR_QUEUE_INFO_DEVICE);
  if (!device)
    return true;
  const GroupLimits limits = limitsOf(kernel, *device);
  const auto exceeds = [](size_t size, size_t limit) { return limit != 0 && size > limit; };
  const auto refuse = [&](const char *limit, size_t value, const std::string &where, size_t size) {
    return check.fail(limit, value, " work-items", where, ", not ", size, describeKernel(kernel));
  };
  size_t items = 1;
  for (size_t axis = 0; axis < limits.required.size(); ++axis) {
    const size_t size = axis < localSize.size() ? localSize[axis] : 1;
    items = rule::multiply(items, size);
    if (limits.required[axis] != 0 && size != limits.required[axis])
      return refuse("the kernel requires ", limits.required[axis], concat(" in dimension ", axis), size);
    if (exceeds(size, limits.kernelMost[axis]))
      return refuse("the kernel allows ", limits.kernelMost[axis], concat(" in dimension ", axis), size);
    if (exceeds(size, limits.deviceMost[axis]))
      return refuse("the device allows ", limits.deviceMost[axis], concat(" in dimension ", axis), size);
  }
  if (exceeds(items, limits.kernelMostItems))
    return refuse("the kernel allows ", limits.kernelMostItems, " in a group", items);
  if (exceeds(items, limits.deviceMostItems))
    return refuse("the device allows ", limits.deviceMostItems, " in a group", items);
  return true;
}

} // namespace urchin::validation
