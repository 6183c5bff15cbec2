#include "backends/level_zero/program.hpp"

#include "backends/common/spirv/reflection.hpp"

namespace urchin::level_zero {

Program::~Program() {
  for (Build &build : builds_)
    context_->retire(std::move(build.module));
  // The application may destroy its module next, which it can do only after our kernels.
  if (borrowed_)
    context_->drain();
}

// Reading the module keeps broken ones from the compiler, and tells which constants there are.
void Program::setSpirv(const void *spirv, size_t size) {
  for (const spirv::SpecializationConstant &constant : spirv::inspect(spirv, size).constants)
    constantSizes_[constant.id] = constant.size;
  const auto *bytes = static_cast<const uint8_t *>(spirv);
  source_.spirv = std::make_shared<const Bytes>(bytes, bytes + size);
}

void Program::setBinary(size_t index, Bytes binary) {
  builds_[index].binary = std::make_shared<const Bytes>(std::move(binary));
}

// Level Zero cannot tell which device a module was made for, so it stands for all of them.
void Program::setImported(const Owned<ze_module_handle_t> &module, bool borrowed) {
  borrowed_ = borrowed;
  for (Build &build : builds_)
    build = {.status = UR_PROGRAM_BUILD_STATUS_SUCCESS,
             .type = UR_PROGRAM_BINARY_TYPE_EXECUTABLE,
             .module = module};
}

void Program::setConstants(std::span<const ur_specialization_constant_info_t> constants) {
  for (const ur_specialization_constant_info_t &constant : constants) {
    const auto known = constantSizes_.find(constant.id);
    if (known == constantSizes_.end())
      fail(UR_RESULT_ERROR_INVALID_SPEC_ID, "the program has no specialization constant ", constant.id);
    if (known->second != constant.size)
      fail(UR_RESULT_ERROR_INVALID_VALUE, "the specialization constant ", constant.id, " has ", known->second,
           " bytes, not ", constant.size);
  }
  const std::lock_guard lock(mutex_);
  for (const ur_specialization_constant_info_t &constant : constants) {
    const auto *value = static_cast<const uint8_t *>(constant.pValue);
    source_.constants[constant.id].assign(value, value + constant.size);
  }
}

void Program::record(Build &build, BuiltModule built, const std::string &options, ur_result_t failure) {
  context_->retire(std::exchange(build.module, std::move(built.module)));
  build.status = build.module ? UR_PROGRAM_BUILD_STATUS_SUCCESS : UR_PROGRAM_BUILD_STATUS_ERROR;
  build.type = build.module ? UR_PROGRAM_BINARY_TYPE_EXECUTABLE : UR_PROGRAM_BINARY_TYPE_NONE;
  build.options = options;
  build.log =
      build.module || !built.log.empty() ? built.log : "zeModuleCreate gave " + describe(built.result);
  switch (built.result) {
  case ZE_RESULT_SUCCESS: return;
  case ZE_RESULT_ERROR_MODULE_BUILD_FAILURE:
  case ZE_RESULT_ERROR_MODULE_LINK_FAILURE:
  case ZE_RESULT_ERROR_INVALID_NATIVE_BINARY:
    throw Error(failure, build.log, static_cast<int32_t>(built.result));
  default: failCall("zeModuleCreate", built.result);
  }
}

void Program::build(const std::vector<Device *> &devices, const std::string &options) {
  const std::lock_guard lock(mutex_);
  for (const Device *device : devices) {
    const size_t index = indexOf(*device);
    Build &build = builds_[index];
    const SpirvUnit unit{source_.spirv, options, source_.constants};
    if (unit.spirv)
      record(build, buildModule(*context_, *devices_[index], {&unit, 1}), options,
             UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
    else if (build.binary)
      record(build, loadModule(*context_, *devices_[index], *build.binary, options), options,
             UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
    else if (!build.module)
      fail(UR_RESULT_ERROR_INVALID_OPERATION, "the program was linked, and not for this device");
  }
}

void Program::compile(const std::vector<Device *> &devices, const std::string &options) {
  if (!spirv())
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "only a program made from SPIR-V can be compiled");
  const std::lock_guard lock(mutex_);
  for (const Device *device : devices) {
    Build &build = builds_[indexOf(*device)];
    context_->retire(std::move(build.module));
    build = {.status = UR_PROGRAM_BUILD_STATUS_SUCCESS,
             .type = UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT,
             .options = options,
             .object = SpirvUnit{source_.spirv, options, source_.constants}};
  }
}

void Program::link(const std::vector<Device *> &devices, const std::vector<Program *> &inputs,
                   const std::string &options) {
  for (const Program *input : inputs)
    metadata_.merge(input->metadata_);
  for (const Device *device : devices) {
    const size_t index = indexOf(*device);
    std::vector<SpirvUnit> units;
    for (const Program *input : inputs) {
      const std::optional<SpirvUnit> object = input->buildFor(*device).object;
      if (!object)
        fail(UR_RESULT_ERROR_INVALID_OPERATION, "input ", units.size(), " is not compiled for the device");
      units.push_back(*object);
    }
    const bool hasOptions = options.find_first_not_of(' ') != options.npos;
    record(builds_[index],
           hasOptions ? BuiltModule{ZE_RESULT_ERROR_MODULE_LINK_FAILURE, nullptr,
                                    "Level Zero takes no link options, but got " + options}
                      : buildModule(*context_, *devices_[index], units),
           options, UR_RESULT_ERROR_PROGRAM_LINK_FAILURE);
  }
}

Program::Build Program::buildFor(const Device &device) const {
  const std::lock_guard lock(mutex_);
  return builds_[indexOf(device)];
}

Owned<ze_module_handle_t> Program::module(const Device &device) const {
  const std::lock_guard lock(mutex_);
  const Owned<ze_module_handle_t> &module = builds_[indexOf(device)].module;
  if (!module)
    fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program is not built for the device");
  return module;
}

std::optional<std::span<std::byte>> Program::findGlobal(const Device &device, const char *symbol) const {
  void *address = nullptr;
  size_t size = 0;
  const ze_result_t result = ze().zeModuleGetGlobalPointer(module(device).get(), symbol, &size, &address);
  if (result == ZE_RESULT_ERROR_INVALID_GLOBAL_NAME || result == ZE_RESULT_ERROR_INVALID_ARGUMENT)
    return std::nullopt;
  check("zeModuleGetGlobalPointer", result);
  return std::span(static_cast<std::byte *>(address), size);
}

Device &Program::firstBuilt() const {
  const std::lock_guard lock(mutex_);
  for (size_t index = 0; index < builds_.size(); ++index)
    if (builds_[index].module)
      return *devices_[index];
  fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program is not built for any device");
}

} // namespace urchin::level_zero
