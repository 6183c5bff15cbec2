// Programs made from SPIR-V. Building one only links it; a kernel is compiled when it is first asked for.
#include "backends/common/log.hpp"
#include "backends/cuda/compiled.hpp"
#include "backends/cuda/compiler.hpp"
#include "backends/cuda/translator/saved.hpp"
#include "backends/cuda/translator/translate.hpp"

#include <atomic>
#include <mutex>

namespace urchin::cuda {
namespace {

// The device memory of a program's StaticData.
class DataBlock {
public:
  DataBlock(Device &device, const translator::StaticData &data)
      : memory_(allocate(data.blockSize()), Free{&device}) {
    driver().cuMemsetD8Async(deviceAddress(address()), 0, data.blockSize(), device.sideStream());
    driver().cuStreamSynchronize(device.sideStream());
    for (const translator::StaticData::Piece &piece : data.contents(deviceAddress(address())))
      device.copyNow(address() + piece.offset, piece.bytes.data(), piece.bytes.size());
  }

  char *address() const { return memory_.get(); }

private:
  struct Free {
    Device *device;

    // The driver waits for the kernels that are still running.
    void operator()(char *memory) const {
      releaseOn(*device, [=] { driver().cuMemFree(deviceAddress(memory)); });
    }
  };

  static char *allocate(size_t size) {
    CUdeviceptr address = 0;
    driver().cuMemAlloc(&address, size);
    return static_cast<char *>(hostAddress(address));
  }

  std::unique_ptr<char, Free> memory_;
};

class TranslatedProgram final : public Executable {
public:
  TranslatedProgram(Device &device, translator::Units units, const std::string &options)
      : device_(device), linked_(std::move(units), UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE),
        digest_(linked_.digest()), options_(options), settings_(options) {}

  std::optional<Entry> entry(const std::string &name) override {
    const std::optional<translator::LinkedKernel> kernel = linked_.kernel(name);
    if (!kernel)
      return std::nullopt;
    std::unique_ptr<Module> &module = modules_[name];
    if (!module)
      module = load(*kernel);
    const spirv::KernelInterface &interface = *kernel->interface;
    return Entry{.function = module->function(translator::plainSymbol(name)),
                 .general = module->function(translator::generalSymbol(name)),
                 .metadata = {.requiredSize = interface.requiredWorkGroupSize,
                              .maxSize = interface.maxWorkGroupSize,
                              .subGroupSize = interface.requiredSubGroupSize}};
  }

  std::optional<DeviceRange> global(const std::string &name) override {
    const std::optional<translator::Symbol> symbol = linked_.global(name);
    const translator::StaticData::Variable *variable = symbol ? &data()[*symbol] : nullptr;
    if (!variable || !variable->offset)
      return std::nullopt;
    return DeviceRange{block() + *variable->offset, variable->size};
  }

  std::optional<std::vector<std::string>> kernelNames() override {
    std::vector<std::string> names;
    for (const auto &unit : linked_.units())
      for (const spirv::KernelInterface &kernel : unit->interface.kernels)
        names.push_back(kernel.name);
    return names;
  }

  std::vector<uint8_t> binary() override { return translator::save(linked_.units()); }

  CUmodule nativeModule() override {
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
         "a SPIR-V program has no CUmodule: each of its kernels has its own");
  }

private:
  const translator::StaticData &data() { return data_ ? *data_ : data_.emplace(linked_); }
  char *block() { return (block_ ? *block_ : block_.emplace(device_, data())).address(); }

  std::vector<uint8_t> compile(const translator::LinkedKernel &kernel) {
    const std::string source = concat(translator::preamble, translate(linked_, data(), kernel, settings_));
    logDebug("the kernel ", kernel.interface->name, " is compiled from:\n", source);
    std::string log;
    try {
      return nvrtc().compile(source, translator::builtinHeaders(),
                             translator::compilerOptions(device_.capability(), settings_), log);
    } catch (const Error &error) {
      fail(error.result(), "the kernel ", kernel.interface->name,
           " cannot be compiled for CUDA: ", error.what(), '\n', log);
    }
  }

  std::unique_ptr<Module> load(const translator::LinkedKernel &kernel) {
    std::vector<uint8_t> cubin;
    try {
      cubin = cachedCubin(device_, translator::Digest(digest_).add(kernel.interface->name).add(options_),
                          [&] { return compile(kernel); });
    } catch (const Error &error) {
      // SYCL reads no log after it has failed to make a kernel.
      logWarning(error.what());
      throw;
    }
    std::string log;
    auto module = std::make_unique<Module>(device_, cubin, "", log);
    if (const std::optional<DeviceRange> pointer = module->global(translator::blockSymbol)) {
      const char *address = block();
      device_.copyNow(pointer->address, &address, sizeof address);
    }
    if (module->global(translator::skippedWaitSymbol))
      logWarning(
          "the kernel ", kernel.interface->name,
          " has an OpMemoryBarrier and a loop that may spin on another work-item, so work-items do not "
          "always wait for each other. That is right for a lock, but a barrier or a shuffle for a part of "
          "a sub-group may give a wrong result there.");
    return module;
  }

  Device &device_;
  const translator::Linked linked_;
  const translator::Digest digest_;
  const std::string options_;
  const translator::Settings settings_;
  std::optional<translator::StaticData> data_;
  std::optional<DataBlock> block_;
  std::map<std::string, std::unique_ptr<Module>> modules_;
};

class SpirvSource final : public Source {
public:
  enum class Origin { Il, Link, Binary };

  SpirvSource(translator::Units units, Origin origin)
      : units_(std::move(units)), original_(origin == Origin::Il ? units_.front() : nullptr),
        binary_(origin == Origin::Binary ? translator::save(units_) : std::vector<uint8_t>()) {}

  // The reader has already checked all that can be checked of one module. An option that loosens arithmetic
  // must not reach the modules that this one is linked with, so only the one that tightens it is kept.
  void compile(Device &, const std::string &options, std::string &) override {
    roundsCorrectly_ = translator::Settings(options).exactDivideAndSqrt;
  }

  std::unique_ptr<Executable> build(Device &device, const std::string &options, std::string &) override {
    return std::make_unique<TranslatedProgram>(
        device, specialized(),
        roundsCorrectly_ ? options + " -cl-fp32-correctly-rounded-divide-sqrt" : options);
  }

  std::shared_ptr<Source> link(std::span<const std::shared_ptr<Source>> inputs, Device &, const std::string &,
                               std::string &) override {
    translator::Units units;
    bool roundsCorrectly = false;
    for (const std::shared_ptr<Source> &input : inputs) {
      auto *source = dynamic_cast<SpirvSource *>(input.get());
      if (!source)
        fail(UR_RESULT_ERROR_PROGRAM_LINK_FAILURE, "SPIR-V can be linked only with other SPIR-V");
      for (auto &unit : source->specialized())
        units.push_back(std::move(unit));
      roundsCorrectly |= source->roundsCorrectly_;
    }
    auto linked = std::make_shared<SpirvSource>(
        translator::Linked(std::move(units), UR_RESULT_ERROR_PROGRAM_LINK_FAILURE).units(), Origin::Link);
    linked->roundsCorrectly_ = roundsCorrectly;
    return linked;
  }

  std::span<const uint8_t> binary() const override { return binary_; }
  std::span<const uint8_t> il() const override {
    return original_ ? original_->il() : std::span<const uint8_t>();
  }

  void specialize(std::span<const ur_specialization_constant_info_t> constants) override {
    if (!original_)
      fail(UR_RESULT_ERROR_INVALID_PROGRAM,
           "only a program that was made from IL takes specialization constants");
    const std::lock_guard lock(mutex_);
    spirv::Specialization changed = constants_;
    for (const ur_specialization_constant_info_t &given : constants) {
      const spirv::SpecializationConstant *declared = original_->interface.constant(given.id);
      if (!declared)
        fail(UR_RESULT_ERROR_INVALID_SPEC_ID, "the module has no specialization constant ", given.id);
      if (!given.pValue || given.size != declared->size || given.size > sizeof(uint64_t))
        fail(UR_RESULT_ERROR_INVALID_VALUE, "the specialization constant ", given.id, " takes a value of ",
             declared->size, " bytes");
      std::memcpy(&(changed[given.id] = 0), given.pValue, given.size);
    }
    constants_ = std::move(changed);
  }

private:
  translator::Units specialized() {
    const std::lock_guard lock(mutex_);
    if (original_ && constants_ != units_.front()->specialization)
      units_ = {std::make_shared<translator::Unit>(original_->il(), constants_)};
    return units_;
  }

  std::mutex mutex_;
  translator::Units units_;
  spirv::Specialization constants_;
  std::atomic<bool> roundsCorrectly_ = false;
  const std::shared_ptr<const translator::Unit> original_;
  const std::vector<uint8_t> binary_;
};

} // namespace

std::shared_ptr<Source> sourceFromIl(std::span<const uint8_t> il) {
  translator::Units units = {std::make_shared<translator::Unit>(il)};
  nvrtc();
  return std::make_shared<SpirvSource>(std::move(units), SpirvSource::Origin::Il);
}

std::shared_ptr<Source> sourceFromSavedIl(std::span<const uint8_t> binary) {
  translator::Units units = translator::restore(binary);
  return units.empty() ? nullptr
                       : std::make_shared<SpirvSource>(std::move(units), SpirvSource::Origin::Binary);
}

} // namespace urchin::cuda
