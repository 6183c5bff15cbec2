// The CUDA backend against the bare driver, in one process and on one context.
#include "backends/cuda/driver.hpp"
#include "tests/benchmarks/compare.hpp"
#include "tests/cuda/rig.hpp"

#include <numeric>

namespace {

using namespace cuda_test;
using namespace urchin::cuda;
using urchin::bench::compare;
using urchin::bench::Sampler;
using urchin::bench::seconds;

constexpr size_t batch = 200, mebibyte = size_t{1} << 20, largeSize = 240 * mebibyte;

// Takes the time of `count` steps, and then settles what they left running.
template <typename Step, typename Settle>
Sampler timeSteps(size_t count, Step step, Settle settle) {
  return [=]() mutable {
    const double time = seconds([&] {
      for (size_t index = 0; index < count; ++index)
        step();
    });
    settle();
    return time / static_cast<double>(count);
  };
}

template <typename Step>
Sampler timeSteps(size_t count, Step step) {
  return timeSteps(count, step, [] {});
}

// Streams differ a little in speed, so both sides use the same. Only inside a native command does asking for
// it leave the queue as it was.
CUstream streamOf(ur_queue_handle_t queue) {
  ur_native_handle_t stream = 0;
  const auto ask = [](ur_queue_handle_t asked, void *answer) {
    urQueueGetNativeHandle(asked, nullptr, static_cast<ur_native_handle_t *>(answer));
  };
  ok(urEnqueueNativeCommandExp(queue, ask, &stream, 0, nullptr, nullptr, 0, nullptr, nullptr));
  return reinterpret_cast<CUstream>(stream);
}

class Comparison : Rig {
public:
  Comparison() {
    CUmodule module = nullptr;
    driver().cuModuleLoadDataEx(&module, kernelsPtx, 0, nullptr, nullptr);
    driver().cuModuleGetFunction(&function_, module, "mix");
  }

  void launches() {
    const auto bareFinish = [this] { bareSync(); };
    const auto finish = [this] { ok(urQueueFinish(inOrder_)); };
    const Sampler bare = timeSteps(batch, [this] { bareLaunch(); }, bareFinish);
    compare("Submit, no event", bare,
            timeSteps(batch, [this] { submit(inOrder_, nullptr, nullptr); }, finish), 1.03, 401);
    compare("Submit, event returned and released", bare,
            timeSteps(
                batch,
                [this] {
                  ur_event_handle_t event = nullptr;
                  submit(inOrder_, nullptr, &event);
                  ok(urEventRelease(event));
                },
                finish),
            1.05, 401);

    compare("Submit with a new range each time", bare,
            timeSteps(
                batch,
                [this, size = size_t{1}]() mutable {
                  setArguments();
                  size = 3 - size;
                  ok(urEnqueueKernelLaunch(inOrder_, mix_, 1, nullptr, &size, &size, 0, nullptr, 0, nullptr,
                                           nullptr));
                },
                finish),
            1.10, 401);

    const ur_queue_handle_t loose = queue(outOfOrder);
    ur_event_handle_t last = nullptr;
    submit(loose, nullptr, &last);
    compare("Dependent chain on an out-of-order queue", bare,
            timeSteps(
                batch,
                [&] {
                  const ur_event_handle_t before = last;
                  submit(loose, before, &last);
                  ok(urEventRelease(before));
                },
                [&] { ok(urQueueFinish(loose)); }),
            1.15, 401);
    keep(last);
    compare("Independent launches on an out-of-order queue", bare,
            timeSteps(
                batch, [&] { submit(loose, nullptr, nullptr); }, [&] { ok(urQueueFinish(loose)); }),
            1.15, 401);

    compare("Launch, then wait for its event",
            timeSteps(batch,
                      [this] {
                        bareLaunch();
                        bareSync();
                      }),
            timeSteps(batch,
                      [this] {
                        ur_event_handle_t event = nullptr;
                        submit(inOrder_, nullptr, &event);
                        wait(event);
                        ok(urEventRelease(event));
                      }),
            1.03, 201);
  }

  void allocations() {
    const auto measure = [this](const char *name, size_t size, double target) {
      compare(std::string("Device alloc and free, ") + name,
              timeSteps(20,
                        [=] {
                          CUdeviceptr address = 0;
                          driver().cuMemAlloc(&address, size);
                          driver().cuMemFree(address);
                        }),
              timeSteps(20,
                        [this, size] {
                          void *memory = nullptr;
                          ok(urUSMDeviceAlloc(context, devices[0], nullptr, nullptr, size, &memory));
                          ok(urUSMFree(context, memory));
                        }),
              target);
    };
    // The driver serves small sizes from a block of its own, which this keeps from being unmapped each time.
    CUdeviceptr neighbour = 0;
    driver().cuMemAlloc(&neighbour, 4096);
    measure("4 KiB", 4096, 0.10);
    measure("4 MiB", 4 * mebibyte, 0.02);
    measure("64 MiB", 64 * mebibyte, 0.02);
    driver().cuMemFree(neighbour);
  }

  void copies() {
    Bytes pageable(largeSize);
    std::iota(pageable.begin(), pageable.end(), uint8_t{0});
    const auto measure = [this](const std::string &name, void *to, const void *from, size_t size,
                                double target) {
      const size_t count = size < mebibyte ? batch : 1;
      compare(name,
              timeSteps(count,
                        [=, this] {
                          driver().cuMemcpyAsync(deviceAddress(to), deviceAddress(from), size, stream_);
                          bareSync();
                        }),
              timeSteps(count, [=, this] { copy(inOrder_, to, from, size); }), target,
              size == largeSize ? 15 : 41);
    };
    measure("240 MiB from pageable host memory", large_, pageable.data(), largeSize, 0.25);
    measure("240 MiB to pageable host memory", pageable.data(), large_, largeSize, 0.45);
    measure("4 MiB from pageable host memory", large_, pageable.data(), 4 * mebibyte, 1);
    measure("4 MiB to pageable host memory", pageable.data(), large_, 4 * mebibyte, 1);
    measure("4 KiB from pageable host memory", large_, pageable.data(), 4096, 1.05);
    measure("4 KiB to pageable host memory", pageable.data(), large_, 4096, 1.05);
    measure("240 MiB from host USM", large_, allocate<uint8_t>(UR_USM_TYPE_HOST, largeSize), largeSize, 1.05);
  }

  void fills() {
    Bytes pattern(128);
    std::iota(pattern.begin(), pattern.end(), uint8_t{1});
    const Sampler memset32 = timeSteps(10, [this] {
      driver().cuMemsetD32Async(deviceAddress(large_), 0x04030201, largeSize / 4, stream_);
      bareSync();
    });
    for (const size_t size : {3, 8, 12, 128})
      compare("240 MiB fill, " + std::to_string(size) + "-byte pattern", memset32,
              timeSteps(10,
                        [&] {
                          ok(urEnqueueUSMFill(inOrder_, large_, size, pattern.data(), largeSize, 0, nullptr,
                                              nullptr));
                          ok(urQueueFinish(inOrder_));
                        }),
              1.5);
  }

  void graphs() {
    const ur_exp_command_buffer_handle_t commands = commandBuffer(false, true);
    CUgraph graph = nullptr;
    CUgraphNode node = nullptr;
    driver().cuGraphCreate(&graph, 0);
    const size_t offset = 0;
    for (size_t index = 0; index < 100; ++index) {
      const CUDA_KERNEL_NODE_PARAMS launch{function_, 1, 1, 1, 1, 1, 1, 0, parameters_};
      const CUgraphNode before = node;
      driver().cuGraphAddKernelNode(&node, graph, before ? &before : nullptr, before ? 1 : 0, &launch);
      ok(urCommandBufferAppendKernelLaunchExp(commands, mix_, 1, &offset, &one_, &one_, 0, nullptr, 0,
                                              nullptr, 0, nullptr, nullptr, nullptr, nullptr));
    }
    CUgraphExec executable = nullptr;
    driver().cuGraphInstantiateWithFlags(&executable, graph, 0);
    ok(urCommandBufferFinalizeExp(commands));
    compare("Replay 100 kernels and wait",
            timeSteps(10,
                      [&] {
                        driver().cuGraphLaunch(executable, stream_);
                        bareSync();
                      }),
            timeSteps(10,
                      [&] {
                        ok(urEnqueueCommandBufferExp(inOrder_, commands, 0, nullptr, nullptr));
                        ok(urQueueFinish(inOrder_));
                      }),
            1.05);
  }

private:
  void bareLaunch() { cuLaunchKernel_(function_, 1, 1, 1, 1, 1, 1, 0, stream_, parameters_, nullptr); }
  void bareSync() { driver().cuStreamSynchronize(stream_); }

  void setArguments() {
    ok(urKernelSetArgPointer(mix_, 0, nullptr, word_));
    ok(urKernelSetArgValue(mix_, 1, sizeof factor_, nullptr, &factor_));
    ok(urKernelSetArgValue(mix_, 2, sizeof term_, nullptr, &term_));
  }

  void submit(ur_queue_handle_t queue, ur_event_handle_t after, ur_event_handle_t *event) {
    setArguments();
    ok(urEnqueueKernelLaunch(queue, mix_, 1, nullptr, &one_, &one_, 0, nullptr, after ? 1 : 0,
                             after ? &after : nullptr, event));
  }

  // Making the queue leaves the device's context current, for the bare calls too.
  const ur_queue_handle_t inOrder_ = queue();
  uint32_t *word_ = allocate(UR_USM_TYPE_DEVICE, 2);
  uint8_t *const large_ = allocate<uint8_t>(UR_USM_TYPE_DEVICE, largeSize);
  uint32_t factor_ = 3, term_ = 1;
  const size_t one_ = 1;
  const ur_kernel_handle_t mix_ = mixer(word_, factor_, term_);

  const CUstream stream_ = streamOf(inOrder_);
  // The call that CUDA programs make, and that the backend has no use for.
  using LaunchCall = DriverCall<CUfunction, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned,
                                unsigned, CUstream, void **, void **>;
  const LaunchCall cuLaunchKernel_{driver().require<LaunchCall::Pointer>("cuLaunchKernel"), "cuLaunchKernel"};
  CUfunction function_ = nullptr;
  void *parameters_[3] = {&word_, &factor_, &term_};
};

} // namespace

int main() try {
  if (installation().devices.empty()) {
    std::puts("The CUDA benchmarks need an NVIDIA GPU, and there is none.");
    return 0;
  }
  openDriver();
  const ur_device_handle_t device = installation().devices[0];
  urchin::bench::printHeading("Against the bare driver on " +
                              askText(urDeviceGetInfo, device, UR_DEVICE_INFO_NAME) + ", " +
                              askText(urDeviceGetInfo, device, UR_DEVICE_INFO_DRIVER_VERSION));
  Comparison comparison;
  comparison.launches();
  comparison.allocations();
  comparison.copies();
  comparison.fills();
  comparison.graphs();
} catch (const std::exception &error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
