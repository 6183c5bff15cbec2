#include "backends/native_cpu/host.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu {
namespace {

using Kind = KernelArguments::Kind;

// Memory that starts at a multiple of memoryAlignment. The aligned forms of `new` are several times slower.
class AlignedBytes {
public:
  explicit AlignedBytes(size_t size) : storage_(new std::byte[size + memoryAlignment]) {}

  std::byte *data() const {
    const auto address = reinterpret_cast<uintptr_t>(storage_.get());
    return storage_.get() + (roundUp(address, memoryAlignment) - address);
  }

private:
  std::unique_ptr<std::byte[]> storage_;
};

// A kernel's arguments as its function takes them: the array of pointers, then the values behind them.
class PackedArguments {
public:
  PackedArguments(const KernelArguments &arguments, const Device &device)
      : count_(arguments.count()), bytes_(packedSize(arguments)) {
    size_t end = count_ * sizeof(void *);
    for (uint32_t index = 0; index < count_; ++index) {
      const std::span<const std::byte> value = arguments.bytes(index);
      if (arguments.kind(index) == Kind::Value) {
        end = roundUp(end, alignmentOf(value.size()));
        pointers()[index] = std::memcpy(bytes_.data() + end, value.data(), value.size());
        end += value.size();
      } else if (arguments.kind(index) == Kind::Local) {
        locals_.push_back({index, roundUp(localBytes_, alignmentOf(arguments.localSize(index)))});
        localBytes_ = locals_.back().offset + arguments.localSize(index);
      } else {
        std::memcpy(&pointers()[index], value.data(), sizeof(void *));
      }
    }
    if (localBytes_ > maxLocalMemory)
      fail(UR_RESULT_ERROR_OUT_OF_RESOURCES, "the kernel needs ", localBytes_,
           " bytes of local memory, and the device has ", maxLocalMemory);
    for (const BufferAccess &use : arguments.buffers())
      pointers()[use.argumentIndex] = as<Mem>(use.buffer).buffer().address(device.handle());
  }

  // Calls `use(pointers)`, with local memory that no other thread has.
  template <typename Use>
  void withLocalMemory(Use &&use) const {
    if (locals_.empty())
      return use(pointers());
    const AlignedBytes local(localBytes_);
    std::vector<void *> own(pointers(), pointers() + count_);
    for (const Local &argument : locals_)
      own[argument.index] = local.data() + argument.offset;
    use(own.data());
  }

private:
  struct Local {
    uint32_t index;
    size_t offset;
  };

  // No type of this size needs more.
  static size_t alignmentOf(size_t size) { return size_t{1} << __builtin_ctzl(size | memoryAlignment); }

  static size_t packedSize(const KernelArguments &arguments) {
    size_t size = arguments.count() * sizeof(void *);
    for (uint32_t index = 0; index < arguments.count(); ++index)
      if (const size_t value = arguments.bytes(index).size(); arguments.kind(index) == Kind::Value)
        size = roundUp(size, alignmentOf(value)) + value;
    return size;
  }

  void **pointers() const { return reinterpret_cast<void **>(bytes_.data()); }

  uint32_t count_;
  AlignedBytes bytes_;
  std::vector<Local> locals_;
  size_t localBytes_ = 0;
};

size_t groupCountOf(const NdRange &range) {
  size_t count = 1;
  for (const size_t groups : range.groups())
    if (__builtin_mul_overflow(count, groups, &count))
      fail(UR_RESULT_ERROR_INVALID_VALUE, "the range has more work-groups than a size_t can count");
  return count;
}

// Its pieces are the work-groups, with x running fastest.
class LaunchTask final : public Task {
public:
  LaunchTask(ur_native_cpu_kernel_t function, const NdRange &range, const KernelArguments &arguments,
             const Device &device)
      : Task(groupCountOf(range)), function_(function), range_(range), arguments_(arguments, device) {}

private:
  void run(Pieces &pieces, size_t thread) override {
    arguments_.withLocalMemory([&](void *const *arguments) {
      ur_native_cpu_state_t state = commonState();
      while (const Pieces::Range groups = pieces.claim(thread))
        runGroups(groups, arguments, state);
    });
  }

  ur_native_cpu_state_t commonState() const {
    ur_native_cpu_state_t state{.subGroupCount = 1, .subGroupSize = 1};
    const Size3 groups = range_.groups();
    for (size_t axis = 0; axis < 3; ++axis) {
      state.globalSize[axis] = range_.global[axis];
      state.localSize[axis] = range_.local[axis];
      state.groupCount[axis] = groups[axis];
      state.globalOffset[axis] = range_.offset[axis];
      state.subGroupCount *= range_.local[axis];
    }
    return state;
  }

  void runGroups(Pieces::Range groups, void *const *arguments, ur_native_cpu_state_t &state) const {
    const auto moveTo = [&state](size_t axis, size_t group) {
      state.groupId[axis] = group;
      state.globalId[axis] = state.globalOffset[axis] + group * state.localSize[axis];
    };
    const size_t width = state.groupCount[0], height = state.groupCount[1];
    for (size_t piece = groups.first; piece != groups.end;) {
      moveTo(1, piece / width % height);
      moveTo(2, piece / width / height);
      for (size_t x = piece % width; x != width && piece != groups.end; ++x, ++piece) {
        moveTo(0, x);
        function_(arguments, &state);
      }
    }
  }

  const ur_native_cpu_kernel_t function_;
  const NdRange range_;
  const PackedArguments arguments_;
};

// A chosen work-group is as long a loop as still leaves each thread several of them.
NdRange rangeFor(const Kernel &kernel, std::span<const size_t> offset, std::span<const size_t> global,
                 std::span<const size_t> local) {
  size_t items = 1;
  for (const size_t extent : global)
    items *= extent;
  const size_t preferred = std::max<size_t>(1, items / (size_t{4} * host::threadCount()));
  return resolveRange(offset, global, local, kernel.demands,
                      {{maxWorkGroupSize, maxWorkGroupSize, maxWorkGroupSize}, maxWorkGroupSize, preferred});
}

} // namespace

void kernelGetSuggestedLocalWorkSize(Kernel &kernel, Queue &, std::span<const size_t> offset,
                                     std::span<const size_t> global, std::span<size_t> suggested) {
  std::copy_n(rangeFor(kernel, offset, global, {}).local.begin(), suggested.size(), suggested.begin());
}

void enqueueKernelLaunch(Queue &queue, Kernel &kernel, std::span<const size_t> offset,
                         std::span<const size_t> global, std::span<const size_t> local,
                         std::span<const ur_kernel_launch_property_t> properties, const Sync &sync) {
  for (const ur_kernel_launch_property_t &property : properties)
    if (property.id != UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE)
      fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "native_cpu does not have the launch property ", property.id);
  if (&queue.context() != kernel.program->context.get())
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the kernel and the queue belong to different contexts");
  if (kernel.demands.subGroupSize > 1)
    fail(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, "the kernel requires sub-groups of ",
         kernel.demands.subGroupSize, " work-items, and the device's have 1");
  const ur_native_cpu_kernel_t function = kernel.functionFor(queue.device());
  const KernelArguments &arguments = kernel.arguments();
  arguments.requireAllSet();
  const NdRange range = rangeFor(kernel, offset, global, local);
  if (range.empty())
    return queue.mark({UR_COMMAND_KERNEL_LAUNCH, sync});

  const std::shared_ptr<Task> task = std::make_shared<LaunchTask>(function, range, arguments, queue.device());
  withBuffers<Mem>(queue, arguments.buffers(), sync,
                   [&](const Sync &after) { queue.submit(task, {UR_COMMAND_KERNEL_LAUNCH, after}); });
}

} // namespace urchin::native_cpu
