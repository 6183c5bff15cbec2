#include "backends/cuda/translator/nvrtc.hpp"

#include "backends/common/error.hpp"
#include "generated/common/options.hpp"

#include <memory>

#include <sys/stat.h>

namespace urchin::translator {
namespace {

constexpr int oldestNvrtc = 12;

DynamicLibrary openNvrtc(int driverMajor) {
  std::vector<std::string> candidates;
  if (!option::cudaNvrtc.text().empty())
    candidates.emplace_back(option::cudaNvrtc.text());
  else
    for (int major = std::max(driverMajor, oldestNvrtc); major >= oldestNvrtc; --major)
      for (const char *folder : {"", "/usr/local/cuda/lib64/"})
        candidates.push_back(concat(folder, "libnvrtc.so.", major));
  try {
    return DynamicLibrary(candidates);
  } catch (const Error &error) {
    fail(UR_RESULT_ERROR_COMPILER_NOT_AVAILABLE, "SPIR-V and source text need NVRTC ", oldestNvrtc,
         " or later, which is part of the CUDA toolkit. Install it, or name its file in ",
         option::cudaNvrtc.name, ". ", error.what());
  }
}

} // namespace

Nvrtc::Nvrtc(int driverMajor) : library_(openNvrtc(driverMajor)) {
  int major = 0, minor = 0;
  check(nvrtcVersion(&major, &minor));
  hasOwnCache_ = std::pair(major, minor) >= std::pair(12, 9);
  // NVRTC has no call for its patch release, so the file stands for it.
  struct stat file{};
  stat(library_.path(), &file);
  version_ = concat(major, '.', minor, ' ', file.st_size, ' ', file.st_mtime);
}

void Nvrtc::check(int result) const {
  if (result != 0)
    fail(UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, "NVRTC failed with ", nvrtcGetErrorString(result));
}

std::vector<uint8_t> Nvrtc::compile(const std::string &source, std::span<const Header> headers,
                                    const std::vector<std::string> &options, std::string &log) const {
  std::vector<const char *> names, texts, arguments;
  for (const Header &header : headers) {
    names.push_back(header.name);
    texts.push_back(header.text);
  }
  for (const std::string &option : options)
    arguments.push_back(option.c_str());
  // It would store each result a second time, in the driver's cache.
  if (hasOwnCache_)
    arguments.push_back("--no-cache");

  Program program = nullptr;
  check(nvrtcCreateProgram(&program, source.c_str(), "program.cu", static_cast<int>(names.size()),
                           texts.data(), names.data()));
  const std::unique_ptr<Program, Call<Program *>> owner(&program, nvrtcDestroyProgram);
  const int result = nvrtcCompileProgram(program, static_cast<int>(arguments.size()), arguments.data());

  size_t size = 0;
  check(nvrtcGetProgramLogSize(program, &size));
  std::vector<char> messages(size + 1);
  check(nvrtcGetProgramLog(program, messages.data()));
  log += messages.data();
  check(result);

  check(nvrtcGetCUBINSize(program, &size));
  if (size == 0)
    fail(UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE, "with these options NVRTC makes no machine code");
  std::vector<uint8_t> cubin(size);
  check(nvrtcGetCUBIN(program, cubin.data()));
  return cubin;
}

} // namespace urchin::translator
