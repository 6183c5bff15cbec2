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

} // namespace

void compareWarmBuild(ur_device_handle_t device) {
  const BareDriver cuda;
  const auto load = cuda.bind<void **, const void *>("cuModuleLoadData");
  const auto function = cuda.bind<void **, void *, const char *>("cuModuleGetFunction");
  const auto unload = cuda.bind<void *>("cuModuleUnload");
  ur_context_handle_t context = nullptr;
  ur_native_handle_t nativeContext = 0;
  succeed(urContextCreate(1, &device, nullptr, &context));
  succeed(urContextGetNativeHandle(context, &nativeContext));
  cuda.bind<ur_native_handle_t>("cuCtxSetCurrent")(nativeContext);

  char capability[16];
  int driverVersion = 0;
  succeed(urDeviceGetInfo(device, UR_DEVICE_INFO_VERSION, sizeof capability, capability, nullptr));
  cuda.bind<int *>("cuDriverGetVersion")(&driverVersion);
  const auto architecture = static_cast<unsigned>(std::stod(capability) * 10 + 0.25);

  std::ifstream file(ownFolder() + "/../spirv/five_kernels.spv", std::ios::binary);
  const std::vector<uint8_t> il(std::istreambuf_iterator<char>(file), {});
  const translator::Linked linked({std::make_shared<translator::Unit>(il)},
                                  UR_RESULT_ERROR_PROGRAM_LINK_FAILURE);
  const translator::Nvrtc nvrtc(driverVersion / 1000);
  std::vector<Cubin> cubins;
  const double cold = seconds([&] {
    for (const spirv::KernelInterface &kernel : linked.units()[0]->interface.kernels) {
      const std::string text =
          translate(linked, translator::StaticData(linked), *linked.kernel(kernel.name), {});
      std::string log;
      cubins.push_back(
          {kernel.name, nvrtc.compile(concat(translator::preamble, text), translator::builtinHeaders(),
                                      translator::compilerOptions(architecture, {}), log)});
    }
  });

  const auto bare = [&](std::span<const Cubin> wanted) {
    std::vector<void *> modules;
    const double time = seconds([&] {
      for (const Cubin &cubin : wanted) {
        load(&modules.emplace_back(), cubin.code.data());
        void *entry = nullptr;
        function(&entry, modules.back(), translator::plainSymbol(cubin.kernel).c_str());
        function(&entry, modules.back(), translator::generalSymbol(cubin.kernel).c_str());
      }
    });
    std::for_each(modules.begin(), modules.end(), unload);
    return time;
  };
  const auto ours = [&](std::span<const Cubin> wanted) {
    ur_program_handle_t program = nullptr;
    std::vector<ur_kernel_handle_t> kernels;
    const double time = seconds([&] {
      succeed(urProgramCreateWithIL(context, il.data(), il.size(), nullptr, &program));
      succeed(urProgramBuild(context, program, nullptr));
      for (const Cubin &cubin : wanted)
        succeed(urKernelCreate(program, cubin.kernel.c_str(), &kernels.emplace_back()));
    });
    std::for_each(kernels.begin(), kernels.end(), urKernelRelease);
    urProgramRelease(program);
    return time;
  };

  printHeading(concat("SPIR-V on CUDA: building a module of ", il.size() / 1024,
                      " KiB with a warm cache, against loading its cubins"));
  const std::span<const Cubin> all = cubins;
  compare(
      concat("all ", all.size(), " kernels"), [&] { return bare(all); }, [&] { return ours(all); }, 2, 201);
  compare(
      "one of its kernels", [&] { return bare(all.first(1)); }, [&] { return ours(all.first(1)); }, 2, 201);
  std::printf("With a cold cache, NVRTC takes %.0f ms for each kernel.\n",
              cold * 1e3 / static_cast<double>(all.size()));
  urContextRelease(context);
}

} // namespace urchin::bench
