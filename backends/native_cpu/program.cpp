// A program is a table of functions that are already compiled, so building only records what was asked.
#include "backends/common/text.hpp"
#include "backends/native_cpu/host.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu {
namespace {

using Target = Program::Target;

// The table's length is unknown, and a binary for another backend would be read as wild pointers.
void requireMapped(const void *address, size_t entry) {
  if (!host::isMapped(address))
    fail(UR_RESULT_ERROR_INVALID_BINARY, "entry ", entry,
         " of the binary is not a name and a function; pass an array of ur_native_cpu_entry_t that ends with "
         "UR_NATIVE_CPU_END");
}

Target readKernelTable(ur_device_handle_t device, const uint8_t *binary) {
  Target target{.device = device, .type = UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT};
  for (size_t index = 0;; ++index) {
    ur_native_cpu_entry_t entry;
    const uint8_t *bytes = binary + index * sizeof entry;
    requireMapped(bytes + sizeof entry - 1, index);
    std::memcpy(&entry, bytes, sizeof entry);
    requireMapped(entry.name, index);
    target.binary.push_back(entry);
    if (std::strcmp(entry.name, UR_NATIVE_CPU_END_NAME) == 0)
      return target;
    requireMapped(reinterpret_cast<const void *>(entry.kernel), index);
    if (!target.kernels.emplace(entry.name, entry).second)
      fail(UR_RESULT_ERROR_INVALID_BINARY, "the binary has two kernels named ", entry.name);
  }
}

void markBuilt(Target &target, ur_program_binary_type_t type, const char *options) {
  target.options = options ? options : "";
  target.type = type;
  target.status = UR_PROGRAM_BUILD_STATUS_SUCCESS;
}

void buildAs(ur_program_binary_type_t type, Program &program, std::span<const ur_device_handle_t> devices,
             const char *options) {
  for (const ur_device_handle_t device : devices)
    if (program.targetFor(device).binary.empty())
      fail(UR_RESULT_ERROR_INVALID_OPERATION, "the program was not linked for the device ", device);
  for (const ur_device_handle_t device : devices)
    markBuilt(program.targetFor(device), type, options);
}

// Faults go to the target's log. One function under one name in two inputs is none, as with inline functions.
void linkInto(Target &target, std::span<const ur_program_handle_t> inputs) {
  for (size_t index = 0; index < inputs.size(); ++index) {
    const auto &sources = as<Program>(inputs[index]).targets;
    const auto source = std::find_if(sources.begin(), sources.end(), [&](const Target &candidate) {
      return candidate.device == target.device && !candidate.binary.empty();
    });
    if (source == sources.end()) {
      target.log += concat("input ", index, " has no binary for this device\n");
      continue;
    }
    for (const auto &[name, entry] : source->kernels) {
      const auto [known, isNew] = target.kernels.emplace(name, entry);
      if (isNew)
        target.binary.push_back(entry);
      else if (known->second.kernel != entry.kernel)
        target.log += concat("input ", index, " defines the kernel ", name, " again\n");
    }
  }
  target.binary.push_back(UR_NATIVE_CPU_END);
}

std::vector<ur_device_handle_t> devicesWithCode(const Program &program) {
  std::vector<ur_device_handle_t> devices;
  for (const Target &target : program.targets)
    if (!target.binary.empty())
      devices.push_back(target.device);
  if (devices.empty())
    fail(UR_RESULT_ERROR_INVALID_OPERATION, "the program has no code, because its link failed");
  return devices;
}

} // namespace

Target &Program::targetFor(ur_device_handle_t device) {
  for (Target &target : targets)
    if (target.device == device)
      return target;
  fail(UR_RESULT_ERROR_INVALID_DEVICE, "the device ", device, " is not one of the program's");
}

std::set<std::string_view> Program::kernelNames() const {
  if (std::none_of(targets.begin(), targets.end(), std::mem_fn(&Target::isExecutable)))
    fail(UR_RESULT_ERROR_INVALID_PROGRAM_EXECUTABLE, "the program is not built");
  std::set<std::string_view> names;
  for (const Target &target : targets)
    if (target.isExecutable())
      for (const auto &kernel : target.kernels)
        names.insert(kernel.first);
  return names;
}

void programCreateWithBinary(Context &context, std::span<const ur_device_handle_t> devices,
                             std::span<const size_t>, std::span<const uint8_t *const> binaries,
                             const ur_program_properties_t *properties, ur_program_handle_t &handle) {
  auto program = make<Program>(context);
  program->metadata = ProgramMetadata(properties);
  for (size_t index = 0; index < devices.size(); ++index) {
    context.usm().indexOf(devices[index]);
    program->targets.push_back(readKernelTable(devices[index], binaries[index]));
  }
  handle = std::move(program).handOut();
}

void programBuildExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options) {
  buildAs(UR_PROGRAM_BINARY_TYPE_EXECUTABLE, program, devices, options);
}

void programCompileExp(Program &program, std::span<const ur_device_handle_t> devices, const char *options) {
  buildAs(UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT, program, devices, options);
}

void programLinkExp(Context &context, std::span<const ur_device_handle_t> devices,
                    std::span<const ur_program_handle_t> inputs, const char *options,
                    ur_program_handle_t &handle) {
  handle = nullptr;
  auto program = make<Program>(context);
  for (const ur_device_handle_t device : context.usm().devices())
    program->targets.push_back({device});
  for (const ur_program_handle_t input : inputs)
    program->metadata.merge(as<Program>(input).metadata);

  std::string faults;
  for (const ur_device_handle_t device : devices) {
    Target &target = program->targetFor(device) = {device};
    linkInto(target, inputs);
    markBuilt(target, UR_PROGRAM_BINARY_TYPE_EXECUTABLE, options);
    faults += target.log;
    if (!target.log.empty())
      target = {.device = device,
                .status = UR_PROGRAM_BUILD_STATUS_ERROR,
                .options = target.options,
                .log = target.log};
  }
  // The program of a failed link carries the log.
  handle = std::move(program).handOut();
  if (!faults.empty())
    fail(UR_RESULT_ERROR_PROGRAM_LINK_FAILURE, faults);
}

void programBuild(Context &, Program &program, const char *options) {
  programBuildExp(program, devicesWithCode(program), options);
}

void programCompile(Context &, Program &program, const char *options) {
  programCompileExp(program, devicesWithCode(program), options);
}

void programLink(Context &context, std::span<const ur_program_handle_t> inputs, const char *options,
                 ur_program_handle_t &program) {
  program = nullptr;
  programLinkExp(context, devicesWithCode(as<Program>(inputs.front())), inputs, options, program);
}

void programGetFunctionPointer(Device &device, Program &program, const char *name, void *&pointer) {
  const auto &kernels = program.targetFor(device.handle()).kernels;
  const auto found = kernels.find(name);
  if (found == kernels.end())
    fail(UR_RESULT_ERROR_INVALID_KERNEL_NAME, "the program has no function named ", name);
  pointer = reinterpret_cast<void *>(found->second.kernel);
}

ur_context_handle_t query(Program &program, info::Context) { return program.context->handle(); }
uint32_t query(Program &program, info::NumDevices) { return program.targets.size(); }

std::vector<ur_device_handle_t> query(Program &program, info::Devices) {
  std::vector<ur_device_handle_t> devices;
  for (const Target &target : program.targets)
    devices.push_back(target.device);
  return devices;
}

std::vector<size_t> query(Program &program, info::BinarySizes) {
  std::vector<size_t> sizes;
  for (const Target &target : program.targets)
    sizes.push_back(std::span(target.binary).size_bytes());
  return sizes;
}

std::vector<std::vector<uint8_t>> query(Program &program, info::Binaries) {
  std::vector<std::vector<uint8_t>> binaries;
  for (const Target &target : program.targets) {
    const auto *bytes = reinterpret_cast<const uint8_t *>(target.binary.data());
    binaries.emplace_back(bytes, bytes + std::span(target.binary).size_bytes());
  }
  return binaries;
}

std::optional<size_t> query(Program &program, info::NumKernels) { return program.kernelNames().size(); }

std::optional<std::string> query(Program &program, info::KernelNames) {
  return joinText(program.kernelNames(), ";");
}

ur_program_build_status_t query(Program &program, Device &device, info::Status) {
  return program.targetFor(device.handle()).status;
}

std::string query(Program &program, Device &device, info::Options) {
  return program.targetFor(device.handle()).options;
}
std::string query(Program &program, Device &device, info::Log) {
  return program.targetFor(device.handle()).log;
}

ur_program_binary_type_t query(Program &program, Device &device, info::BinaryType) {
  return program.targetFor(device.handle()).type;
}

} // namespace urchin::native_cpu
