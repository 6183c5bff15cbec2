#include "backends/common/enumerate.hpp"
#include "backends/common/options.hpp"
#include "backends/common/text.hpp"
#include "backends/opencl/global_access.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

bool hasCode(Program &program, Device &device) {
  return query(program, device, info::BinaryType{}) != UR_PROGRAM_BINARY_TYPE_NONE;
}

// The driver lists devices in an order of its own, and may leave out those that it has not built for.
template <typename T>
std::vector<T> inProgramOrder(Program &program, std::vector<T> answers) {
  auto listed = cl().clGetProgramInfo.array<cl_device_id>(program.native(), CL_PROGRAM_DEVICES);
  if (answers.size() < listed.size())
    listed = program.lastBuiltFor();
  std::vector<T> ordered;
  for (const Ref<Device> &device : program.devices()) {
    size_t index = std::find(listed.begin(), listed.end(), device->native()) - listed.begin();
    // PoCL 3 lists a sub-device as its root.
    if (index == listed.size())
      index = std::find(listed.begin(), listed.end(), device->root().native()) - listed.begin();
    ordered.push_back(
        index < std::min(listed.size(), answers.size()) && hasCode(program, *device) ? answers[index] : T{});
  }
  return ordered;
}

// Drivers refuse to say anything about binaries before there is one.
bool hasAnyCode(Program &program) {
  const Devices &devices = program.devices();
  return std::any_of(devices.begin(), devices.end(),
                     [&](const Ref<Device> &device) { return hasCode(program, *device); });
}

std::vector<std::string> applicationKernels(const Program &program) {
  std::vector<std::string> names = program.kernelNames();
  std::erase_if(names, [](const std::string &name) { return name.starts_with(globalAccessPrefix); });
  return names;
}

} // namespace

std::string Program::buildText(const Device &device, cl_program_build_info name) const {
  if (!buildInfo<cl_build_status>(device, CL_PROGRAM_BUILD_STATUS))
    return "";
  return cl().clGetProgramBuildInfo.text(native(), device.native(), name);
}

std::vector<std::string> Program::kernelNames() const {
  const std::string names = cl().clGetProgramInfo.text(native(), CL_PROGRAM_KERNEL_NAMES);
  const std::vector<std::string_view> pieces = splitText(names, ';');
  return {pieces.begin(), pieces.end()};
}

ur_context_handle_t query(Program &program, info::Context) { return program.context().handle(); }
uint32_t query(Program &program, info::NumDevices) { return program.devices().size(); }
std::vector<ur_device_handle_t> query(Program &program, info::Devices) {
  return handlesOf(program.devices());
}
std::vector<uint8_t> query(Program &program, info::Il) { return program.il(); }
std::optional<size_t> query(Program &program, info::NumKernels) { return applicationKernels(program).size(); }

std::optional<std::string> query(Program &program, info::KernelNames) {
  return joinText(applicationKernels(program), ";");
}

std::vector<size_t> query(Program &program, info::BinarySizes) {
  std::vector<size_t> given;
  for (const std::vector<uint8_t> &binary : program.givenBinaries)
    given.push_back(binary.size());
  if (!given.empty())
    return given;
  if (!hasAnyCode(program))
    return std::vector<size_t>(program.devices().size());
  return inProgramOrder(program,
                        cl().clGetProgramInfo.array<size_t>(program.native(), CL_PROGRAM_BINARY_SIZES));
}

std::vector<std::vector<uint8_t>> query(Program &program, info::Binaries) {
  if (!program.givenBinaries.empty())
    return program.givenBinaries;
  if (!hasAnyCode(program))
    return std::vector<std::vector<uint8_t>>(program.devices().size());
  std::vector<std::vector<uint8_t>> binaries;
  std::vector<uint8_t *> targets;
  for (const size_t size : cl().clGetProgramInfo.array<size_t>(program.native(), CL_PROGRAM_BINARY_SIZES))
    targets.push_back(binaries.emplace_back(size).data());
  cl().clGetProgramInfo(program.native(), CL_PROGRAM_BINARIES, targets.size() * sizeof(uint8_t *),
                        targets.data(), nullptr);
  return inProgramOrder(program, std::move(binaries));
}

ur_program_build_status_t query(Program &program, Device &device, info::Status) {
  program.context().requireMember(device);
  if (!program.linkFailure.empty())
    return UR_PROGRAM_BUILD_STATUS_ERROR;
  switch (program.buildInfo<cl_build_status>(device, CL_PROGRAM_BUILD_STATUS).value_or(CL_BUILD_NONE)) {
  case CL_BUILD_SUCCESS: return UR_PROGRAM_BUILD_STATUS_SUCCESS;
  case CL_BUILD_ERROR: return UR_PROGRAM_BUILD_STATUS_ERROR;
  case CL_BUILD_IN_PROGRESS: return UR_PROGRAM_BUILD_STATUS_IN_PROGRESS;
  default: return UR_PROGRAM_BUILD_STATUS_NONE;
  }
}

std::string query(Program &program, Device &device, info::Options) {
  program.context().requireMember(device);
  return program.buildText(device, CL_PROGRAM_BUILD_OPTIONS);
}

std::string query(Program &program, Device &device, info::Log) {
  program.context().requireMember(device);
  return program.linkFailure.empty() ? program.buildText(device, CL_PROGRAM_BUILD_LOG) : program.linkFailure;
}

ur_program_binary_type_t query(Program &program, Device &device, info::BinaryType) {
  program.context().requireMember(device);
  switch (program.buildInfo<cl_program_binary_type>(device, CL_PROGRAM_BINARY_TYPE)
              .value_or(CL_PROGRAM_BINARY_TYPE_NONE)) {
  case CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT: return UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT;
  case CL_PROGRAM_BINARY_TYPE_LIBRARY: return UR_PROGRAM_BINARY_TYPE_LIBRARY;
  case CL_PROGRAM_BINARY_TYPE_EXECUTABLE: return UR_PROGRAM_BINARY_TYPE_EXECUTABLE;
  default: return UR_PROGRAM_BINARY_TYPE_NONE;
  }
}

} // namespace urchin::opencl
