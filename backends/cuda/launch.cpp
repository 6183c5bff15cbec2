#include "backends/cuda/enqueuing.hpp"
#include "generated/adapters/cuda/api.hpp"

#include <numeric>

namespace urchin::cuda {
namespace {

class LaunchProperties {
public:
  LaunchProperties(std::span<const ur_kernel_launch_property_t> properties, const DeviceKernel &kernel,
                   const NdRange &range) {
    for (const ur_kernel_launch_property_t &property : properties)
      add(property, kernel, range);
  }

  size_t workGroupMemory() const { return workGroupMemory_; }

  void launch(const CUDA_KERNEL_NODE_PARAMS &launch, const DeviceKernel &kernel, CUstream stream) {
    CUlaunchConfig config = configOf(launch, stream);
    config.attrs = count_ != 0 ? attributes_.data() : nullptr;
    config.numAttrs = count_;
    const CUresult code =
        driver().cuLaunchKernelEx.attempt(&config, launch.func, launch.kernelParams, nullptr);
    if (code == CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE)
      failCall("cuLaunchKernelEx", code,
               concat("the limit is ",
                      residentGroups(kernel, launch.blockDimX * launch.blockDimY * launch.blockDimZ,
                                     launch.sharedMemBytes),
                      " work-groups"));
    driver().cuLaunchKernelEx.check(code);
  }

  static uint32_t residentGroups(const DeviceKernel &kernel, size_t groupSize, size_t localMemory) {
    int groups = 0;
    driver().cuOccupancyMaxActiveBlocksPerMultiprocessor(
        &groups, kernel.entry.function ? kernel.entry.function : kernel.entry.general,
        static_cast<int>(groupSize), localMemory);
    return static_cast<uint32_t>(groups * kernel.device->attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT));
  }

private:
  void add(const ur_kernel_launch_property_t &property, const DeviceKernel &kernel, const NdRange &range) {
    switch (property.id) {
    case UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE: return;
    case UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY:
      workGroupMemory_ = property.value.workgroup_mem_size;
      return;
    case UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE:
      return set({CU_LAUNCH_ATTRIBUTE_COOPERATIVE, {property.value.cooperative != 0}});
    case UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE:
      // It only allows an overlap, so older devices may do without.
      if (kernel.device->capability() >= 90)
        set({CU_LAUNCH_ATTRIBUTE_PROGRAMMATIC_STREAM_SERIALIZATION,
             {property.value.opportunistic_queue_serialize != 0}});
      return;
    case UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION:
      return setCluster(property.value.clusterDim, kernel, range);
    default: fail(UR_RESULT_ERROR_INVALID_ENUMERATION, property.id, " is no launch property");
    }
  }

  void setCluster(const uint32_t (&sizes)[3], const DeviceKernel &kernel, const NdRange &range) {
    if (kernel.device->capability() < 90)
      fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "clusters need compute capability 9.0");
    CUlaunchAttribute cluster{CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION, {1, 1, 1}};
    std::reverse_copy(sizes, sizes + range.dimensions, cluster.value);
    for (size_t axis = 0; axis < range.dimensions; ++axis)
      if (cluster.value[axis] == 0 || range.groups()[axis] % cluster.value[axis] != 0)
        fail(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, "clusters of ", cluster.value[axis],
             " do not divide the ", range.groups()[axis], " work-groups of dimension ", axis);
    kernel.setAttribute(CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED, 1);
    set(cluster);
  }

  // The last of several properties of one kind counts.
  void set(const CUlaunchAttribute &attribute) {
    unsigned index = 0;
    while (index < count_ && attributes_[index].id != attribute.id)
      ++index;
    attributes_[index] = attribute;
    count_ = std::max(count_, index + 1);
  }

  size_t workGroupMemory_ = 0;
  unsigned count_ = 0;
  std::array<CUlaunchAttribute, 3> attributes_;
};

bool fitsGrid(const NdRange &range, const Size3 &grid) {
  return range.global[0] <= grid[0] * range.local[0] && range.global[1] <= grid[1] * range.local[1] &&
         range.global[2] <= grid[2] * range.local[2];
}

// A grid is far shorter along y and z, so a long range there needs work-groups that are long there too.
[[gnu::cold]] NdRange reshapedForGrid(const NdRange &original, const DeviceKernel &kernel) {
  NdRange range = original;
  size_t room = kernel.maxThreads;
  if (const size_t demand = kernel.entry.metadata.maxLinearSize)
    room = std::min(room, demand);
  for (size_t axis = 3; axis-- > 0;) {
    const size_t demand = kernel.entry.metadata.maxSize[axis];
    const size_t most = std::min({room, kernel.limits.maxSize[axis], demand != 0 ? demand : room});
    size_t &size = range.local[axis];
    size = axis == 0 ? most : (range.global[axis] - 1) / kernel.device->limits().grid[axis] + 1;
    while (size <= most && range.global[axis] % size != 0)
      size = axis == 0 ? size - 1 : size + 1;
    if (size > most)
      return original;
    room /= size;
  }
  return range;
}

[[noreturn, gnu::cold]] void refuseGroupSize(const DeviceKernel &kernel, size_t size) {
  const auto registers = static_cast<size_t>(kernel.attribute(CU_FUNC_ATTRIBUTE_NUM_REGS));
  const auto available =
      static_cast<size_t>(kernel.device->attribute(CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK));
  // Registers are handed out in eights, to four warps at a time.
  if (roundUp(registers, 8) * roundUp(size, 4 * warpSize) > available)
    fail(UR_RESULT_ERROR_OUT_OF_RESOURCES, size, " work-items of ", registers,
         " registers each do not fit in the ", available, " of a work-group; the kernel's limit is ",
         kernel.maxThreads, " work-items");
  fail(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, size, " work-items are over the kernel's limit of ",
       kernel.maxThreads);
}

// The driver reads as many bytes as the kernel declares, whatever was set.
void requireDeclaredSizes(const std::vector<uint32_t> &sizes, const KernelArguments &arguments) {
  if (arguments.count() != sizes.size())
    fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGS, "the kernel has ", sizes.size(),
         " parameters on this device, not ", arguments.count());
  for (uint32_t index = 0; index < sizes.size(); ++index)
    if (arguments.bytes(index).size() != sizes[index])
      fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, "argument ", index, " has ",
           arguments.bytes(index).size(), " bytes, but the kernel takes ", sizes[index]);
}

// With clusters, the chosen work-groups must leave a whole number of those. Empty if the choice is free.
std::span<const size_t> localSizeForClusters(const DeviceKernel &kernel, std::span<const size_t> global,
                                             std::span<const ur_kernel_launch_property_t> properties,
                                             Size3 &local) {
  std::span<const size_t> chosen;
  for (const ur_kernel_launch_property_t &property : properties) {
    if (property.id != UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION ||
        kernel.entry.metadata.requiredSize[0] != 0)
      continue;
    Size3 share{};
    for (size_t axis = 0; axis < global.size(); ++axis)
      share[axis] = std::gcd(
          global[axis], global[axis] / std::max(1u, property.value.clusterDim[global.size() - 1 - axis]));
    local = kernel.resolve({}, {share.data(), global.size()}, {}).local;
    chosen = {local.data(), global.size()};
  }
  return chosen;
}

bool repeats(const LastLaunch &last, std::span<const size_t> offset, std::span<const size_t> global,
             std::span<const size_t> local) {
  const NdRange &range = last.range;
  bool same = range.dimensions == global.size() && last.localSizeWasGiven == !local.empty();
  for (size_t axis = 0; same && axis < global.size(); ++axis)
    same = range.global[axis] == global[axis] && (local.empty() || range.local[axis] == local[axis]) &&
           range.offset[axis] == (offset.empty() ? 0 : offset[axis]);
  return same;
}

bool migratesBuffers(Queue &queue, const KernelArguments &arguments) {
  return !arguments.buffers().empty() && queue.context().usm().devices().size() > 1;
}

// The kernel must be locked.
[[gnu::noinline]] void checkAndLaunch(Queue &queue, Kernel &kernel, std::span<const size_t> offset,
                                      std::span<const size_t> global, std::span<const size_t> local,
                                      std::span<const ur_kernel_launch_property_t> propertyList,
                                      const Sync &sync) {
  DeviceKernel &instance = kernel.on(queue.device());
  Size3 clusteredLocal;
  if (local.empty())
    local = localSizeForClusters(instance, global, propertyList, clusteredLocal);
  const NdRange range = instance.resolve(offset, global, local);
  if (range.empty())
    return queue.mark({UR_COMMAND_KERNEL_LAUNCH, sync});
  LaunchProperties properties(propertyList, instance, range);

  KernelArguments &arguments = kernel.arguments();
  std::optional<PreparedLaunch> special;
  kernel.lastLaunch.reset();
  const PreparedLaunch &launch =
      propertyList.empty() ? kernel.lastLaunch.emplace(instance, arguments, range, !local.empty()).prepared
                           : special.emplace(instance, arguments, range, properties.workGroupMemory());
  if (migratesBuffers(queue, arguments))
    bindBuffers(arguments, queue.device());
  withBuffers<Mem>(queue, arguments.buffers(), sync, [&](const Sync &after) {
    Enqueuing command(queue, {UR_COMMAND_KERNEL_LAUNCH, after});
    properties.launch(launch.description(), instance, command.native());
    command.finish();
  });
}

} // namespace

NdRange DeviceKernel::resolve(std::span<const size_t> offset, std::span<const size_t> global,
                              std::span<const size_t> local) const {
  const KernelDemands &demands = entry.metadata;
  NdRange range = resolveRange(offset, global, local, demands, limits);
  if (const size_t size = range.local[0] * range.local[1] * range.local[2]; size > maxThreads)
    refuseGroupSize(*this, size);
  if (local.empty() && demands.requiredSize[0] == 0 && !range.empty() &&
      !fitsGrid(range, device->limits().grid))
    return reshapedForGrid(range, *this);
  return range;
}

PreparedLaunch::PreparedLaunch(DeviceKernel &kernel, KernelArguments &arguments, const NdRange &range,
                               size_t workGroupMemory) {
  arguments.requireAllSet();
  if (kernel.parameterSizes)
    requireDeclaredSizes(*kernel.parameterSizes, arguments);
  if (const uint32_t size = kernel.entry.metadata.subGroupSize;
      size != 0 && size != warpSize && !kernel.entry.general)
    fail(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, "the kernel requires sub-groups of ", size,
         ", but the device's have ", warpSize);
  kernel.allowLocalMemory(workGroupMemory);
  const size_t localMemory = arguments.layOutLocals(workGroupMemory);
  kernel.allowLocalMemory(localMemory);

  Size3 grid = range.empty() ? Size3{1, 1, 1} : range.groups();
  description_.func = kernel.entry.function;
  if (!description_.func || range.hasOffset() || !fitsGrid(range, kernel.device->limits().grid))
    chooseTwin(kernel, arguments, range, grid);
  const Size3 &required = kernel.entry.metadata.requiredSize;
  const Size3 &local = range.empty() && required[0] != 0 ? required : range.local;
  description_.gridDimX = static_cast<unsigned>(grid[0]);
  description_.gridDimY = static_cast<unsigned>(grid[1]);
  description_.gridDimZ = static_cast<unsigned>(grid[2]);
  description_.blockDimX = static_cast<unsigned>(local[0]);
  description_.blockDimY = static_cast<unsigned>(local[1]);
  description_.blockDimZ = static_cast<unsigned>(local[2]);
  description_.sharedMemBytes = static_cast<unsigned>(localMemory);
  description_.kernelParams = arguments.addresses();
}

void PreparedLaunch::chooseTwin(const DeviceKernel &kernel, KernelArguments &arguments, const NdRange &range,
                                Size3 &grid) {
  const Size3 &limit = kernel.device->limits().grid;
  void *&extraArgument = arguments.addresses()[arguments.count()];
  if (kernel.entry.general) {
    general_ = {
        {range.offset[0], range.offset[1], range.offset[2]}, {grid[0], grid[1], grid[2]}, range.dimensions};
    extraArgument = &general_;
    description_.func = kernel.entry.general;
    size_t groups = 0;
    if (!fitsGrid(range, limit) && !__builtin_mul_overflow(grid[0], grid[1], &groups) &&
        !__builtin_mul_overflow(groups, grid[2], &groups)) {
      const size_t rows = (groups - 1) / limit[0] + 1;
      grid = {(groups - 1) / rows + 1, rows, 1};
    }
  } else if (kernel.entry.withOffset && range.hasOffset()) {
    for (size_t axis = 0; axis < 3; ++axis) {
      if (range.offset[axis] > UINT32_MAX)
        fail(UR_RESULT_ERROR_INVALID_VALUE, "the offset ", range.offset[axis], " is over the limit of ",
             UINT32_MAX);
      offset_[axis] = static_cast<uint32_t>(range.offset[axis]);
    }
    extraArgument = offset_;
    description_.func = kernel.entry.withOffset;
  }
  for (size_t axis = 0; axis < 3; ++axis)
    if (grid[axis] > limit[axis])
      fail(UR_RESULT_ERROR_INVALID_VALUE, grid[axis], " work-groups in dimension ", axis,
           " are over the limit of ", limit[axis]);
}

[[gnu::flatten]] void enqueueKernelLaunch(Queue &queue, Kernel &kernel, std::span<const size_t> offset,
                                          std::span<const size_t> global, std::span<const size_t> local,
                                          std::span<const ur_kernel_launch_property_t> propertyList,
                                          const Sync &sync) {
  const std::lock_guard lock(kernel.launching);
  const std::optional<LastLaunch> &last = kernel.lastLaunch;
  if (!last || !propertyList.empty() || last->device != &queue.device() ||
      last->layoutVersion != kernel.arguments().layoutVersion() || !repeats(*last, offset, global, local) ||
      migratesBuffers(queue, kernel.arguments())) [[unlikely]]
    return checkAndLaunch(queue, kernel, offset, global, local, propertyList, sync);
  Enqueuing command(queue, {UR_COMMAND_KERNEL_LAUNCH, sync});
  launchOnStream(last->prepared.description(), command.native());
  command.finish();
}

void kernelGetSuggestedLocalWorkSize(Kernel &kernel, Queue &queue, std::span<const size_t> offset,
                                     std::span<const size_t> global, std::span<size_t> suggestion) {
  const NdRange range = kernel.on(queue.device()).resolve(offset, global, {});
  std::copy_n(range.local.begin(), suggestion.size(), suggestion.begin());
}

void kernelSuggestMaxCooperativeGroupCount(Kernel &kernel, Device &device, std::span<const size_t> local,
                                           size_t localMemory, uint32_t &count) {
  DeviceKernel &instance = kernel.on(device);
  size_t groupSize = 1;
  for (const size_t size : local)
    groupSize *= std::min(size, instance.maxThreads + 1);
  if (groupSize == 0)
    fail(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, "the work-group is empty");
  count = 0;
  if (groupSize > instance.maxThreads ||
      !fits(instance.staticLocalMemory, localMemory, device.limits().localMemory))
    return;
  const Current current(device);
  const std::lock_guard lock(kernel.launching);
  instance.allowLocalMemory(localMemory);
  count = LaunchProperties::residentGroups(instance, groupSize, localMemory);
}

} // namespace urchin::cuda
