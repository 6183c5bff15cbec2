// Creating, building and linking programs.
#include "backends/opencl/global_access.hpp"
#include "generated/adapters/opencl/api.hpp"

#include <future>

namespace urchin::opencl {
namespace {

Native<cl_program> createFromIl(Context &context, spirv::Words words) {
  const Platform &platform = context.platform();
  const auto &create =
      platform.isAtLeast(2, 1) ? cl().clCreateProgramWithIL : platform.extensions().clCreateProgramWithILKHR;
  return Native(create.create(context.native(), words.data(), words.size_bytes()));
}

// Runs clBuildProgram or clCompileProgram, and puts the compiler's words in the error.
template <typename Function, typename... Rest>
void translate(const Call<Function> &call, Program &program, const Devices &devices, const char *options,
               Rest... rest) {
  const std::vector<cl_device_id> natives = nativesOf(devices);
  program.noteBuild(devices);
  const cl_int status =
      call.status(program.native(), natives.size(), natives.data(), options, rest..., nullptr, nullptr);
  if (status == CL_SUCCESS)
    return program.givenBinaries.clear();
  std::string log;
  for (const Ref<Device> &device : devices)
    if (log.empty())
      log = program.buildText(*device, CL_PROGRAM_BUILD_LOG);
  // NVIDIA's driver first looks at a binary when it is built.
  failCall(call.name, status == CL_INVALID_BINARY ? CL_BUILD_PROGRAM_FAILURE : status, log);
}

// PoCL returns no program from a failed link, but shows one to a callback. `link` takes that and its
// argument.
template <typename Link>
std::string logOfFailedLink(const Device &device, const Link &link) {
  struct Listener {
    cl_device_id device;
    std::promise<std::string> log;
  };
  const auto hear = [](cl_program program, void *data) noexcept {
    const std::unique_ptr<Listener> listener(static_cast<Listener *>(data));
    try {
      listener->log.set_value(
          cl().clGetProgramBuildInfo.text(program, listener->device, CL_PROGRAM_BUILD_LOG));
    } catch (const Error &) {
      listener->log.set_value("");
    }
  };
  auto *listener = new Listener{device.native(), {}};
  std::future<std::string> log = listener->log.get_future();
  // A driver that returns a program may still be linking it.
  const Native<cl_program> program = link(+hear, listener);
  return log.wait_for(std::chrono::seconds(program ? 5 : 0)) == std::future_status::ready ? log.get() : "";
}

void link(Context &context, const Devices &devices, std::span<const ur_program_handle_t> inputs,
          const char *options, ur_program_handle_t &linked) {
  linked = nullptr;
  std::vector<cl_program> objects;
  ProgramMetadata metadata;
  for (const ur_program_handle_t input : inputs) {
    if (!input)
      fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "program ", objects.size(), " of the list is null");
    objects.push_back(as<Program>(input).native());
    metadata.merge(as<Program>(input).metadata());
  }
  const std::vector<cl_device_id> natives = nativesOf(devices);
  cl_int status = CL_SUCCESS;
  const auto run = [&](void (*callback)(cl_program, void *), void *data) {
    return Native(cl().clLinkProgram.status(context.native(), natives.size(), natives.data(), options,
                                            objects.size(), objects.data(), callback, data, &status));
  };
  Native<cl_program> native = run(nullptr, nullptr);
  // Intel's drivers report a failed link as a bad binary.
  if (status == CL_INVALID_BINARY || status == CL_BUILD_PROGRAM_FAILURE)
    status = CL_LINK_PROGRAM_FAILURE;
  if (status != CL_LINK_PROGRAM_FAILURE)
    cl().clLinkProgram.check(status);

  const bool failed = status != CL_SUCCESS;
  Ref<Program> program = make<Program>(context, context.devices(), std::move(native), std::move(metadata));
  for (const ur_program_handle_t input : inputs)
    program->inheritModules(as<Program>(input));
  program->noteBuild(devices);
  std::string &log = program->linkFailure;
  if (failed) {
    log = program->buildText(*devices.front(), CL_PROGRAM_BUILD_LOG);
    if (log.empty())
      log = logOfFailedLink(*devices.front(), run);
    if (log.empty())
      log = "the link failed, and the driver kept no log of it\n";
  }
  linked = std::move(program).handOut();
  if (failed)
    failCall("clLinkProgram", CL_LINK_PROGRAM_FAILURE, log);
}

} // namespace

cl_program Program::native() const {
  if (!native_)
    fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program comes from a link that failed");
  return native_.get();
}

void Program::noteBuild(const Devices &devices) {
  lastBuiltFor_ = nativesOf(devices);
  builtFor_.insert(lastBuiltFor_.begin(), lastBuiltFor_.end());
}

void Program::inheritModules(const Program &input) {
  linkedModules_.insert(linkedModules_.end(), input.linkedModules_.begin(), input.linkedModules_.end());
  if (!input.il_->empty())
    linkedModules_.push_back(input.il_);
}

const spirv::KernelInterface *Program::describe(std::string_view kernel) {
  std::call_once(describeOnce_, [this] {
    for (const Il &il : il_->empty() ? linkedModules_ : std::vector{il_}) {
      try {
        for (spirv::KernelInterface &found : spirv::inspect(il->data(), il->size()).kernels)
          kernels_.emplace(found.name, found);
      } catch (const Error &error) {
        // The driver has built the module, so this is no reason to refuse it.
        logInfo("the kernels of a module cannot be described: ", error.what());
      }
    }
  });
  const auto found = kernels_.find(kernel);
  return found != kernels_.end() ? &found->second : nullptr;
}

// Drivers crash on broken modules, so none sees a module before its structure is checked.
void programCreateWithIL(Context &context, const void *il, size_t length,
                         const ur_program_properties_t *properties, ur_program_handle_t &program) {
  const Devices &devices = context.devices();
  if (std::all_of(devices.begin(), devices.end(),
                  [](const Ref<Device> &device) { return device->ilVersions().empty(); }))
    fail(UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE,
         "the OpenCL driver takes no SPIR-V; use urProgramCreateWithSourceExt");
  const spirv::Module module(il, length);
  ProgramMetadata metadata(properties);
  Native<cl_program> native = context.platform().reachesGlobals()
                                  ? createFromIl(context, module.words())
                                  : createFromIl(context, withGlobalAccess(module));
  const auto *bytes = static_cast<const uint8_t *>(il);
  program = make<Program>(context, devices, std::move(native), std::move(metadata),
                          std::vector(bytes, bytes + length))
                .handOut();
}

void programCreateWithSourceExt(Context &context, ur_source_language_ext_t language, const char *source,
                                const ur_program_properties_t *properties, ur_program_handle_t &program) {
  if (language != UR_SOURCE_LANGUAGE_EXT_OPENCL_C)
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "an OpenCL driver compiles only OpenCL C");
  Native native(cl().clCreateProgramWithSource.create(context.native(), 1, &source, nullptr));
  program =
      make<Program>(context, context.devices(), std::move(native), ProgramMetadata(properties)).handOut();
}

void programCreateWithBinary(Context &context, std::span<const ur_device_handle_t> handles,
                             std::span<const size_t> lengths, std::span<const uint8_t *const> binaries,
                             const ur_program_properties_t *properties, ur_program_handle_t &program) {
  Devices devices = devicesOf(handles);
  for (size_t i = 0; i < devices.size(); ++i) {
    context.requireMember(*devices[i]);
    // Some drivers take SPIR-V here too.
    if (lengths[i] >= sizeof spv::MagicNumber &&
        std::memcmp(binaries[i], &spv::MagicNumber, sizeof spv::MagicNumber) == 0)
      spirv::Module(binaries[i], lengths[i]);
  }
  const std::vector<cl_device_id> natives = nativesOf(devices);
  Native native(
      cl().clCreateProgramWithBinary.create(context.native(), natives.size(), natives.data(), lengths.data(),
                                            const_cast<const uint8_t **>(binaries.data()), nullptr));
  Ref<Program> created =
      make<Program>(context, std::move(devices), std::move(native), ProgramMetadata(properties));
  for (size_t i = 0; i < binaries.size(); ++i)
    created->givenBinaries.emplace_back(binaries[i], binaries[i] + lengths[i]);
  program = std::move(created).handOut();
}

void programCreateWithNativeHandle(ur_native_handle_t native, Context &context,
                                   const ur_program_native_properties_t *properties,
                                   ur_program_handle_t &program) {
  program = make<Program>(context, context.devices(), Native<cl_program>::import(native, properties),
                          ProgramMetadata())
                .handOut();
}

void programGetNativeHandle(Program &program, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(program.native());
}

void programBuild(Context &, Program &program, const char *options) {
  translate(cl().clBuildProgram, program, program.devices(), options);
}

void programBuildExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options) {
  translate(cl().clBuildProgram, program, devicesOf(devices), options);
}

void programCompile(Context &, Program &program, const char *options) {
  translate(cl().clCompileProgram, program, program.devices(), options, 0, nullptr, nullptr);
}

void programCompileExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options) {
  translate(cl().clCompileProgram, program, devicesOf(devices), options, 0, nullptr, nullptr);
}

void programLink(Context &context, std::span<const ur_program_handle_t> inputs, const char *options,
                 ur_program_handle_t &program) {
  link(context, context.devices(), inputs, options, program);
}

void programLinkExp(Context &context, std::span<const ur_device_handle_t> devices,
                    std::span<const ur_program_handle_t> inputs, const char *options,
                    ur_program_handle_t &program) {
  link(context, devicesOf(devices), inputs, options, program);
}

void programSetSpecializationConstants(Program &program,
                                       std::span<const ur_specialization_constant_info_t> constants) {
  if (!query(*program.devices().front(), info::ProgramSetSpecializationConstants{}))
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "specialization constants need SPIR-V and OpenCL 2.2");
  for (const ur_specialization_constant_info_t &constant : constants)
    cl().clSetProgramSpecializationConstant(program.native(), constant.id, constant.size, constant.pValue);
}

// Intel's CPU driver aborts on an unknown name, so only kernels can be asked for.
void programGetFunctionPointer(Device &device, Program &program, const char *name, void *&pointer) {
  pointer = nullptr;
  const std::vector<std::string> kernels = program.kernelNames();
  if (std::find(kernels.begin(), kernels.end(), name) == kernels.end())
    fail(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no kernel ", name);
  const auto &find = device.platform().extensions().clGetDeviceFunctionPointerINTEL;
  cl_ulong address = 0;
  if (!find || find.status(device.native(), program.native(), name, &address) != CL_SUCCESS || address == 0)
    fail(UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE, "the driver gives no address for ", name);
  pointer = reinterpret_cast<void *>(address);
}

} // namespace urchin::opencl
