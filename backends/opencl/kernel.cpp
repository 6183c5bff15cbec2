// Creating kernels and setting their arguments.
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

// The driver enforces its own limit; this one only bounds the record.
constexpr size_t argumentCapacity = size_t{1} << 24;

Native<cl_kernel> createNativeKernel(const Program &program, const char *name) {
  cl_int status = CL_SUCCESS;
  Native native(cl().clCreateKernel.status(program.native(), name, &status));
  if (status != CL_SUCCESS)
    failCall("clCreateKernel", status, concat("the kernel is ", name));
  return native;
}

} // namespace

Kernel::Kernel(Program &program, Native<cl_kernel> native)
    : program_(program), usmDriver_(program.context().usmDriver()), native_(std::move(native)),
      name_(cl().clGetKernelInfo.text(native_.get(), CL_KERNEL_FUNCTION_NAME)),
      demands_(program.metadata().demands(name_)),
      arguments_(argumentCapacity, cl().clGetKernelInfo.get<cl_uint>(native_.get(), CL_KERNEL_NUM_ARGS)),
      pointers_(arguments_.count()) {
  for (const Ref<Device> &device : program.devices()) {
    parameterLimit_ = std::max(parameterLimit_, query(*device, info::MaxParameterSize{}));
    if (demands_.requiredSize[0] == 0)
      demands_.requiredSize =
          cl().clGetKernelWorkGroupInfo
              .tryGet<Size3>(native_.get(), device->native(), CL_KERNEL_COMPILE_WORK_GROUP_SIZE)
              .value_or(Size3{});
  }
  // PoCL neither reports a required sub-group size nor refuses one that it lacks.
  const Device &first = *program.devices().front();
  if (first.hasSubGroups() && !first.has("cl_intel_device_attribute_query") && demands_.subGroupSize == 0)
    if (const spirv::KernelInterface *description = program.describe(name_))
      demands_.subGroupSize = description->requiredSubGroupSize;
}

// PoCL takes a struct of any size, and runs a kernel with a large one correctly if the size is right.
void Kernel::requireExactSize(uint32_t index, size_t size) const {
  if (arguments_.bytes(index).size() == size)
    return;
  const spirv::KernelInterface *description = program_->describe(name_);
  if (!description || index >= description->parameters.size() || description->parameters[index].size != size)
    fail(UR_RESULT_ERROR_INVALID_KERNEL_ARGUMENT_SIZE, "argument ", index, " has ", size,
         " bytes, and the device's limit is ", parameterLimit_);
}

// SYCL sets every argument before every launch, and most are the same as before. The usual sizes get code of
// their own, without calls to memcmp and memcpy.
void Kernel::setValue(uint32_t index, size_t size, const void *value) {
  const auto set = [&](auto bytes) {
    if (holds(index, KernelArguments::Kind::Value, bytes, value))
      return;
    arguments_.requireIndex(index);
    if (bytes > parameterLimit_) [[unlikely]]
      requireExactSize(index, bytes);
    cl().clSetKernelArg(native(), index, size, value);
    arguments_.setValue(index, bytes, value);
  };
  if (size == 4)
    set(std::integral_constant<size_t, 4>());
  else if (size == 8)
    set(std::integral_constant<size_t, 8>());
  else
    set(size);
}

void Kernel::setLocal(uint32_t index, size_t size) {
  arguments_.requireIndex(index);
  cl().clSetKernelArg(native(), index, size, nullptr);
  const size_t before = arguments_.localSize(index);
  arguments_.setLocal(index, size);
  localBytes_ += size - before;
}

// The driver must know which commands use the application's own memory, because it is asked to free that.
bool Kernel::goesAsHostAddress(const void *address) const {
  if (!usmDriver_.takesHostAddresses())
    return false;
  const std::optional<Allocation> allocation = program_->context().usm().find(address);
  return allocation && !allocation->isAdopted;
}

// A driver may resolve an address when it is set, so a repeated one is skipped only while it is known to lie
// in the same allocation of the driver's.
void Kernel::setPointer(uint32_t index, const void *address) {
  const uint64_t generation = usmDriver_.generation();
  const bool repeats = holds(index, KernelArguments::Kind::Pointer, sizeof address, &address);
  if (repeats && pointers_[index].generation == generation && pointers_[index].isPooled)
    return;
  arguments_.requireIndex(index);
  if (goesAsHostAddress(address)) {
    // Unlike the call for SVM, this one refuses a parameter that is no pointer.
    if (arguments_.kind(index) != KernelArguments::Kind::Pointer)
      usmDriver_.setArgument(native(), index, nullptr);
    cl().clSetKernelArgSVMPointer(native(), index, address);
    arguments_.setPointer(index, address);
    pointers_[index] = {generation, true};
    return;
  }
  if (!usmDriver_.isIntel()) {
    // NVIDIA's driver takes a null SVM pointer for no argument at all.
    if (!address)
      return setMem(index, nullptr);
    noteChangeFrom(index, KernelArguments::Kind::Buffer);
  }
  usmDriver_.setArgument(native(), index, address);
  arguments_.setPointer(index, address);
  if (!repeats)
    pointers_[index] = {};
  else if (pointers_[index].generation != generation)
    pointers_[index] = {generation, program_->context().usm().find(address).has_value()};
}

void Kernel::setMem(uint32_t index, const Mem *mem) {
  arguments_.requireIndex(index);
  if (!usmDriver_.isIntel())
    noteChangeFrom(index, KernelArguments::Kind::Pointer);
  const cl_mem memory = mem ? mem->native() : nullptr;
  cl().clSetKernelArg(native(), index, sizeof(cl_mem), &memory);
  arguments_.setBuffer(index, mem ? mem->handle() : nullptr, Access::Write, memory);
}

// NVIDIA's driver refuses a launch once an argument has changed between a buffer and SVM.
void Kernel::noteChangeFrom(uint32_t index, KernelArguments::Kind kind) {
  if (!exposed_ && arguments_.kind(index) == kind)
    needsRenewal_ = true;
}

// Gives a new cl_kernel the recorded arguments.
void Kernel::passArguments() {
  using Kind = KernelArguments::Kind;
  for (uint32_t index = 0; index < arguments_.count(); ++index) {
    const Kind kind = arguments_.kind(index);
    const std::span<const std::byte> bytes = arguments_.bytes(index);
    if (kind == Kind::Value || kind == Kind::Buffer)
      cl().clSetKernelArg(native(), index, bytes.size(), bytes.data());
    else if (kind == Kind::Local)
      cl().clSetKernelArg(native(), index, arguments_.localSize(index), nullptr);
    else if (kind == Kind::Pointer)
      usmDriver_.setArgument(native(), index, *reinterpret_cast<void *const *>(bytes.data()));
  }
}

void Kernel::setSampler(uint32_t index, Sampler &sampler) {
  const cl_sampler value = sampler.native();
  setValue(index, sizeof(cl_sampler), &value);
  samplers_[index] = sampler;
}

// SYCL turns this on for every kernel, so it must succeed without USM too.
void Kernel::setIndirectAccess(bool enabled) {
  indirectAccess_ = enabled;
  applyIndirectAccess();
}

void Kernel::setListsPointers() {
  listsPointers_ = true;
  applyIndirectAccess();
}

// A list of pointers opens all USM too, because Intel's CPU driver refuses a launch with the list alone.
void Kernel::applyIndirectAccess() {
  const cl_bool enabled = indirectAccess_ || listsPointers_;
  if (usmDriver_.isIntel())
    for (const cl_kernel_exec_info kind :
         {CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL, CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL,
          CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL})
      cl().clSetKernelExecInfo(native(), kind, sizeof enabled, &enabled);
  listsAllSvm_ = enabled && !usmDriver_.isIntel() && usmDriver_.isAvailable();
}

// SVM has no switch for indirect access, so the kernel is told of every allocation.
void Kernel::prepareForSvm() {
  const std::lock_guard lock(svmMutex_);
  if (needsRenewal_ && !exposed_) {
    native_ = createNativeKernel(*program_, name_.c_str());
    svmGeneration_ = 0;
    passArguments();
  }
  needsRenewal_ = false;
  const uint64_t generation = usmDriver_.generation();
  if (!listsAllSvm_ || generation == svmGeneration_)
    return;
  if (const std::vector<void *> chunks = usmDriver_.chunks(); !chunks.empty())
    cl().clSetKernelExecInfo(native(), CL_KERNEL_EXEC_INFO_SVM_PTRS, chunks.size() * sizeof(void *),
                             chunks.data());
  svmGeneration_ = generation;
}

KernelSnapshot Kernel::snapshot(ur_kernel_handle_t handle) {
  const Kernel &original = as<Kernel>(handle);
  const bool clones = original.exposed_ && original.program_->context().platform().isAtLeast(2, 1);
  Ref<Kernel> copy = make<Kernel>(*original.program_,
                                  clones ? Native(cl().clCloneKernel.create(original.native()))
                                         : createNativeKernel(*original.program_, original.name_.c_str()));
  copy->exposed_ = clones;
  copy->samplers_ = original.samplers_;
  copy->indirectAccess_ = original.indirectAccess_;
  copy->listsPointers_ = original.listsPointers_;
  if (copy->indirectAccess_ || copy->listsPointers_)
    copy->applyIndirectAccess();
  copy->arguments_ = original.arguments_;
  copy->localBytes_ = original.localBytes_;
  // A clone has the arguments already, and the application may have replaced recorded ones.
  if (!clones)
    copy->passArguments();

  KernelSnapshot snapshot;
  for (const BufferAccess &use : original.arguments_.buffers())
    snapshot.buffers.emplace_back(use.buffer);
  snapshot.kernel = self::Retained<ur_kernel_handle_t>::adopt(std::move(copy).handOut());
  return snapshot;
}

void kernelCreate(Program &program, const char *name, ur_kernel_handle_t &kernel) {
  kernel = make<Kernel>(program, createNativeKernel(program, name)).handOut();
}

void kernelGetNativeHandle(Kernel &kernel, ur_native_handle_t &native) {
  kernel.expose();
  native = reinterpret_cast<ur_native_handle_t>(kernel.native());
}

void kernelCreateWithNativeHandle(ur_native_handle_t handle, Context &context, Program *given,
                                  const ur_kernel_native_properties_t *properties,
                                  ur_kernel_handle_t &kernel) {
  auto native = Native<cl_kernel>::import(handle, properties);
  Ref<Program> program(given);
  if (!program)
    program = make<Program>(
        context, context.devices(),
        Native<cl_program>::share(cl().clGetKernelInfo.get<cl_program>(native.get(), CL_KERNEL_PROGRAM)),
        ProgramMetadata());
  Ref<Kernel> imported = make<Kernel>(*program, std::move(native));
  imported->expose();
  kernel = std::move(imported).handOut();
}

void kernelSetArgValue(Kernel &kernel, uint32_t index, size_t size, const ur_kernel_arg_value_properties_t *,
                       const void *value) {
  kernel.setValue(index, size, value);
}

void kernelSetArgLocal(Kernel &kernel, uint32_t index, size_t size,
                       const ur_kernel_arg_local_properties_t *) {
  kernel.setLocal(index, size);
}

void kernelSetArgPointer(Kernel &kernel, uint32_t index, const ur_kernel_arg_pointer_properties_t *,
                         const void *address) {
  kernel.setPointer(index, address);
}

void kernelSetArgSampler(Kernel &kernel, uint32_t index, const ur_kernel_arg_sampler_properties_t *,
                         Sampler &sampler) {
  kernel.setSampler(index, sampler);
}

void kernelSetArgMemObj(Kernel &kernel, uint32_t index, const ur_kernel_arg_mem_obj_properties_t *,
                        Mem *mem) {
  kernel.setMem(index, mem);
}

void kernelSetExecInfo(Kernel &kernel, ur_kernel_exec_info_t name, size_t,
                       const ur_kernel_exec_info_properties_t *, const void *value) {
  if (name == UR_KERNEL_EXEC_INFO_USM_INDIRECT_ACCESS) {
    kernel.setIndirectAccess(*static_cast<const uint8_t *>(value) != 0);
  } else if (name == UR_KERNEL_EXEC_INFO_USM_PTRS) {
    kernel.setListsPointers();
  } else if (name != UR_KERNEL_EXEC_INFO_CACHE_CONFIG) { // a hint that OpenCL has no place for
    fail(UR_RESULT_ERROR_INVALID_ENUMERATION, name, " is no property of a kernel");
  }
}

} // namespace urchin::opencl
