#include "tests/conformance/harness/programs.hpp"
#include "tests/conformance/kernels/native.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <fstream>

namespace conformance {
namespace {

// What the SYCL compiler would say of the kernels beside their code.
class Metadata {
public:
  explicit Metadata(const std::string &module) {
    if (module == "globals")
      addArray("counters@global_id_mapping", bytesAt("counters", 8));
    if (module != "core")
      return;
    addArray("bounded@max_work_group_size", bytesOf({4, 2, 2}));
    addNumber("bounded@max_linear_work_group_size", 8);
    // OpenCL C and SPIR-V carry these themselves.
    if (code() != Code::Source && code() != Code::Spirv) {
      addArray("required_1d@reqd_work_group_size", bytesOf({4}));
      addArray("required_2d@reqd_work_group_size", bytesOf({4, 2}));
      addArray("required_3d@reqd_work_group_size", bytesOf({8, 4, 2}));
    }
  }

  void addNumber(const char *name, uint32_t value) {
    entries.push_back({name, UR_PROGRAM_METADATA_TYPE_UINT32, value, {.data32 = value}});
  }

  const ur_program_properties_t *properties() {
    record = {UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, nullptr, static_cast<uint32_t>(entries.size()),
              entries.data()};
    return entries.empty() ? nullptr : &record;
  }

private:
  void addArray(const char *name, const Bytes &payload) {
    const uint64_t bits = payload.size() * 8;
    Bytes &array = arrays.emplace_back(bytesAt(&bits, sizeof bits));
    array.insert(array.end(), payload.begin(), payload.end());
    entries.push_back({name, UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY, array.size(), {.pData = array.data()}});
  }

  std::deque<Bytes> arrays;
  std::vector<ur_program_metadata_t> entries;
  ur_program_properties_t record{};
};

std::string textFile(const std::string &name) {
  const Bytes bytes = kernelFile(name);
  return {bytes.begin(), bytes.end()};
}

ur_program_handle_t fromIl(const Bytes &module, const ur_program_properties_t *properties) {
  if (info<UR_DEVICE_INFO_IL_VERSION>(device).empty())
    unsupported("urProgramCreateWithIL");
  auto &program = owned<ur_program_handle_t>();
  OK(urProgramCreateWithIL(context, module.data(), module.size(), properties, &program));
  return program;
}

ur_program_handle_t fromText(ur_source_language_ext_t language, const std::string &text,
                             const ur_program_properties_t *properties) {
  // Other loaders lack this symbol, and the suite must start with them too.
  const auto urProgramCreateWithSourceExt = reinterpret_cast<decltype(&::urProgramCreateWithSourceExt)>(
      dlsym(RTLD_DEFAULT, "urProgramCreateWithSourceExt"));
  if (!urProgramCreateWithSourceExt)
    unsupported("urProgramCreateWithSourceExt");
  auto &program = owned<ur_program_handle_t>();
  OK(urProgramCreateWithSourceExt(context, language, text.c_str(), properties, &program));
  return program;
}

ur_program_handle_t fromBinaries(Devices members, const std::vector<Bytes> &binaries,
                                 const ur_program_properties_t *properties) {
  std::vector<size_t> lengths;
  std::vector<const uint8_t *> starts;
  for (const Bytes &binary : binaries) {
    // An adapter may keep the address of a native_cpu table, so it lives as long as the process.
    static auto &kept = *new std::deque<Bytes>;
    lengths.push_back(binary.size());
    starts.push_back(code() == Code::Native ? kept.emplace_back(binary).data() : binary.data());
  }
  auto &program = owned<ur_program_handle_t>();
  OK(urProgramCreateWithBinary(context, members.size(), members.data(), lengths.data(), starts.data(),
                               properties, &program));
  return program;
}

Bytes binaryModule(const std::string &module) {
  if (code() == Code::Native) {
    const std::span<const ur_native_cpu_entry_t> table = nativeModule(module);
    return bytesAt(table.data(), table.size_bytes());
  }
  Bytes binary = kernelFile(module + (code() == Code::Cubin ? ".cubin" : ".ptx"));
  if (code() == Code::Ptx)
    binary.push_back(0);
  return binary;
}

// Which modules each dialect can express.
void checkExpressible(const std::string &module) {
  const bool isOpenCl = code() == Code::Source || code() == Code::Spirv;
  if ((module == "constants" && code() != Code::Spirv) || (module == "images" && !isOpenCl) ||
      (module == "bindless" && isOpenCl) || (code() == Code::Native && nativeModule(module).empty()))
    notApplicable("its kernels cannot be written in this form");
}

ur_program_handle_t makeModule(const std::string &module, const ur_program_properties_t *properties,
                               const std::string &prefix = "") {
  checkExpressible(module);
  switch (code()) {
  case Code::Spirv: return fromIl(kernelFile(module + ".spv"), properties);
  case Code::Source:
    return fromText(UR_SOURCE_LANGUAGE_EXT_OPENCL_C,
                    prefix + textFile("dialect_opencl.h") + textFile(module + ".cl"), properties);
  case Code::CudaSource:
    return fromText(UR_SOURCE_LANGUAGE_EXT_CUDA_CPP, textFile("dialect_cuda.h") + textFile(module + ".cl"),
                    properties);
  default: return fromBinaries(devices, std::vector(devices.size(), binaryModule(module)), properties);
  }
}

} // namespace

Code code() {
  if (options.code != Code::Default)
    return options.code;
  switch (backend) {
  case UR_BACKEND_NATIVE_CPU: return Code::Native;
  case UR_BACKEND_CUDA: return Code::Ptx;
  default: return info<UR_DEVICE_INFO_IL_VERSION>(device).empty() ? Code::Source : Code::Spirv;
  }
}

bool codeIsBinary() { return code() == Code::Ptx || code() == Code::Cubin || code() == Code::Native; }

Bytes kernelFile(const std::string &name) {
  char self[4096] = "";
  CHECK(readlink("/proc/self/exe", self, sizeof self - 1) > 0);
  const std::string path = std::string(self, std::strrchr(self, '/')) + "/kernels/" + name;
  std::ifstream file(path, std::ios::binary);
  if (!file)
    fail("cannot read " + path + "; its compiler was missing at build time, or the folder was not copied");
  return {std::istreambuf_iterator<char>(file), {}};
}

ur_program_handle_t makeProgram(const std::string &module, const ur_program_properties_t *properties) {
  Metadata metadata(module);
  return makeModule(module, properties ? properties : metadata.properties());
}

ur_program_handle_t makeProgramFromIl(const Bytes &module) { return fromIl(module, nullptr); }

ur_program_handle_t makeProgramFromText(ur_source_language_ext_t language, const std::string &text) {
  return fromText(language, text, nullptr);
}

ur_program_handle_t makeProgramFromBinaries(Devices members, const std::vector<Bytes> &binaries) {
  return fromBinaries(std::move(members), binaries, nullptr);
}

std::vector<ur_program_handle_t> makeLinkInputs() {
  // Functions for native_cpu were linked by the host's linker.
  if (code() == Code::Native)
    return {makeProgram("small")};
  return {makeProgram("caller"), makeProgram("callee")};
}

ur_program_handle_t makeSubGroupProgram(uint32_t size) {
  if (code() != Code::Spirv) {
    Metadata metadata("sub_groups");
    if (code() != Code::Source)
      metadata.addNumber("sub_groups@reqd_sub_group_size", size);
    return makeModule("sub_groups", metadata.properties(),
                      "#define REQUIRED_SIZE " + std::to_string(size) + "\n");
  }
  constexpr uint32_t headerWords = 5, executionModeWithOperand = 4 << 16 | 16, subgroupSizeMode = 35;
  Words module = wordsOf(kernelFile("sub_groups.spv"));
  for (size_t at = headerWords; at < module.size(); at += module[at] >> 16)
    if (module[at] == executionModeWithOperand && module[at + 2] == subgroupSizeMode)
      module[at + 3] = size;
  return makeProgramFromIl(bytesOf(module));
}

ur_program_handle_t build(ur_program_handle_t program) {
  const ur_result_t result = urProgramBuild(context, program, nullptr);
  if (result == UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE)
    fail("the build failed: " + info<UR_PROGRAM_BUILD_INFO_LOG>(program, device));
  checkSuccess(CONFORMANCE_SITE("urProgramBuild"), result);
  return program;
}

ur_program_handle_t compile(ur_program_handle_t program) {
  OK(urProgramCompile(context, program, nullptr));
  return program;
}

ur_program_handle_t builtProgram(const std::string &module) {
  void *&kept = cached(module, releaseAs<ur_program_handle_t>);
  if (!kept) {
    ur_program_handle_t program = build(makeProgram(module));
    untrack(program);
    kept = program;
  }
  return static_cast<ur_program_handle_t>(kept);
}

std::vector<Bytes> binariesOf(ur_program_handle_t program) {
  std::vector<Bytes> binaries;
  std::vector<uint8_t *> starts;
  for (const size_t size : info<UR_PROGRAM_INFO_BINARY_SIZES>(program))
    starts.push_back(binaries.emplace_back(size).data());
  OK(urProgramGetInfo(program, UR_PROGRAM_INFO_BINARIES, starts.size() * sizeof(uint8_t *), starts.data(),
                      nullptr));
  return binaries;
}

void checkProgramDevices(ur_program_handle_t program, const Devices &expected) {
  EQUAL(info<UR_PROGRAM_INFO_NUM_DEVICES>(program), expected.size());
  CHECK(info<UR_PROGRAM_INFO_DEVICES>(program) == expected);
  EQUAL(info<UR_PROGRAM_INFO_BINARY_SIZES>(program).size(), expected.size());
  size_t size = 0;
  OK(urProgramGetInfo(program, UR_PROGRAM_INFO_BINARIES, 0, nullptr, &size));
  EQUAL(size, expected.size() * sizeof(uint8_t *));
}

Bytes smallBinary() {
  if (codeIsBinary())
    return binaryModule("small");
  ur_program_handle_t program = builtProgram("small");
  const Devices members = info<UR_PROGRAM_INFO_DEVICES>(program);
  const std::vector<Bytes> binaries = binariesOf(program);
  EQUAL(binaries.size(), members.size());
  return binaries.at(std::find(members.begin(), members.end(), device) - members.begin());
}

ur_kernel_handle_t makeKernel(const char *name, ur_program_handle_t program) {
  auto &kernel = owned<ur_kernel_handle_t>();
  OK(urKernelCreate(program, name, &kernel));
  return kernel;
}

} // namespace conformance
