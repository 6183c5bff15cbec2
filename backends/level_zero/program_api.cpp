// The API's functions on programs.
#include "backends/common/enumerate.hpp"
#include "backends/common/text.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

std::string optionText(const char *options) { return options ? options : ""; }

// A failed link still hands out the program, for its log.
void linkFor(Context &context, const std::vector<Device *> &devices,
             std::span<const ur_program_handle_t> handles, const char *options, ur_program_handle_t &linked) {
  linked = nullptr;
  std::vector<Program *> inputs;
  for (const ur_program_handle_t handle : handles) {
    if (!handle)
      fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "input ", inputs.size(), " is null");
    inputs.push_back(&as<Program>(handle));
  }
  Ref<Program> program = make<Program>(context, context.devices(), ProgramMetadata());
  try {
    program->link(devices, inputs, optionText(options));
  } catch (const Error &error) {
    if (error.result() == UR_RESULT_ERROR_PROGRAM_LINK_FAILURE)
      linked = std::move(program).handOut();
    throw;
  }
  linked = std::move(program).handOut();
}

std::vector<const char *> kernelNames(Program &program) {
  return kernelNamesOf(program.module(program.firstBuilt()).get());
}

} // namespace

void programCreateWithIL(Context &context, const void *il, size_t size,
                         const ur_program_properties_t *properties, ur_program_handle_t &handle) {
  Ref<Program> program = make<Program>(context, context.devices(), ProgramMetadata(properties));
  program->setSpirv(il, size);
  handle = std::move(program).handOut();
}

void programCreateWithBinary(Context &context, std::span<const ur_device_handle_t> devices,
                             std::span<const size_t> sizes, std::span<const uint8_t *const> binaries,
                             const ur_program_properties_t *properties, ur_program_handle_t &handle) {
  Ref<Program> program = make<Program>(context, devicesOf(devices), ProgramMetadata(properties));
  for (size_t index = 0; index < devices.size(); ++index) {
    context.indexOf(*program->devices()[index]);
    if (sizes[index] == 0)
      fail(UR_RESULT_ERROR_INVALID_VALUE, "binary ", index, " is empty");
    program->setBinary(index, {binaries[index], binaries[index] + sizes[index]});
  }
  handle = std::move(program).handOut();
}

void programCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                   const ur_program_native_properties_t *properties,
                                   ur_program_handle_t &handle) {
  Ref<Program> program = make<Program>(context, context.devices(), ProgramMetadata());
  program->setImported(imported(native, ze().zeModuleDestroy, properties), !transfersOwnership(properties));
  handle = std::move(program).handOut();
}

void programGetNativeHandle(Program &program, ur_native_handle_t &native) {
  native = toNative(program.module(program.firstBuilt()).get());
}

void programSetSpecializationConstants(Program &program,
                                       std::span<const ur_specialization_constant_info_t> constants) {
  program.setConstants(constants);
}

void programBuild(Context &, Program &program, const char *options) {
  program.build(program.devices(), optionText(options));
}

void programBuildExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options) {
  program.build(devicesOf(devices), optionText(options));
}

void programCompile(Context &, Program &program, const char *options) {
  program.compile(program.devices(), optionText(options));
}

void programCompileExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options) {
  program.compile(devicesOf(devices), optionText(options));
}

void programLink(Context &context, std::span<const ur_program_handle_t> inputs, const char *options,
                 ur_program_handle_t &linked) {
  linkFor(context, context.devices(), inputs, options, linked);
}

void programLinkExp(Context &context, std::span<const ur_device_handle_t> devices,
                    std::span<const ur_program_handle_t> inputs, const char *options,
                    ur_program_handle_t &linked) {
  linkFor(context, devicesOf(devices), inputs, options, linked);
}

void programGetFunctionPointer(Device &device, Program &program, const char *name, void *&function) {
  const Owned<ze_module_handle_t> module = program.module(device);
  const ze_result_t result = ze().zeModuleGetFunctionPointer(module.get(), name, &function);
  if (result != ZE_RESULT_ERROR_INVALID_FUNCTION_NAME && result != ZE_RESULT_ERROR_INVALID_ARGUMENT)
    return check("zeModuleGetFunctionPointer", result);
  function = nullptr;
  for (const std::string_view kernel : kernelNamesOf(module.get()))
    if (kernel == name)
      fail(UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE, name, " is a kernel, which has no address");
  fail(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no function ", name);
}

ur_context_handle_t query(Program &program, info::Context) { return program.context().handle(); }
uint32_t query(Program &program, info::NumDevices) { return program.devices().size(); }
std::vector<ur_device_handle_t> query(Program &program, info::Devices) {
  return handlesOf(program.devices());
}
std::vector<uint8_t> query(Program &program, info::Il) {
  return program.spirv() ? *program.spirv() : Bytes();
}
std::optional<size_t> query(Program &program, info::NumKernels) { return kernelNames(program).size(); }

std::optional<std::string> query(Program &program, info::KernelNames) {
  return joinText(kernelNames(program), ";");
}

std::vector<Bytes> query(Program &program, info::Binaries) {
  std::vector<Bytes> binaries;
  for (const Device *device : program.devices()) {
    const Program::Build build = program.buildFor(*device);
    binaries.push_back(build.module   ? nativeBinaryOf(build.module.get())
                       : build.binary ? *build.binary
                                      : Bytes());
  }
  return binaries;
}

std::vector<size_t> query(Program &program, info::BinarySizes) {
  std::vector<size_t> sizes;
  for (const Bytes &binary : query(program, info::Binaries{}))
    sizes.push_back(binary.size());
  return sizes;
}

ur_program_build_status_t query(Program &program, Device &device, info::Status) {
  return program.buildFor(device).status;
}
std::string query(Program &program, Device &device, info::Options) {
  return program.buildFor(device).options;
}
std::string query(Program &program, Device &device, info::Log) { return program.buildFor(device).log; }
ur_program_binary_type_t query(Program &program, Device &device, info::BinaryType) {
  return program.buildFor(device).type;
}

} // namespace urchin::level_zero
