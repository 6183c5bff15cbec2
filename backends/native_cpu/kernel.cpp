#include "backends/common/text.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu {
namespace {

ur_native_cpu_kernel_t builtFunction(const Program::Target &target, std::string_view name) {
  const auto found = target.kernels.find(name);
  return target.isExecutable() && found != target.kernels.end() ? found->second.kernel : nullptr;
}

size_t largestWorkGroup(const Kernel &kernel) {
  const size_t demanded = kernel.demands.maxLinearSize;
  return demanded != 0 ? std::min(demanded, maxWorkGroupSize) : maxWorkGroupSize;
}

} // namespace

Kernel::Kernel(Program &program, std::string name)
    : program(program), name(std::move(name)), demands(program.metadata.demands(this->name)),
      functions_(Platform::instance().devices().size()) {
  for (const Program::Target &target : program.targets)
    functions_[as<Device>(target.device).index()] = builtFunction(target, this->name);
}

ur_native_cpu_kernel_t Kernel::functionFor(const Device &device) const {
  ur_native_cpu_kernel_t function = functions_[device.index()];
  if (!function)
    function = builtFunction(program->targetFor(device.handle()), name);
  if (!function)
    fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the kernel ", name,
         " is not built for the queue's device");
  return function;
}

void kernelCreate(Program &program, const char *name, ur_kernel_handle_t &handle) {
  auto kernel = make<Kernel>(program, name);
  if (std::none_of(program.targets.begin(), program.targets.end(),
                   [name](const Program::Target &target) { return builtFunction(target, name) != nullptr; }))
    fail(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "there is no kernel named ", name,
         "; the program has: ", joinText(program.kernelNames(), ", "));
  handle = std::move(kernel).handOut();
}

// The launch fills in the address, because that depends on its device.
void kernelSetArgMemObj(Kernel &kernel, uint32_t index, const ur_kernel_arg_mem_obj_properties_t *properties,
                        Mem *mem) {
  if (mem && &mem->context() != kernel.program->context.get())
    fail(UR_RESULT_ERROR_INVALID_CONTEXT, "the buffer and the kernel belong to different contexts");
  kernel.arguments().setBuffer(index, mem ? mem->handle() : nullptr, accessOf(properties), nullptr);
}

// A kernel reaches all memory, and has no cache to configure.
void kernelSetExecInfo(Kernel &, ur_kernel_exec_info_t, size_t, const ur_kernel_exec_info_properties_t *,
                       const void *) {}

std::string query(Kernel &kernel, info::FunctionName) { return kernel.name; }
uint32_t query(Kernel &kernel, info::NumArgs) { return kernel.arguments().count(); }
ur_context_handle_t query(Kernel &kernel, info::Context) { return kernel.program->context->handle(); }
ur_program_handle_t query(Kernel &kernel, info::Program) { return kernel.program->handle(); }

size_t query(Kernel &kernel, Device &, info::WorkGroupSize) { return largestWorkGroup(kernel); }
Size3 query(Kernel &kernel, Device &, info::CompileWorkGroupSize) { return kernel.demands.requiredSize; }
std::optional<Size3> query(Kernel &kernel, Device &, info::CompileMaxWorkGroupSize) {
  return kernel.demands.maxSize;
}

std::optional<size_t> query(Kernel &kernel, Device &, info::CompileMaxLinearWorkGroupSize) {
  return kernel.demands.maxLinearSize;
}

size_t query(Kernel &kernel, Device &, info::LocalMemSize) {
  size_t total = 0;
  for (uint32_t index = 0; index < kernel.arguments().count(); ++index)
    total += kernel.arguments().localSize(index);
  return total;
}

size_t query(Kernel &, Device &device, info::PreferredWorkGroupSizeMultiple) {
  return query(device, info::NativeVectorWidthFloat{});
}

// Each work-item is a sub-group.
uint32_t query(Kernel &, Device &, info::MaxSubGroupSize) { return 1; }
uint32_t query(Kernel &kernel, Device &, info::MaxNumSubGroups) { return largestWorkGroup(kernel); }
uint32_t query(Kernel &kernel, Device &, info::SubGroupSizeIntel) { return kernel.demands.subGroupSize; }

} // namespace urchin::native_cpu
