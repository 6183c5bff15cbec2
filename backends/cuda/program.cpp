#include "backends/common/text.hpp"
#include "backends/cuda/compiled.hpp"
#include "generated/adapters/cuda/api.hpp"

#include <algorithm>

namespace urchin::cuda {
namespace {

// Runs one step of a build, keeps its outcome, and reports the compiler's complaints as `failure`.
template <typename Step>
void attemptStep(Program::Build &build, const char *options, ur_result_t failure, Step &&step) {
  build.options = options ? options : "";
  build.log.clear();
  build.status = UR_PROGRAM_BUILD_STATUS_ERROR;
  try {
    step();
  } catch (const Error &error) {
    if (build.log.empty())
      build.log = error.what();
    const bool fromDriver = error.driverCode() != 0 && error.result() != UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
    throw Error(fromDriver ? failure : error.result(), error.what(), error.driverCode());
  }
  build.status = UR_PROGRAM_BUILD_STATUS_SUCCESS;
}

Source &sourceOf(const Program::Build &build) {
  if (!build.source)
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the program has no code for this device");
  return *build.source;
}

Device &listedDevice(ur_device_handle_t handle) {
  if (!handle)
    fail(UR_RESULT_ERROR_INVALID_DEVICE, "one of the devices is null");
  return as<Device>(handle);
}

Program &listedProgram(ur_program_handle_t handle) {
  if (!handle)
    fail(UR_RESULT_ERROR_INVALID_PROGRAM, "one of the programs is null");
  return as<Program>(handle);
}

Device &firstBuiltDevice(Program &program) {
  Device *device = nullptr;
  program.forEachBuild(
      [&](Program::Build &build) { device = !device && build.executable ? build.device : device; });
  if (!device)
    fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program is not built");
  return *device;
}

std::optional<std::vector<std::string>> kernelNamesOf(Program &program) {
  return program.withExecutable(firstBuiltDevice(program),
                                [](Executable &code) { return code.kernelNames(); });
}

} // namespace

Program::Program(Context &context, const std::shared_ptr<Source> &source, ProgramMetadata metadata)
    : context_(context), metadata_(std::move(metadata)) {
  for (const ur_device_handle_t device : context.usm().devices())
    builds_.push_back({&as<Device>(device), source});
}

std::vector<ur_device_handle_t> Program::devices() const {
  std::vector<ur_device_handle_t> devices;
  for (const Build &build : builds_)
    devices.push_back(build.device->handle());
  return devices;
}

Program::Build &Program::find(const Device &device) {
  for (Build &build : builds_)
    if (build.device == &device)
      return build;
  fail(UR_RESULT_ERROR_INVALID_DEVICE, "the program is not for the device ", device.handle());
}

Program::Build Program::buildFor(const Device &device) {
  const std::lock_guard lock(mutex_);
  return find(device);
}

Executable &Program::executableOn(const Device &device) {
  const Build &build = find(device);
  if (!build.executable)
    fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program is not built for the device ",
         device.handle());
  return *build.executable;
}

// Whoever holds the executable also holds the context, which keeps it until its kernels have ended.
void Program::load(Build &build) {
  const Current current(*build.device);
  std::shared_ptr<Executable> code = sourceOf(build).build(*build.device, build.options, build.log);
  Executable *const address = code.get();
  build.executable = {address, [code = std::move(code), context = context_.get()](Executable *) mutable {
                        context->retire(std::move(code));
                      }};
  build.type = UR_PROGRAM_BINARY_TYPE_EXECUTABLE;
}

void Program::compile(std::span<const ur_device_handle_t> devices, const char *options) {
  const std::lock_guard lock(mutex_);
  for (const ur_device_handle_t device : devices) {
    Build &build = find(listedDevice(device));
    attemptStep(build, options, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE,
                [&] { sourceOf(build).compile(*build.device, build.options, build.log); });
    build.type = UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT;
  }
}

void Program::build(std::span<const ur_device_handle_t> devices, const char *options) {
  const std::lock_guard lock(mutex_);
  for (const ur_device_handle_t device : devices) {
    Build &build = find(listedDevice(device));
    attemptStep(build, options, UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, [&] { load(build); });
  }
}

void Program::link(std::span<const ur_device_handle_t> devices, std::span<const ur_program_handle_t> inputs,
                   const char *options) {
  for (const ur_device_handle_t device : devices) {
    Build &build = find(listedDevice(device));
    attemptStep(build, options, UR_RESULT_ERROR_PROGRAM_LINK_FAILURE, [&] {
      std::vector<std::shared_ptr<Source>> sources;
      for (const ur_program_handle_t input : inputs) {
        const Build part = as<Program>(input).buildFor(*build.device);
        sourceOf(part);
        sources.push_back(part.source);
      }
      build.source = sources.front()->link(sources, *build.device, build.options, build.log);
      load(build);
    });
  }
}

std::optional<std::span<std::byte>> Program::findGlobal(Device &device, const char *symbol) {
  const auto range = withExecutable(device, [&](Executable &code) { return code.global(symbol); });
  if (!range)
    return std::nullopt;
  return std::span(static_cast<std::byte *>(range->address), range->size);
}

void programCreateWithBinary(Context &context, std::span<const ur_device_handle_t> devices,
                             std::span<const size_t> lengths, std::span<const uint8_t *const> binaries,
                             const ur_program_properties_t *properties, ur_program_handle_t &program) {
  ProgramMetadata metadata(properties);
  std::vector<Program::Build> builds;
  for (size_t index = 0; index < devices.size(); ++index) {
    Device &device = listedDevice(devices[index]);
    context.usm().indexOf(device.handle());
    const std::span binary(binaries[index], lengths[index]);
    const std::shared_ptr<Source> spirv = sourceFromSavedIl(binary);
    builds.push_back({&device, spirv ? spirv : sourceFromBinary(binary, metadata)});
    builds.back().type = UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT;
  }
  program = make<Program>(context, std::move(builds), std::move(metadata)).handOut();
}

void programCreateWithIL(Context &context, const void *il, size_t length,
                         const ur_program_properties_t *properties, ur_program_handle_t &program) {
  program = make<Program>(context, sourceFromIl({static_cast<const uint8_t *>(il), length}),
                          ProgramMetadata(properties))
                .handOut();
}

void programCreateWithSourceExt(Context &context, ur_source_language_ext_t language, const char *source,
                                const ur_program_properties_t *properties, ur_program_handle_t &program) {
  if (language != UR_SOURCE_LANGUAGE_EXT_CUDA_CPP)
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "the CUDA backend compiles only CUDA C++");
  program = make<Program>(context, sourceFromText(source), ProgramMetadata(properties)).handOut();
}

void programBuild(Context &, Program &program, const char *options) {
  program.build(program.devices(), options);
}
void programCompile(Context &, Program &program, const char *options) {
  program.compile(program.devices(), options);
}

void programBuildExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options) {
  program.build(devices, options);
}

void programCompileExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options) {
  program.compile(devices, options);
}

void programLinkExp(Context &context, std::span<const ur_device_handle_t> devices,
                    std::span<const ur_program_handle_t> inputs, const char *options,
                    ur_program_handle_t &program) {
  program = nullptr;
  ProgramMetadata metadata;
  for (const ur_program_handle_t input : inputs)
    metadata.merge(listedProgram(input).metadata());
  Ref<Program> linked = make<Program>(context, std::shared_ptr<Source>(), std::move(metadata));
  try {
    linked->link(devices, inputs, options);
  } catch (const Error &error) {
    if (error.result() == UR_RESULT_ERROR_PROGRAM_LINK_FAILURE)
      program = std::move(linked).handOut();
    throw;
  }
  program = std::move(linked).handOut();
}

// For the devices that all inputs have code for.
void programLink(Context &context, std::span<const ur_program_handle_t> inputs, const char *options,
                 ur_program_handle_t &program) {
  program = nullptr;
  std::vector<ur_device_handle_t> devices = context.usm().devices();
  for (const ur_program_handle_t input : inputs)
    std::erase_if(devices, [theirs = listedProgram(input).devices()](ur_device_handle_t device) {
      return std::find(theirs.begin(), theirs.end(), device) == theirs.end();
    });
  if (devices.empty())
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the programs have no device in common");
  programLinkExp(context, devices, inputs, options, program);
}

void programSetSpecializationConstants(Program &program,
                                       std::span<const ur_specialization_constant_info_t> constants) {
  program.forEachBuild([&](Program::Build &build) { sourceOf(build).specialize(constants); });
}

void programGetFunctionPointer(Device &device, Program &program, const char *name, void *&pointer) {
  const std::optional<Entry> entry =
      program.withExecutable(device, [&](Executable &code) { return code.entry(name); });
  if (!entry)
    fail(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no kernel '", name, "'");
  pointer = entry->function ? entry->function : entry->general;
}

// Null until the program is built.
void programGetNativeHandle(Program &program, ur_native_handle_t &native) {
  requireNativeHandles();
  native = 0;
  program.forEachBuild([&](Program::Build &build) {
    if (native || !build.executable)
      return;
    const Current current(*build.device);
    native = reinterpret_cast<ur_native_handle_t>(build.executable->nativeModule());
  });
}

ur_context_handle_t query(Program &program, info::Context) { return program.context().handle(); }
uint32_t query(Program &program, info::NumDevices) { return static_cast<uint32_t>(program.devices().size()); }
std::vector<ur_device_handle_t> query(Program &program, info::Devices) { return program.devices(); }

std::vector<uint8_t> query(Program &program, info::Il) {
  const std::shared_ptr<Source> source = program.buildFor(as<Device>(program.devices().front())).source;
  const std::span<const uint8_t> il = source ? source->il() : std::span<const uint8_t>();
  return {il.begin(), il.end()};
}

std::vector<std::vector<uint8_t>> query(Program &program, info::Binaries) {
  std::vector<std::vector<uint8_t>> binaries;
  program.forEachBuild([&](Program::Build &build) {
    std::vector<uint8_t> &binary = binaries.emplace_back();
    if (build.executable) {
      const Current current(*build.device);
      binary = build.executable->binary();
    } else if (build.source) {
      binary.assign(build.source->binary().begin(), build.source->binary().end());
    }
  });
  return binaries;
}

std::vector<size_t> query(Program &program, info::BinarySizes) {
  std::vector<size_t> sizes;
  for (const std::vector<uint8_t> &binary : query(program, info::Binaries{}))
    sizes.push_back(binary.size());
  return sizes;
}

std::optional<size_t> query(Program &program, info::NumKernels) {
  const auto names = kernelNamesOf(program);
  return names ? std::optional(names->size()) : std::nullopt;
}

std::optional<std::string> query(Program &program, info::KernelNames) {
  const auto names = kernelNamesOf(program);
  return names ? std::optional(joinText(*names, ";")) : std::nullopt;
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

} // namespace urchin::cuda
