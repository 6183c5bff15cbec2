// From SPIR-V to kernels with a warm cache, against the bare driver loading the same cubins from memory.
#include "backends/cuda/translator/nvrtc.hpp"
#include "backends/cuda/translator/translate.hpp"
#include "tests/benchmarks/compare.hpp"
#include "tests/benchmarks/spirv/benchmarks.hpp"

#include <fstream>

namespace urchin::bench {
namespace {

void succeed(int result) {
  if (result != 0)
    throw std::runtime_error(concat("a call failed with ", result));
}

struct BareDriver : DynamicLibrary {
  BareDriver() : DynamicLibrary({"libcuda.so.1"}) {}

  template <typename... Arguments>
  auto bind(const char *name) const {
    return [function = require<int (*)(Arguments...)>(name)](Arguments... arguments) {
      succeed(function(arguments...));
    };
  }
};

struct Cubin {
  std::string kernel;
  std::vector<uint8_t> code;
};

// One module, as Urchin and as the bare driver load it.
class WarmBuild {
public:
  WarmBuild(ur_context_handle_t context, ur_device_handle_t device, const std::string &file)
      : context_(context), il_(read(file)),
        linked_({std::make_shared<translator::Unit>(il_)}, UR_RESULT_ERROR_PROGRAM_LINK_FAILURE) {
    char capability[16];
    succeed(urDeviceGetInfo(device, UR_DEVICE_INFO_VERSION, sizeof capability, capability, nullptr));
    architecture_ = static_cast<unsigned>(std::stod(capability) * 10 + 0.25);
    printHeading(concat("SPIR-V on CUDA: building a module of ", il_.size() / 1024, " KiB and ",
                        kernels().size(), " kernels with a warm cache, against loading cubins"));
  }

  std::span<const spirv::KernelInterface> kernels() const { return linked_.units()[0]->interface.kernels; }

  // The cubin holds all of `contents`, and is named after the first.
  Cubin compile(std::span<const spirv::KernelInterface> contents) const {
    int driverVersion = 0;
    cuda_.bind<int *>("cuDriverGetVersion")(&driverVersion);
    const translator::StaticData data(linked_);
    std::string text(translator::preamble), log;
    for (const spirv::KernelInterface &kernel : contents)
      text += concat("namespace kernel", &kernel - contents.data(), " {\n",
                     translate(linked_, data, *linked_.kernel(kernel.name), {}), "}\n");
    return {contents[0].name, translator::Nvrtc(driverVersion / 1000)
                                  .compile(text, translator::builtinHeaders(),
                                           translator::compilerOptions(architecture_, {}), log)};
  }

  // Makes one kernel for each cubin.
  void compareWith(const std::string &work, std::span<const Cubin> cubins) const {
    compare(work, [&] { return bare(cubins); }, [&] { return ours(cubins); }, 2, 201);
  }

private:
  static std::vector<uint8_t> read(const std::string &name) {
    std::ifstream file(concat(ownFolder(), "/../spirv/", name), std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  double bare(std::span<const Cubin> wanted) const {
    const auto load = cuda_.bind<void **, const void *>("cuModuleLoadData");
    const auto function = cuda_.bind<void **, void *, const char *>("cuModuleGetFunction");
    std::vector<void *> modules;
    const double time = seconds([&] {
      for (const Cubin &cubin : wanted) {
        load(&modules.emplace_back(), cubin.code.data());
        void *entry = nullptr;
        function(&entry, modules.back(), translator::plainSymbol(cubin.kernel).c_str());
        function(&entry, modules.back(), translator::generalSymbol(cubin.kernel).c_str());
      }
    });
    std::ranges::for_each(modules, cuda_.bind<void *>("cuModuleUnload"));
    return time;
  }

  double ours(std::span<const Cubin> wanted) const {
    ur_program_handle_t program = nullptr;
    std::vector<ur_kernel_handle_t> made;
    const double time = seconds([&] {
      succeed(urProgramCreateWithIL(context_, il_.data(), il_.size(), nullptr, &program));
      succeed(urProgramBuild(context_, program, nullptr));
      for (const Cubin &cubin : wanted)
        succeed(urKernelCreate(program, cubin.kernel.c_str(), &made.emplace_back()));
    });
    std::ranges::for_each(made, urKernelRelease);
    urProgramRelease(program);
    return time;
  }

  const BareDriver cuda_;
  const ur_context_handle_t context_;
  const std::vector<uint8_t> il_;
  const translator::Linked linked_;
  unsigned architecture_ = 0;
};

void compareSmall(const WarmBuild &module) {
  std::vector<Cubin> cubins;
  const double cold = seconds([&] {
    for (const spirv::KernelInterface &kernel : module.kernels())
      cubins.push_back(module.compile({&kernel, 1}));
  });
  module.compareWith("All kernels (baseline: a cubin for each)", cubins);
  module.compareWith("One kernel (baseline: its cubin)", {cubins.data(), 1});
  std::printf("With a cold cache, NVRTC takes %.0f ms for each kernel.\n",
              cold * 1e3 / static_cast<double>(cubins.size()));
}

void compareLarge(const WarmBuild &module) {
  module.compareWith("One kernel (baseline: the program's cubin)",
                     std::array{module.compile(module.kernels())});
  module.compareWith("One kernel (baseline: its cubin)",
                     std::array{module.compile(module.kernels().first(1))});
}

} // namespace

void compareWarmBuild(ur_device_handle_t device) {
  ur_context_handle_t context = nullptr;
  ur_native_handle_t nativeContext = 0;
  succeed(urContextCreate(1, &device, nullptr, &context));
  succeed(urContextGetNativeHandle(context, &nativeContext));
  BareDriver().bind<ur_native_handle_t>("cuCtxSetCurrent")(nativeContext);
  compareSmall({context, device, "five_kernels.spv"});
  compareLarge({context, device, "many_kernels.spv"});
  urContextRelease(context);
}

} // namespace urchin::bench
