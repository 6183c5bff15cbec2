#include "backends/level_zero/kernel.hpp"

namespace urchin::level_zero {
namespace {

std::vector<std::unique_ptr<NativeKernel>> nativesOf(const Program &program,
                                                     const Owned<ze_kernel_handle_t> &imported) {
  std::vector<std::unique_ptr<NativeKernel>> natives;
  for (const Device *device : program.devices())
    natives.push_back(imported ? std::make_unique<NativeKernel>(*device, imported) : nullptr);
  return natives;
}

ze_group_count_t groupCountOf(const NdRange &range, const Device &device) {
  const Size3 groups = range.groups(), limit = device.maxGroupCount();
  for (size_t axis = 0; axis < 3; ++axis)
    if (groups[axis] > limit[axis])
      fail(UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE, groups[axis], " work-groups of ", range.local[axis],
           " in dimension ", axis, " are over the limit of ", limit[axis]);
  return {static_cast<uint32_t>(groups[0]), static_cast<uint32_t>(groups[1]),
          static_cast<uint32_t>(groups[2])};
}

} // namespace

Kernel::Kernel(Program &program, std::string name, const Owned<ze_kernel_handle_t> &imported)
    : program_(program), name_(std::move(name)), demands_(program.metadata().demands(name_)),
      natives_(nativesOf(program, imported)), first_(), exposed_(imported != nullptr), arguments_(0) {
  const Device &device = program.firstBuilt();
  first_ = &nativeFor(device);
  const ze_kernel_properties_t &properties = first_->properties();
  arguments_ = KernelArguments(device.facts().module.maxArgumentsSize, properties.numKernelArgs);
  samplers_.resize(properties.numKernelArgs);
  if (properties.requiredGroupSizeX != 0)
    demands_.requiredSize = {properties.requiredGroupSizeX, std::max(properties.requiredGroupSizeY, 1u),
                             std::max(properties.requiredGroupSizeZ, 1u)};
}

Kernel::~Kernel() {
  for (const auto &native : natives_)
    if (native)
      program_->context().retire(native->take());
}

KernelSnapshot Kernel::snapshot(ur_kernel_handle_t handle) {
  Kernel &original = as<Kernel>(handle);
  Ref<Kernel> copy = make<Kernel>(original.program(), original.name_, nullptr);
  const std::lock_guard lock(original.mutex_);
  copy->arguments_ = original.arguments_;
  copy->samplers_ = original.samplers_;
  copy->indirectAccess_ = original.indirectAccess_;
  copy->cacheConfig_ = original.cacheConfig_;
  copy->applyHints(*copy->first_);
  KernelSnapshot snapshot{self::Retained<ur_kernel_handle_t>::adopt(std::move(copy).handOut())};
  for (const BufferAccess &use : original.arguments_.buffers())
    snapshot.buffers.emplace_back(use.buffer);
  return snapshot;
}

NativeKernel &Kernel::nativeFor(const Device &device) {
  const size_t index = program_->indexOf(device);
  if (natives_[index])
    return *natives_[index];
  const Owned<ze_module_handle_t> module = program_->module(device);
  const ze_kernel_desc_t description{ZE_STRUCTURE_TYPE_KERNEL_DESC, nullptr, 0, name_.c_str()};
  ze_kernel_handle_t kernel = nullptr;
  const ze_result_t result = ze().zeKernelCreate(module.get(), &description, &kernel);
  if (result == ZE_RESULT_ERROR_INVALID_KERNEL_NAME)
    fail(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no kernel ", name_);
  check("zeKernelCreate", result);
  auto native =
      std::make_unique<NativeKernel>(*program_->devices()[index], own(kernel, ze().zeKernelDestroy, module));
  applyHints(*native);
  return *(natives_[index] = std::move(native));
}

const NativeKernel &Kernel::on(const Device &device) {
  const std::lock_guard lock(mutex_);
  return nativeFor(device);
}

ze_kernel_handle_t Kernel::expose() {
  const std::lock_guard lock(mutex_);
  exposed_ = true;
  return first_->get();
}

void Kernel::setValue(uint32_t index, size_t size, const void *value) {
  using Kind = KernelArguments::Kind;
  const std::lock_guard lock(mutex_);
  // Only the driver knows what fits. It gets zeros, since the value may be a pointer for another device.
  if (index < arguments_.count() && size != 0 &&
      size <= program_->devices().front()->facts().module.maxArgumentsSize) {
    if (value && (arguments_.kind(index) != Kind::Value || arguments_.bytes(index).size() != size))
      first_->setArgument(index, size, std::vector<std::byte>(size).data());
    else if (!value && arguments_.kind(index) != Kind::Local)
      first_->setArgument(index, size, nullptr);
  }
  if (value)
    arguments_.setValue(index, size, value);
  else
    arguments_.setLocal(index, size);
  samplers_[index] = {};
}

void Kernel::setPointer(uint32_t index, const void *address) {
  const std::lock_guard lock(mutex_);
  arguments_.setPointer(index, address);
  samplers_[index] = {};
}

void Kernel::setMemory(uint32_t index, Mem *memory, Access access) {
  if (memory && &memory->context() != &program_->context())
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the memory object and the kernel belong to different contexts");
  const std::lock_guard lock(mutex_);
  arguments_.setBuffer(index, memory ? memory->handle() : nullptr, access, memory);
  samplers_[index] = {};
}

void Kernel::setSampler(uint32_t index, Sampler &sampler) {
  if (sampler.context.get() != &program_->context())
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the sampler and the kernel belong to different contexts");
  const std::lock_guard lock(mutex_);
  arguments_.setPointer(index, nullptr);
  samplers_[index] = sampler;
}

void Kernel::applyHints(const NativeKernel &native) const {
  constexpr ze_kernel_indirect_access_flags_t allUsm = ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST |
                                                       ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE |
                                                       ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED;
  if (indirectAccess_)
    ZE_CALL(zeKernelSetIndirectAccess, native.get(), *indirectAccess_ ? allUsm : 0);
  if (cacheConfig_)
    ZE_CALL(zeKernelSetCacheConfig, native.get(), *cacheConfig_);
}

void Kernel::setIndirectAccess(bool on) {
  const std::lock_guard lock(mutex_);
  indirectAccess_ = on;
  for (const auto &native : natives_)
    if (native)
      applyHints(*native);
}

void Kernel::setCacheConfig(ze_cache_config_flags_t config) {
  const std::lock_guard lock(mutex_);
  cacheConfig_ = config;
  for (const auto &native : natives_)
    if (native)
      applyHints(*native);
}

size_t Kernel::localMemoryWith(const NativeKernel &native) const {
  size_t total = native.properties().localMemSize;
  for (uint32_t index = 0; index < arguments_.count(); ++index)
    total += arguments_.localSize(index);
  return total;
}

size_t Kernel::localMemory(const Device &device) {
  const std::lock_guard lock(mutex_);
  return localMemoryWith(nativeFor(device));
}

// The driver's answer depends on the group size and the local memory that the kernel has been given.
uint32_t Kernel::maxCooperativeGroups(const Device &device, std::span<const size_t> local) {
  const std::lock_guard lock(mutex_);
  NativeKernel &native = nativeFor(device);
  if (exposed_)
    native.forgetAll();
  native.setGroupSize(resolveRange({}, local, local, demands_, native.limits()).local);
  for (uint32_t index = 0; index < arguments_.count(); ++index)
    if (arguments_.kind(index) == KernelArguments::Kind::Local)
      native.setArgument(index, arguments_.localSize(index), nullptr);
  uint32_t count = 0;
  ZE_CALL(zeKernelSuggestMaxCooperativeGroupCount, native.get(), &count);
  return count;
}

void Kernel::bindArguments(NativeKernel &native, const Stream &stream, Ordering &ordering) {
  const Device &device = *stream.options().device;
  const auto setAddress = [&](uint32_t index, const void *address) {
    native.setArgument(index, sizeof address, address ? &address : nullptr);
  };
  native.followMemory(program_->context().memoryEpoch());
  for (uint32_t index = 0; index < arguments_.count(); ++index) {
    const std::span<const std::byte> bytes = arguments_.bytes(index);
    const auto pointer = [&] { return *reinterpret_cast<void *const *>(bytes.data()); };
    switch (arguments_.kind(index)) {
    case KernelArguments::Kind::Unset: break;
    case KernelArguments::Kind::Value: native.setArgument(index, bytes.size(), bytes.data()); break;
    case KernelArguments::Kind::Local: native.setArgument(index, arguments_.localSize(index), nullptr); break;
    case KernelArguments::Kind::Pointer:
      if (samplers_[index])
        native.setObject(index, samplers_[index]->native(&device));
      else
        setAddress(index, pointer());
      break;
    case KernelArguments::Kind::Buffer:
      if (Mem *memory = static_cast<Mem *>(pointer()); memory && !memory->isBuffer())
        native.setObject(index, memory->image().bringTo(stream, ordering));
      else
        setAddress(index, memory ? memory->buffer().address(device.handle()) : nullptr);
      break;
    }
  }
}

void Kernel::launch(Queue &queue, const Geometry &geometry, bool cooperative, const Sync &sync) {
  const Device &device = queue.device();
  if (&queue.context() != &program_->context())
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the kernel and the queue belong to different contexts");
  // The driver reads the kernel's state during the append, so the lock is held until after that.
  const std::lock_guard lock(mutex_);
  NativeKernel &native = nativeFor(device);
  const NdRange range =
      resolveRange(geometry.offset, geometry.global, geometry.local, demands_, native.limits());
  if (range.empty())
    return queue.mark({UR_COMMAND_KERNEL_LAUNCH, sync});
  // The application may have set the arguments of an exposed kernel itself.
  if (exposed_)
    native.forgetAll();
  else
    arguments_.requireAllSet();
  if (const size_t needed = localMemoryWith(native), limit = device.facts().compute.maxSharedLocalMemory;
      needed > limit)
    fail(UR_RESULT_ERROR_OUT_OF_RESOURCES, "a work-group needs ", needed,
         " bytes of local memory, and the device has ", limit);
  const ze_group_count_t groups = groupCountOf(range, device);
  native.setGroupSize(range.local);
  native.setOffset(range.offset);

  withBuffers<Mem>(queue, arguments_.buffers(), sync, [&](const Sync &resident) {
    queue.submit({UR_COMMAND_KERNEL_LAUNCH, resident}, [&](Stream &stream, Ordering &ordering) {
      bindArguments(native, stream, ordering);
      return stream.submit(ordering, [&](const Slot &slot) {
        if (cooperative)
          ZE_APPEND(LaunchCooperativeKernel, slot, native.get(), &groups);
        else
          ZE_APPEND(LaunchKernel, slot, native.get(), &groups);
      });
    });
  });
}

} // namespace urchin::level_zero
