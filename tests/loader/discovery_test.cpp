// Which adapters the loader takes, and what it says about the others.
#include "runtime/loader/report.hpp"
#include "tests/loader/fixture.hpp"

#include <algorithm>
#include <dlfcn.h>

namespace urchin::test {
namespace {

class Discovery : public LoaderTest {
protected:
  // Copies a variant of the fake adapter to `name`'s file, and returns the path.
  std::string install(const std::string &name, const std::string &variant = "sound", const char *place = "") {
    std::filesystem::create_directories(folder / place);
    const std::filesystem::path file = folder / place / ("libur_adapter_" + name + ".so.0");
    std::filesystem::copy_file(FAKE_ADAPTERS "/" + variant + ".so", file);
    return file;
  }

  // Starts the loader, and keeps what it prints.
  void start() {
    testing::internal::CaptureStderr();
    EXPECT_OK(urLoaderInit(0, nullptr));
    adapters = askHandles<ur_adapter_handle_t>(urAdapterGet);
    printed = testing::internal::GetCapturedStderr();
  }

  std::vector<ur_backend_t> backends() const {
    std::vector<ur_backend_t> found;
    for (const ur_adapter_handle_t adapter : adapters)
      found.push_back(askValue<ur_backend_t>(urAdapterGetInfo, adapter, UR_ADAPTER_INFO_BACKEND).value());
    return found;
  }

  // The fake adapters that were loaded, in order.
  std::vector<std::string> files() const {
    std::vector<std::string> found;
    for (const ur_adapter_handle_t adapter : adapters)
      if (Dl_info file{};
          dladdr(adapter, &file) && std::string_view(file.dli_fname).starts_with(folder.native()))
        found.emplace_back(file.dli_fname);
    return found;
  }

  static std::string whyLeftOut(const std::string &file) {
    const char *candidate = nullptr;
    const char *cause = nullptr;
    const char *remedy = nullptr;
    for (size_t index = 0; urchinLeftOut(index, &candidate, &cause, &remedy); ++index)
      if (candidate == file)
        return cause;
    return {};
  }

  std::vector<ur_adapter_handle_t> adapters;
  std::string printed;
};

using Files = std::vector<std::string>;

TEST_F(Discovery, SearchesTheFoldersInOrder) {
  install("hip", "sound", "second");
  const std::string hip = install("hip", "sound", "first,folder");
  const std::string offload = install("offload", "sound", "second");
  set("ONEAPI_DEVICE_SELECTOR", "hip:*;offload:*");
  set("UR_ADAPTERS_SEARCH_PATH",
      "/no/such/folder,\"" + (folder / "first,folder").native() + "\"," + (folder / "second").native());
  start();
  EXPECT_EQ(files(), (Files{hip, offload}));
  EXPECT_EQ(printed, "");
}

TEST_F(Discovery, AForcedListReplacesTheSearch) {
  const std::string cuda = install("cuda");
  const std::string opencl = install("opencl");
  install("hip");
  set("UR_ADAPTERS_SEARCH_PATH", folder);
  set("UR_ADAPTERS_FORCE_LOAD", cuda + ",/no/such.so,libur_adapter_opencl.so.0," + cuda);
  start();
  EXPECT_EQ(backends(), (std::vector{UR_BACKEND_CUDA, UR_BACKEND_OPENCL}));
  EXPECT_EQ(files(), (Files{cuda, opencl}));
  EXPECT_HOLDS(printed, "/no/such.so: there is no such file");
}

TEST_F(Discovery, TheSelectorKeepsOtherAdaptersUnloaded) {
  const std::string cuda = install("cuda");
  const std::string hip = install("hip");
  set("UR_ADAPTERS_SEARCH_PATH", folder);
  set("ONEAPI_DEVICE_SELECTOR", "hip:0");
  start();
  EXPECT_EQ(backends(), std::vector{UR_BACKEND_HIP});
  EXPECT_EQ(dlopen(cuda.c_str(), RTLD_LAZY | RTLD_NOLOAD), nullptr);
  EXPECT_HOLDS(whyLeftOut("libur_adapter_cuda.so.0"), "ONEAPI_DEVICE_SELECTOR='hip:0'");

  // A CUDA platform that takes SPIR-V reports another backend.
  EXPECT_OK(urLoaderTearDown());
  set("UR_CUDA_SPIRV", "1");
  start();
  EXPECT_EQ(files(), (Files{cuda, hip}));
}

TEST_F(Discovery, ThePreloadFilterCanBeTurnedOff) {
  const std::string hip = install("hip");
  set("UR_ADAPTERS_SEARCH_PATH", folder);
  set("ONEAPI_DEVICE_SELECTOR", "offload:*");
  set("UR_LOADER_PRELOAD_FILTER", "0");
  // These keep the real adapters, and their drivers, out of the process.
  for (const char *name : {"level_zero", "opencl", "cuda", "native_cpu"})
    install(name);
  start();
  EXPECT_EQ(std::ranges::count(files(), hip), 1);
}

TEST_F(Discovery, OneLevelZeroAdapterKeepsTheDevices) {
  const std::string first = install("level_zero");
  const std::string second = install("level_zero_v2");
  set("UR_ADAPTERS_SEARCH_PATH", folder);
  set("ONEAPI_DEVICE_SELECTOR", "level_zero:*");
  start();
  EXPECT_EQ(files(), Files{first});
  EXPECT_HOLDS(whyLeftOut(second), first + " already serves");

  EXPECT_OK(urLoaderTearDown());
  set("FAKE_ADAPTER_FAULT", "level_zero:no-driver");
  start();
  EXPECT_EQ(files(), (Files{first, second}));
}

TEST_F(Discovery, AnAdapterWithoutADriverHidesNoOther) {
  set("UR_ADAPTERS_FORCE_LOAD", install("opencl") + ',' + install("cuda"));
  set("FAKE_ADAPTER_FAULT", "opencl:no-driver");
  start();
  ASSERT_EQ(adapters.size(), 2U);
  EXPECT_EQ(askHandles<ur_platform_handle_t>(urPlatformGet, adapters[0]).size(), 0U);
  EXPECT_EQ(askHandles<ur_platform_handle_t>(urPlatformGet, adapters[1]).size(), 2U);
}

TEST_F(Discovery, AnAdapterWithoutAHandleIsExplained) {
  const std::string idle = install("opencl");
  set("UR_ADAPTERS_FORCE_LOAD", idle + ',' + install("cuda"));
  set("FAKE_ADAPTER_FAULT", "opencl:no-handle");
  start();
  EXPECT_EQ(backends(), std::vector{UR_BACKEND_CUDA});
  EXPECT_HOLDS(whyLeftOut(idle), "offers nothing");
}

TEST_F(Discovery, OnlyHandlesThatAreGivenOutAreRetained) {
  set("UR_ADAPTERS_FORCE_LOAD", install("opencl") + ',' + install("cuda"));
  start();
  ur_adapter_handle_t first = nullptr;
  uint32_t count = 0;
  EXPECT_OK(urAdapterGet(1, &first, &count));
  EXPECT_EQ(count, 2U);
  EXPECT_EQ(askValue<uint32_t>(urAdapterGetInfo, adapters.at(0), UR_ADAPTER_INFO_REFERENCE_COUNT), 2U);
  EXPECT_EQ(askValue<uint32_t>(urAdapterGetInfo, adapters.at(1), UR_ADAPTER_INFO_REFERENCE_COUNT), 1U);
  EXPECT_EQ(urAdapterGet(0, &first, nullptr), UR_RESULT_ERROR_INVALID_SIZE);
}

TEST_F(Discovery, WhatAForeignAdapterLacksIsUnsupported) {
  set("UR_ADAPTERS_FORCE_LOAD", install("opencl"));
  set("FAKE_ADAPTER_FAULT", "opencl:unused-slot");
  start();
  ASSERT_EQ(adapters.size(), 1U);
  // The loader reads only a handle's first word, so the adapter's own handle can stand for any.
  const auto context = reinterpret_cast<ur_context_handle_t>(adapters[0]);
  EXPECT_EQ(urContextRetain(context), UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
  ur_program_handle_t program = nullptr;
  EXPECT_EQ(urProgramCreateWithSourceExt(context, {}, "text", nullptr, &program),
            UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
}

struct Flaw {
  const char *variant;
  const char *fault;
  const char *cause;
};

void PrintTo(const Flaw &flaw, std::ostream *out) { *out << flaw.cause; }

class FlawedAdapter : public Discovery, public testing::WithParamInterface<Flaw> {};

TEST_P(FlawedAdapter, IsLeftOutWithItsFileAndItsCause) {
  const std::string flawed = install("hip", GetParam().variant);
  install("offload");
  set("UR_ADAPTERS_SEARCH_PATH", folder);
  set("ONEAPI_DEVICE_SELECTOR", "hip:*;offload:*");
  set("FAKE_ADAPTER_FAULT", std::string("hip:") + GetParam().fault);
  start();
  EXPECT_EQ(backends(), std::vector{UR_BACKEND_OFFLOAD});
  EXPECT_HOLDS(whyLeftOut(flawed), GetParam().cause);
  EXPECT_HOLDS(printed, flawed);
  EXPECT_HOLDS(printed, GetParam().cause);
}

INSTANTIATE_TEST_SUITE_P(
    Flaws, FlawedAdapter,
    testing::Values(Flaw{"missing_library", "", "libfake_driver.so: cannot open"},
                    Flaw{"missing_getter", "", "does not export urGetSamplerProcAddrTable"},
                    Flaw{"extra_getter", "", "layout: it exports urGetFutureProcAddrTable"},
                    Flaw{"text", "", "file too short"}, Flaw{"sound", "version", "refuses API version 0.12"},
                    Flaw{"sound", "long-table", "layout: urGetQueueProcAddrTable writes 9 slots"},
                    Flaw{"sound", "short-table", "layout: urGetQueueProcAddrTable writes fewer"}));

TEST_F(Discovery, TheLoaderIsNoAdapter) {
  set("UR_ADAPTERS_FORCE_LOAD", "libur_loader.so.0");
  start();
  EXPECT_TRUE(adapters.empty());
  EXPECT_HOLDS(printed, "it is a loader");
}

class Selected : public Discovery {
protected:
  void SetUp() override {
    Discovery::SetUp();
    set("UR_ADAPTERS_FORCE_LOAD", install("opencl") + ',' + install("cuda"));
    start();
    for (const ur_adapter_handle_t adapter : adapters)
      for (const ur_platform_handle_t platform : askHandles<ur_platform_handle_t>(urPlatformGet, adapter))
        platforms.push_back(platform);
    ASSERT_EQ(platforms.size(), 4U);
  }

  // The OpenCL devices are o0 to o3, and the CUDA ones c0 to c3.
  std::string select(const char *selector, ur_device_type_t type = UR_DEVICE_TYPE_ALL) {
    set("ONEAPI_DEVICE_SELECTOR", selector);
    std::string names;
    for (size_t index = 0; index < platforms.size(); ++index)
      for (const auto device : askHandles<ur_device_handle_t>(urDeviceGetSelected, platforms[index], type))
        names += (index < 2 ? " o" : " c") + askText(urDeviceGetInfo, device, UR_DEVICE_INFO_NAME);
    return names.erase(0, 1);
  }

  std::vector<ur_platform_handle_t> platforms;
};

TEST_F(Selected, RootDevices) {
  EXPECT_EQ(select(""), "o0 o1 o2 o3 c0 c1 c2 c3");
  EXPECT_EQ(select("*:*;!*:cpu"), "o0 o2 o3 c0 c2 c3");
  EXPECT_EQ(select("opencl:*;!opencl:gpu"), "o1 o3");
  EXPECT_EQ(select("OpenCL:0"), "o0");
  EXPECT_EQ(select("opencl:1"), "o1");
  EXPECT_EQ(select("opencl:2"), "o2");
  EXPECT_EQ(select("opencl:4"), "");
  EXPECT_EQ(select("*:fpga;cuda:0"), "o3 c0 c3");
  EXPECT_EQ(select("opencl:0,gpu,*;*:0"), "o0 o1 o2 o3 c0");
  EXPECT_EQ(select("!cuda:*;!*:0"), "o1 o2 o3");
  EXPECT_EQ(select("!*:gpu;cuda:0,1;"), "c1");
  EXPECT_EQ(select("hip:*"), "");
}

TEST_F(Selected, TheTypeArgumentShiftsNoIndex) {
  EXPECT_EQ(select("opencl:1,2", UR_DEVICE_TYPE_GPU), "o2");
  EXPECT_EQ(select("opencl:1,2", UR_DEVICE_TYPE_CPU), "o1");
}

TEST_F(Selected, SubDevices) {
  EXPECT_EQ(select("cuda:*.*"), "c2.0 c2.1");
  EXPECT_EQ(select("cuda:gpu.1"), "c2.1");
  EXPECT_EQ(select("cuda:2,2.1.0"), "c2 c2.1.0");
  EXPECT_EQ(select("cuda:2.*.*;!cuda:2.0"), "c2.1.0 c2.1.1");
  EXPECT_EQ(select("cuda:0.0"), "");
}

TEST_F(Selected, OnlySubDevicesThatAreGivenOutStayRetained) {
  set("ONEAPI_DEVICE_SELECTOR", "opencl:2.*");
  ur_device_handle_t part = nullptr;
  uint32_t count = 0;
  for (int round = 0; round < 3; ++round)
    EXPECT_OK(urDeviceGetSelected(platforms[1], UR_DEVICE_TYPE_ALL, 1, &part, &count));
  EXPECT_EQ(count, 2U);
  const auto parts = askHandles<ur_device_handle_t>(urDeviceGetSelected, platforms[1], UR_DEVICE_TYPE_ALL);
  EXPECT_EQ(askValue<uint32_t>(urDeviceGetInfo, parts.at(0), UR_DEVICE_INFO_REFERENCE_COUNT), 4U);
  EXPECT_EQ(askValue<uint32_t>(urDeviceGetInfo, parts.at(1), UR_DEVICE_INFO_REFERENCE_COUNT), 1U);
}

TEST_F(Selected, ABadTermIsNamed) {
  for (const char *term : {"opncl:*", ":0", "*", "*:", "*:0,,2", "*:0.1.2.3", "*:*.", "*:*.0", "*:tpu",
                           "*:-1", "*:0.gpu", "*:4294967296", "*:0:1", "!", "!!*:*", "CUDA:1"}) {
    set("ONEAPI_DEVICE_SELECTOR", std::string("cuda:0;") + term);
    uint32_t count = 0;
    testing::internal::CaptureStderr();
    EXPECT_EQ(urDeviceGetSelected(platforms[0], UR_DEVICE_TYPE_ALL, 0, nullptr, &count),
              UR_RESULT_ERROR_INVALID_VALUE)
        << term;
    EXPECT_HOLDS(testing::internal::GetCapturedStderr(), std::string("bad term '") + term + "'");
  }
}

TEST_F(Selected, BadArgumentsAreRefused) {
  ur_device_handle_t device = nullptr;
  uint32_t count = 0;
  EXPECT_EQ(urDeviceGetSelected(nullptr, UR_DEVICE_TYPE_ALL, 0, nullptr, &count),
            UR_RESULT_ERROR_INVALID_NULL_HANDLE);
  EXPECT_EQ(urDeviceGetSelected(platforms[0], UR_DEVICE_TYPE_FORCE_UINT32, 0, nullptr, &count),
            UR_RESULT_ERROR_INVALID_ENUMERATION);
  EXPECT_EQ(urDeviceGetSelected(platforms[0], UR_DEVICE_TYPE_ALL, 0, &device, nullptr),
            UR_RESULT_ERROR_INVALID_SIZE);
  EXPECT_EQ(urDeviceGetSelected(platforms[0], UR_DEVICE_TYPE_ALL, 1, nullptr, &count),
            UR_RESULT_ERROR_INVALID_NULL_POINTER);
}

} // namespace
} // namespace urchin::test
