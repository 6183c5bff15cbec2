// Modules and their logs. A native binary of this driver is a record of what the module was made from.
#include "tests/level_zero/driver/modules.hpp"

#include "backends/common/options.hpp"
#include "tests/level_zero/driver/entry.hpp"

namespace urchin::ze_test {
namespace {

struct BuildLog : Resource {
  std::string text;
};

struct BuildFailure {
  std::string log;
};

// One SPIR-V input of a module.
struct Unit {
  std::string spirv, options;
  std::map<uint32_t, std::string> constants;
  spirv::Interface interface;
};

constexpr std::string_view nativeMagic = "Urchin software Level Zero module";

void putField(std::string &binary, std::string_view field) {
  const uint64_t size = field.size();
  binary.append(reinterpret_cast<const char *>(&size), sizeof size).append(field);
}

std::string takeField(std::string_view &binary) {
  uint64_t size = 0;
  refuseIf(binary.copy(reinterpret_cast<char *>(&size), sizeof size) != sizeof size ||
               size > binary.size() - sizeof size,
           ZE_RESULT_ERROR_INVALID_NATIVE_BINARY);
  const std::string field(binary.substr(sizeof size, size));
  binary.remove_prefix(sizeof size + size);
  return field;
}

std::string checksum(std::string_view bytes) { return std::to_string(std::hash<std::string_view>()(bytes)); }

std::string serialize(const std::vector<Unit> &units) {
  std::string body, binary;
  for (const Unit &unit : units) {
    putField(body, unit.spirv);
    putField(body, unit.options);
    putField(body, std::to_string(unit.constants.size()));
    for (const auto &[id, value] : unit.constants) {
      putField(body, std::to_string(id));
      putField(body, value);
    }
  }
  putField(binary, nativeMagic);
  putField(binary, checksum(body));
  return binary + body;
}

std::vector<Unit> deserialize(std::string_view binary) {
  refuseIf(takeField(binary) != nativeMagic, ZE_RESULT_ERROR_INVALID_NATIVE_BINARY);
  const std::string expected = takeField(binary);
  refuseIf(expected != checksum(binary), ZE_RESULT_ERROR_INVALID_NATIVE_BINARY);
  std::vector<Unit> units;
  while (!binary.empty()) {
    Unit &unit = units.emplace_back(Unit{takeField(binary), takeField(binary)});
    unit.interface = spirv::inspect(unit.spirv.data(), unit.spirv.size());
    for (size_t left = std::stoul(takeField(binary)); left != 0; --left) {
      const uint32_t id = std::stoul(takeField(binary));
      unit.constants[id] = takeField(binary);
    }
  }
  return units;
}

// Level Zero's own options are hints that OpenCL would refuse.
std::string openClOptions(const char *flags) {
  std::string options;
  for (const std::string_view flag : splitText(flags ? flags : "", ' '))
    if (!flag.empty() && !flag.starts_with("-ze-"))
      options.append(flag).append(" ");
  return options;
}

Unit readUnit(const uint8_t *bytes, size_t size, const char *flags, const ze_module_constants_t *constants) {
  Unit unit{std::string(bytes, bytes + size), openClOptions(flags)};
  try {
    unit.interface = spirv::inspect(bytes, size);
  } catch (const Error &error) {
    throw BuildFailure{error.what()};
  }
  for (uint32_t i = 0; constants && i < constants->numConstants; ++i)
    if (const spirv::SpecializationConstant *constant = unit.interface.constant(constants->pConstantIds[i]))
      unit.constants[constant->id].assign(static_cast<const char *>(constants->pConstantValues[i]),
                                          constant->size);
  return unit;
}

std::vector<Unit> readUnits(const ze_module_desc_t &description) {
  if (description.format == ZE_MODULE_FORMAT_NATIVE)
    return deserialize({reinterpret_cast<const char *>(description.pInputModule), description.inputSize});
  const auto *many = findExtension<const ze_module_program_exp_desc_t>(
      description.pNext, ZE_STRUCTURE_TYPE_MODULE_PROGRAM_EXP_DESC);
  if (!many)
    return {readUnit(description.pInputModule, description.inputSize, description.pBuildFlags,
                     description.pConstants)};
  std::vector<Unit> units;
  for (uint32_t i = 0; i < many->count; ++i)
    units.push_back(readUnit(many->pInputModules[i], many->inputSizes[i],
                             many->pBuildFlags ? many->pBuildFlags[i] : nullptr,
                             many->pConstants ? many->pConstants[i] : nullptr));
  return units;
}

void checkBuild(cl_int status, cl_program program) {
  if (status == CL_SUCCESS)
    return;
  std::string log(1 << 20, '\0');
  if (program)
    cl().clGetProgramBuildInfo(program, cl().device, CL_PROGRAM_BUILD_LOG, log.size(), log.data(), nullptr);
  throw BuildFailure{concat("OpenCL error ", status, "\n", log.c_str())};
}

ClRef<cl_program> compileAndLink(const std::vector<Unit> &units) {
  std::vector<ClRef<cl_program>> objects;
  std::vector<cl_program> handles;
  cl_int status = CL_SUCCESS;
  for (const Unit &unit : units) {
    const cl_program object =
        cl().clCreateProgramWithIL(cl().context, unit.spirv.data(), unit.spirv.size(), &status);
    checkBuild(status, nullptr);
    objects.push_back(ownCl(object, cl().clReleaseProgram));
    handles.push_back(object);
    for (const auto &[id, value] : unit.constants)
      checkBuild(cl().clSetProgramSpecializationConstant(object, id, value.size(), value.data()), nullptr);
    const char *options = unit.options.c_str();
    if (units.size() == 1) {
      checkBuild(cl().clBuildProgram(object, 0, nullptr, options, nullptr, nullptr), object);
      return objects.front();
    }
    checkBuild(cl().clCompileProgram(object, 0, nullptr, options, 0, nullptr, nullptr, nullptr, nullptr),
               object);
  }
  auto linked = ownCl(cl().clLinkProgram(cl().context, 0, nullptr, "", handles.size(), handles.data(),
                                         nullptr, nullptr, &status),
                      cl().clReleaseProgram);
  checkBuild(status, linked.get());
  return linked;
}

// Tests build the same modules again and again. Those without variables have no state, and can be shared.
ClRef<cl_program> buildProgram(const Module &module, const std::vector<Unit> &units) {
  static auto &built = *new std::map<std::string, ClRef<cl_program>>;
  if (const auto found = built.find(module.binary); found != built.end())
    return found->second;
  const ClRef<cl_program> program = compileAndLink(units);
  cl().registerExitHandler();
  if (module.interface.globals.empty())
    built[module.binary] = program;
  return program;
}

void buildModule(Module &module, const ze_module_desc_t &description) {
  const std::vector<Unit> units = readUnits(description);
  module.binary = serialize(units);
  spirv::Interface &all = module.interface;
  for (const Unit &unit : units) {
    const spirv::Interface &own = unit.interface;
    all.kernels.insert(all.kernels.end(), own.kernels.begin(), own.kernels.end());
    all.globals.insert(all.globals.end(), own.globals.begin(), own.globals.end());
    all.exports.insert(all.exports.end(), own.exports.begin(), own.exports.end());
    all.imports.insert(all.imports.end(), own.imports.begin(), own.imports.end());
  }
  try {
    module.program = buildProgram(module, units);
  } catch (const BuildFailure &failure) {
    // Level Zero accepts a module with unresolved imports, since it may be linked later.
    if (std::none_of(all.imports.begin(), all.imports.end(),
                     [&](const std::string &name) { return failure.log.find(name) != name.npos; }))
      throw;
    module.linkErrors = failure.log;
  }
}

// A log may be destroyed before or after its module.
void publishLog(const std::string &text, Resource &parent, ze_module_build_log_handle_t *handle) {
  if (!handle)
    return;
  const auto log = std::make_shared<BuildLog>();
  log->text = text;
  publish(log, parent, *handle);
}

void createModule(Context &context, Device &device, const ze_module_desc_t &description,
                  ze_module_handle_t &handle, ze_module_build_log_handle_t *log) {
  requireType(description, ZE_STRUCTURE_TYPE_MODULE_DESC);
  const auto module = makeOwned<Module>(context, &device);
  try {
    buildModule(*module, description);
  } catch (const BuildFailure &failure) {
    publishLog(failure.log, context, log);
    throw Refusal{ZE_RESULT_ERROR_MODULE_BUILD_FAILURE};
  }
  publish(module, context, handle);
  publishLog("", context, log);
}

void destroyModule(Module &module) {
  for (const auto &[start, variable] : module.variables)
    require(variable->uses == 0, "unfinished commands use a variable of the module");
  const auto variables = module.variables;
  retire(module);
  for (const auto &[start, variable] : variables)
    removeAllocation(*variable);
}

// This driver cannot resolve imports between finished modules; it can only say which are missing.
void linkModules(uint32_t count, ze_module_handle_t *modules, ze_module_build_log_handle_t *log) {
  std::string errors;
  for (const ze_module_handle_t handle : std::span(modules, count))
    errors += find<Module>(handle).linkErrors;
  publishLog(errors, *state().driver, log);
  refuseIf(!errors.empty(), ZE_RESULT_ERROR_MODULE_LINK_FAILURE);
}

void getLogText(BuildLog &log, size_t &size, char *text) {
  listOut(std::span(log.text.c_str(), log.text.size() + 1), size, text);
}

void getNativeBinary(Module &module, size_t &size, uint8_t *binary) { listOut(module.binary, size, binary); }

void getKernelNames(Module &module, uint32_t &count, const char **out) {
  std::vector<const char *> names;
  for (const spirv::KernelInterface &kernel : module.interface.kernels)
    names.push_back(kernel.name.c_str());
  listOut(names, count, out);
}

void getModuleFlags(Module &module, ze_module_properties_t &properties) {
  requireType(properties, ZE_STRUCTURE_TYPE_MODULE_PROPERTIES);
  properties.flags = module.program ? 0 : ZE_MODULE_PROPERTY_FLAG_IMPORTS;
}

void getVariable(Module &module, const char *name, size_t *size, void **address) {
  refuseIf(!module.program, ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED);
  const spirv::GlobalVariable *declared = module.interface.global(name);
  refuseIf(!declared, ZE_RESULT_ERROR_INVALID_GLOBAL_NAME);
  void *start = nullptr;
  size_t unused = 0;
  for (const std::string &alias : {declared->hostName, declared->name})
    if (!start)
      cl().getVariable(cl().device, module.program.get(), alias.c_str(), &unused, &start);
  refuseIf(!start, ZE_RESULT_ERROR_INVALID_GLOBAL_NAME);
  if (auto &variable = module.variables[start]; !variable) {
    variable = makeOwned<Allocation>(*module.context, module.device);
    variable->start = static_cast<std::byte *>(start);
    variable->size = declared->size;
    addAllocation(variable);
  }
  if (size)
    *size = declared->size;
  if (address)
    *address = start;
}

void getFunctionPointer(Module &module, const char *name, void *&function) {
  refuseIf(!module.program, ZE_RESULT_ERROR_INVALID_MODULE_UNLINKED);
  cl_ulong address = 0;
  // OpenCL aborts on a name that it does not know.
  if (std::count(module.interface.exports.begin(), module.interface.exports.end(), name) != 0)
    cl().getFunction(cl().device, module.program.get(), name, &address);
  refuseIf(address == 0, ZE_RESULT_ERROR_INVALID_FUNCTION_NAME);
  function = reinterpret_cast<void *>(address);
}

} // namespace

void bindModules(ze_dditable_t &tables) {
  ZE_BIND(Module, Create, createModule);
  ZE_BIND(Module, Destroy, destroyModule);
  ZE_BIND(Module, DynamicLink, linkModules);
  ZE_BIND(Module, GetNativeBinary, getNativeBinary);
  ZE_BIND(Module, GetKernelNames, getKernelNames);
  ZE_BIND(Module, GetProperties, getModuleFlags);
  ZE_BIND(Module, GetGlobalPointer, getVariable);
  ZE_BIND(Module, GetFunctionPointer, getFunctionPointer);
  ZE_BIND(ModuleBuildLog, GetString, getLogText);
  ZE_BIND(ModuleBuildLog, Destroy, destroy<BuildLog>);
}

} // namespace urchin::ze_test
