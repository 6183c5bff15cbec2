// The cost of a launch through Urchin, beside bare OpenCL and Intel's adapter, all on one cl_context.
// It uses Intel's CPU driver from the SYCL toolchain, unless OCL_ICD_VENDORS names another.
#include "tests/benchmarks/compare.hpp"

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_ext.h>
#include <ur_api.h>

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <memory>

namespace {

using namespace urchin::bench;

constexpr size_t batch = 200, one = 1;
constexpr const char *source = "kernel void add(global int *sum, int a, int b) { *sum += a + b; }";

void check(int status) {
  if (status != 0) {
    std::fprintf(stderr, "a call failed with %d\n", status);
    std::exit(1);
  }
}

enum class Event { none, released, awaited };

// `launch` sets three arguments that all follow from a number, and submits a kernel of one work-item.
struct Side {
  std::function<void(int, Event)> launch;
  std::function<void()> finish;
};

struct Driver {
  cl_platform_id platform = nullptr;
  cl_device_id device = nullptr;
  cl_context context = nullptr;
  cl_program program = nullptr;
  int *sum = nullptr;
  clSetKernelArgMemPointerINTEL_fn setPointer = clSetKernelArgSVMPointer;

  bool open() {
    if (clGetPlatformIDs(1, &platform, nullptr) != CL_SUCCESS)
      return false;
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr));
    context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    const char *text = source;
    program = clCreateProgramWithSource(context, 1, &text, nullptr, nullptr);
    check(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr));
    if (void *allocate = clGetExtensionFunctionAddressForPlatform(platform, "clDeviceMemAllocINTEL")) {
      sum = static_cast<int *>(
          reinterpret_cast<clDeviceMemAllocINTEL_fn>(allocate)(context, device, nullptr, 8, 0, nullptr));
      setPointer = reinterpret_cast<clSetKernelArgMemPointerINTEL_fn>(
          clGetExtensionFunctionAddressForPlatform(platform, "clSetKernelArgMemPointerINTEL"));
    } else {
      sum = static_cast<int *>(clSVMAlloc(context, CL_MEM_READ_WRITE, 8, 0));
    }
    return sum != nullptr;
  }
};

Side bare(const Driver &driver) {
  const cl_command_queue queue =
      clCreateCommandQueueWithProperties(driver.context, driver.device, nullptr, nullptr);
  const cl_kernel kernel = clCreateKernel(driver.program, "add", nullptr);
  return {[=](int value, Event use) {
            check(driver.setPointer(kernel, 0, driver.sum + value % 2));
            check(clSetKernelArg(kernel, 1, sizeof value, &value));
            check(clSetKernelArg(kernel, 2, sizeof value, &value));
            cl_event event = nullptr;
            check(clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &one, &one, 0, nullptr,
                                         use == Event::none ? nullptr : &event));
            if (use == Event::awaited)
              check(clWaitForEvents(1, &event));
            if (event)
              check(clReleaseEvent(event));
          },
          [=] { check(clFinish(queue)); }};
}

Side through(ur_adapter_handle_t adapter, const Driver &driver) {
  const auto native = [](auto object) { return reinterpret_cast<ur_native_handle_t>(object); };
  uint32_t platforms = 0;
  ur_device_handle_t device = nullptr;
  ur_context_handle_t context = nullptr;
  ur_queue_handle_t queue = nullptr;
  ur_program_handle_t program = nullptr;
  ur_kernel_handle_t kernel = nullptr;
  check(urPlatformGet(adapter, 0, nullptr, &platforms));
  check(urDeviceCreateWithNativeHandle(native(driver.device), adapter, nullptr, &device));
  check(urContextCreateWithNativeHandle(native(driver.context), adapter, 1, &device, nullptr, &context));
  check(urQueueCreate(context, device, nullptr, &queue));
  check(urProgramCreateWithNativeHandle(native(driver.program), context, nullptr, &program));
  check(urKernelCreate(program, "add", &kernel));
  int *sum = nullptr;
  check(urUSMDeviceAlloc(context, device, nullptr, nullptr, 8, reinterpret_cast<void **>(&sum)));
  return {[=](int value, Event use) {
            check(urKernelSetArgPointer(kernel, 0, nullptr, sum + value % 2));
            check(urKernelSetArgValue(kernel, 1, sizeof value, nullptr, &value));
            check(urKernelSetArgValue(kernel, 2, sizeof value, nullptr, &value));
            ur_event_handle_t event = nullptr;
            check(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &one, &one, 0, nullptr, 0, nullptr,
                                        use == Event::none ? nullptr : &event));
            if (use == Event::awaited)
              check(urEventWait(1, &event));
            if (event)
              check(urEventRelease(event));
          },
          [=] { check(urQueueFinish(queue)); }};
}

Sampler sampler(const Side &side, Event use, bool changing) {
  return [=] {
    const double time = seconds([&] {
      for (size_t i = 0; i < batch; ++i)
        side.launch(changing ? static_cast<int>(i) : 0, use);
    });
    side.finish();
    return time / batch;
  };
}

void compareLaunches(const Driver &driver, ur_adapter_handle_t ours, ur_adapter_handle_t intel,
                     bool changing) {
  for (const auto &[work, use] :
       {std::pair("Submit, no event", Event::none), std::pair("Submit, event released", Event::released),
        std::pair("Launch, then wait", Event::awaited)}) {
    const auto side = [&, use = use](ur_adapter_handle_t adapter) {
      return
          [=, &driver] { return sampler(adapter ? through(adapter, driver) : bare(driver), use, changing); };
    };
    compareMeans(std::string(work) + " (bare OpenCL)", side(nullptr), side(ours), 1.05, 40, 30);
    if (intel)
      compareMeans(std::string(work) + " (Intel's adapter)", side(intel), side(ours), 1, 40, 30);
  }
}

double residentMebibytes() {
  size_t total = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> total >> resident;
  return static_cast<double>(resident * sysconf(_SC_PAGESIZE)) / (1 << 20);
}

void watchMemory(const Side &side, size_t launches) {
  for (size_t done = 1; done <= launches; ++done) {
    side.launch(0, done % 2 == 0 ? Event::none : Event::released);
    if (done % batch == 0)
      side.finish();
    if (done == launches / 100 || done == launches / 10 || done == launches)
      std::printf("Resident after %8zu launches: %.1f MiB\n", done, residentMebibytes());
  }
}

// Intel's driver finds its libraries only on the library path, which is read when a process starts.
void restartOnIntelDriver(char **argv) {
  if (std::getenv("OCL_ICD_VENDORS") || access(SYCL_PREFIX "/etc/OpenCL/vendors", R_OK) != 0)
    return;
  setenv("OCL_ICD_VENDORS", SYCL_PREFIX "/etc/OpenCL/vendors", 1);
  const std::string own = OWN_ADAPTER;
  setenv("LD_LIBRARY_PATH", (own.substr(0, own.rfind('/')) + ":" SYCL_PREFIX "/lib").c_str(), 1);
  setenv("UR_ADAPTERS_FORCE_LOAD", "\"" OWN_ADAPTER "\",\"" SYCL_PREFIX "/lib/libur_adapter_opencl.so.0\"",
         1);
  execv("/proc/self/exe", argv);
}

} // namespace

// An argument sets how many launches the memory is watched for.
int main(int argc, char **argv) {
  restartOnIntelDriver(argv);
  setenv("UR_ADAPTERS_FORCE_LOAD", "\"" OWN_ADAPTER "\"", 0);
  Driver driver;
  if (!driver.open()) {
    std::puts("opencl_launch: there is no OpenCL device with USM or SVM");
    return 0;
  }
  check(urLoaderInit(0, nullptr));
  ur_adapter_handle_t adapters[2] = {};
  check(urAdapterGet(2, adapters, nullptr));

  char name[256] = "", platform[256] = "";
  clGetDeviceInfo(driver.device, CL_DEVICE_NAME, sizeof name, name, nullptr);
  clGetPlatformInfo(driver.platform, CL_PLATFORM_NAME, sizeof platform, platform, nullptr);
  for (const bool changing : {false, true}) {
    printHeading(std::string("OpenCL launches with ") + (changing ? "three new" : "the same three") +
                 " arguments on " + name + ", " + platform);
    compareLaunches(driver, adapters[0], adapters[1], changing);
  }
  watchMemory(through(adapters[0], driver), argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 10'000'000);
}
