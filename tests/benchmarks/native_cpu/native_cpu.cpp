// A triad against the same loop under OpenMP, the cost of a launch, and memory over ten million launches.
#include "tests/benchmarks/compare.hpp"

#include <ur_api.h>
#include <ur_native_cpu.h>

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <thread>

namespace {

using namespace urchin::bench;

void require(bool holds, const char *what) {
  if (!holds) {
    std::fprintf(stderr, "failed: %s\n", what);
    std::exit(EXIT_FAILURE);
  }
}
#define UR(call) require((call) == UR_RESULT_SUCCESS, #call)

void triad(void *const *args, const ur_native_cpu_state_t *group) {
  float *a = static_cast<float *>(args[0]);
  const float *b = static_cast<const float *>(args[1]), *c = static_cast<const float *>(args[2]);
  UR_NATIVE_CPU_FOR_EACH (group, 0, i)
    a[i] = b[i] + 3 * c[i];
}

void triadUnderOpenMp(float *a, const float *b, const float *c, size_t size, uint32_t threads) {
#pragma omp parallel for num_threads(threads)
  for (size_t i = 0; i < size; ++i)
    a[i] = b[i] + 3 * c[i];
}

void countLaunch(void *const *args, const ur_native_cpu_state_t *) { ++*static_cast<size_t *>(args[0]); }

struct Runtime {
  Runtime() {
    setenv("ONEAPI_DEVICE_SELECTOR", "native_cpu:*", 1);
    setenv("UR_LOADER_PRELOAD_FILTER", "1", 1);
    ur_adapter_handle_t adapter = nullptr;
    ur_platform_handle_t platform = nullptr;
    UR(urLoaderInit(0, nullptr));
    UR(urAdapterGet(1, &adapter, nullptr));
    UR(urPlatformGet(adapter, 1, &platform, nullptr));
    UR(urDeviceGet(platform, UR_DEVICE_TYPE_CPU, 1, &device, nullptr));
    UR(urDeviceGetInfo(device, UR_DEVICE_INFO_MAX_COMPUTE_UNITS, sizeof threads, &threads, nullptr));
    UR(urContextCreate(1, &device, nullptr, &context));
    UR(urQueueCreate(context, device, nullptr, &queue));

    const ur_native_cpu_entry_t table[] = {{"triad", triad}, {"count", countLaunch}, UR_NATIVE_CPU_END};
    const auto *binary = reinterpret_cast<const uint8_t *>(table);
    size_t length = sizeof table;
    UR(urProgramCreateWithBinary(context, 1, &device, &length, &binary, nullptr, &program));
    UR(urProgramBuild(context, program, nullptr));
  }

  ur_kernel_handle_t kernel(const char *name, const std::vector<void *> &arguments) const {
    ur_kernel_handle_t made = nullptr;
    UR(urKernelCreate(program, name, &made));
    for (uint32_t index = 0; index < arguments.size(); ++index)
      UR(urKernelSetArgPointer(made, index, nullptr, arguments[index]));
    return made;
  }

  void launch(ur_kernel_handle_t what, size_t size, ur_event_handle_t *event = nullptr) const {
    UR(urEnqueueKernelLaunch(queue, what, 1, nullptr, &size, nullptr, 0, nullptr, 0, nullptr, event));
  }

  float *floats(size_t count, float value) const {
    void *memory = nullptr;
    UR(urUSMSharedAlloc(context, device, nullptr, nullptr, count * sizeof value, &memory));
    UR(urEnqueueUSMFill(queue, memory, sizeof value, &value, count * sizeof value, 0, nullptr, nullptr));
    return static_cast<float *>(memory);
  }

  ur_device_handle_t device = nullptr;
  ur_context_handle_t context = nullptr;
  ur_queue_handle_t queue = nullptr;
  ur_program_handle_t program = nullptr;
  uint32_t threads = 0;
};

// The threads of both sides spin for a while after their work, so each sample first lets the other's fall
// asleep. It then takes the best of its runs, as STREAM does: OpenMP's fixed shares suffer far more than ours
// when a thread loses its core, and an average would flatter us.
Sampler settled(const std::function<void()> &work) {
  return [=] {
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
    double best = seconds(work);
    for (double spent = 0; spent < 0.1;) {
      const double time = seconds(work);
      best = std::min(best, time);
      spent += time;
    }
    return best;
  };
}

void compareTriad(const Runtime &runtime, size_t size) {
  float *a = runtime.floats(size, 0), *b = runtime.floats(size, 1), *c = runtime.floats(size, 2);
  const ur_kernel_handle_t kernel = runtime.kernel("triad", {a, b, c});
  const auto ours = [&] {
    runtime.launch(kernel, size);
    UR(urQueueFinish(runtime.queue));
  };
  ours();
  require(std::all_of(a, a + size, [](float value) { return value == 7; }), "the triad's result");

  compare("Triad of " + std::to_string(size) + " floats, launch and finish",
          settled([&] { triadUnderOpenMp(a, b, c, size, runtime.threads); }), settled(ours), 1.1, 15);
  UR(urKernelRelease(kernel));
  for (float *memory : {a, b, c})
    UR(urUSMFree(runtime.context, memory));
}

long residentKibibytes() {
  long size = 0, resident = 0;
  std::ifstream("/proc/self/statm") >> size >> resident;
  return resident * sysconf(_SC_PAGESIZE) / 1024;
}

// Nothing waits until the end, so only the queue itself keeps the backlog from growing.
void watchMemory(const Runtime &runtime) {
  constexpr size_t million = 1'000'000;
  size_t launches = 0;
  const ur_kernel_handle_t kernel = runtime.kernel("count", {&launches});
  std::vector<long> resident;
  const double time = seconds([&] {
    for (size_t index = 1; index <= 10 * million; ++index) {
      ur_event_handle_t event = nullptr;
      runtime.launch(kernel, 1, index % 2 ? &event : nullptr);
      if (event)
        UR(urEventRelease(event));
      if (index % million == 0)
        resident.push_back(residentKibibytes());
    }
    UR(urQueueFinish(runtime.queue));
  });
  require(launches == 10 * million, "every launch ran");
  const long growth = *std::max_element(resident.begin(), resident.end()) - resident.front();
  std::printf("\nnative_cpu, ten million launches, half with events: %.3f us each; %ld KiB resident after "
              "the first million, and at "
              "most %ld KiB more later%s\n",
              time / 10, resident.front(), growth, growth > 4096 ? "  missed" : "");
  UR(urKernelRelease(kernel));
}

} // namespace

int main() {
  const Runtime runtime;
  watchMemory(runtime);
  printHeading("native_cpu against OpenMP, " + std::to_string(runtime.threads) + " threads");
  for (const int power : {18, 22, 25})
    compareTriad(runtime, size_t{1} << power);
}
