#include "backends/cuda/module.hpp"

#include "backends/cuda/image.hpp"

#include <charconv>

namespace urchin::cuda {
namespace {

// The options of one call to the driver's compiler, which writes its messages into this object.
class JitOptions {
public:
  JitOptions(std::string_view options, std::string &log) : log_(log) {
    add(CU_JIT_INFO_LOG_BUFFER, reinterpret_cast<uintptr_t>(notes_.data()));
    add(CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES, logSize - 1);
    add(CU_JIT_ERROR_LOG_BUFFER, reinterpret_cast<uintptr_t>(errors_.data()));
    add(CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, logSize - 1);
    constexpr std::string_view registers = "maxrregcount=";
    if (const size_t at = options.rfind(registers); at != std::string_view::npos) {
      unsigned count = 0;
      if (std::from_chars(options.data() + at + registers.size(), options.data() + options.size(), count)
              .ec != std::errc())
        fail(UR_RESULT_ERROR_INVALID_VALUE, "maxrregcount needs a number, in the options '", options, "'");
      add(CU_JIT_MAX_REGISTERS, count);
    }
  }

  unsigned count() const { return static_cast<unsigned>(names_.size()); }
  CUjit_option *names() { return names_.data(); }
  void **values() { return values_.data(); }

  // Moves the compiler's messages to the log, and into the error if the call failed.
  template <typename Call, typename... Arguments>
  void call(const Call &function, Arguments... arguments) {
    const CUresult code = function.attempt(arguments...);
    const std::string errors = errors_.c_str();
    for (std::string *messages : {&errors_, &notes_})
      if (messages->front() != '\0') {
        log_ += concat(messages->c_str(), '\n');
        messages->front() = '\0';
      }
    if (code != CUDA_SUCCESS)
      failCall(function.name, code, errors);
  }

private:
  static constexpr size_t logSize = 16384;

  void add(CUjit_option name, uintptr_t value) {
    names_.push_back(name);
    values_.push_back(reinterpret_cast<void *>(value));
  }

  std::string &log_;
  std::string notes_ = std::string(logSize, '\0'), errors_ = std::string(logSize, '\0');
  std::vector<CUjit_option> names_;
  std::vector<void *> values_;
};

class Linker {
public:
  Linker(const std::string &options, std::string &log) : jit_(options, log) {
    CUlinkState state = nullptr;
    jit_.call(driver().cuLinkCreate, jit_.count(), jit_.names(), jit_.values(), &state);
    state_.reset(state);
  }

  void add(std::span<const uint8_t> image) {
    const ImageKind kind = kindOf(image);
    std::string terminated(image.begin(), image.end());
    jit_.call(driver().cuLinkAddData, state_.get(),
              kind == ImageKind::Ptx     ? CU_JIT_INPUT_PTX
              : kind == ImageKind::Cubin ? CU_JIT_INPUT_CUBIN
                                         : CU_JIT_INPUT_FATBINARY,
              terminated.data(), terminated.size() + (kind == ImageKind::Ptx), "program", 0u, nullptr,
              nullptr);
  }

  std::vector<uint8_t> complete() {
    void *cubin = nullptr;
    size_t size = 0;
    jit_.call(driver().cuLinkComplete, state_.get(), &cubin, &size);
    return {static_cast<uint8_t *>(cubin), static_cast<uint8_t *>(cubin) + size};
  }

private:
  JitOptions jit_;
  Owned<CUlinkState> state_;
};

} // namespace

Module::Module(Device &device, std::span<const uint8_t> image, const std::string &options, std::string &log)
    : device_(device), image_(image.begin(), image.end()) {
  const Current current(device);
  JitOptions jit(options, log);
  jit.call(driver().cuModuleLoadDataEx, &module_, image_.c_str(), jit.count(), jit.names(), jit.values());
}

Module::~Module() {
  releaseOn(device_, [this] { driver().cuModuleUnload(module_); });
}

CUfunction Module::function(const std::string &name) const {
  CUfunction function = nullptr;
  const CUresult code = driver().cuModuleGetFunction.attempt(&function, module_, name.c_str());
  if (code == CUDA_ERROR_NOT_FOUND || name.empty())
    return nullptr;
  driver().cuModuleGetFunction.check(code);
  return function;
}

std::optional<DeviceRange> Module::global(const std::string &name) const {
  CUdeviceptr address = 0;
  size_t size = 0;
  const CUresult code = driver().cuModuleGetGlobal.attempt(&address, &size, module_, name.c_str());
  if (code == CUDA_ERROR_NOT_FOUND)
    return std::nullopt;
  driver().cuModuleGetGlobal.check(code);
  return DeviceRange{hostAddress(address), size};
}

std::optional<std::vector<std::string>> Module::functionNames() const {
  if (!driver().cuModuleEnumerateFunctions.attempt)
    return std::nullopt;
  unsigned count = 0;
  driver().cuModuleGetFunctionCount(&count, module_);
  std::vector<CUfunction> functions(count);
  if (count != 0)
    driver().cuModuleEnumerateFunctions(functions.data(), count, module_);
  std::vector<std::string> names;
  for (const CUfunction function : functions) {
    const char *name = nullptr;
    driver().cuFuncGetName(&name, function);
    names.emplace_back(name);
  }
  return names;
}

std::vector<uint8_t> linkImages(Device &device, std::span<const std::span<const uint8_t>> images,
                                const std::string &options, std::string &log) {
  const Current current(device);
  Linker linker(options, log);
  for (const std::span<const uint8_t> image : images)
    linker.add(image);
  return linker.complete();
}

void checkImage(Device &device, std::span<const uint8_t> image, const std::string &options,
                std::string &log) {
  const Current current(device);
  Linker(options, log).add(image);
}

} // namespace urchin::cuda
