// A SYCL triad against the same kernel in CUDA C++, on the same arrays. Run it under urrun.
#include "tests/benchmarks/compare.hpp"

#include <cuda.h>
#include <dlfcn.h>
#include <sycl/sycl.hpp>

#include <stdexcept>

// The driver is opened at run time, so that the program starts on a machine without one.
#define CALL_DRIVER(function, ...)                                                                           \
  if (reinterpret_cast<decltype(&function)>(dlsym(library, #function))(__VA_ARGS__) != CUDA_SUCCESS)         \
  throw std::runtime_error(#function " failed")

namespace {

#include "triad.ptx.inc"

constexpr size_t count = size_t{1} << 27, repeats = 10;
constexpr unsigned groupSize = 256;

void run(sycl::queue &queue) {
  double *a = sycl::malloc_device<double>(count, queue), *b = sycl::malloc_device<double>(count, queue),
         *c = sycl::malloc_device<double>(count, queue), scalar = 3;
  queue.parallel_for(count, [=](size_t index) {
    b[index] = static_cast<double>(index);
    c[index] = static_cast<double>(index % 1001);
  });
  queue.wait();

  void *const library = dlopen("libcuda.so.1", RTLD_NOW);
  CUmodule module = nullptr;
  CUfunction triad = nullptr;
  CUstream stream = nullptr;
  CALL_DRIVER(cuModuleLoadData, &module, triadPtx);
  CALL_DRIVER(cuModuleGetFunction, &triad, module, "triad");
  CALL_DRIVER(cuStreamCreate, &stream, CU_STREAM_NON_BLOCKING);

  // Each side starts from a poisoned result and must have written its last element.
  const auto sampler = [&](auto work) {
    return [&, work] {
      double last = -1;
      queue.copy(&last, a + count - 1, 1).wait();
      const double time = urchin::bench::seconds(work) / repeats;
      queue.copy(a + count - 1, &last, 1).wait();
      if (last != static_cast<double>(count - 1) + scalar * static_cast<double>((count - 1) % 1001))
        throw std::runtime_error("the triad gave a wrong result");
      return time;
    };
  };
  const auto inCuda = [&] {
    void *parameters[] = {&a, &b, &c, &scalar};
    for (size_t repeat = 0; repeat < repeats; ++repeat)
      CALL_DRIVER(cuLaunchKernel, triad, count / groupSize, 1, 1, groupSize, 1, 1, 0, stream, parameters,
                  nullptr);
    CALL_DRIVER(cuStreamSynchronize, stream);
  };
  const auto inSycl = [&] {
    for (size_t repeat = 0; repeat < repeats; ++repeat)
      queue.parallel_for(count, [=](size_t index) { a[index] = b[index] + scalar * c[index]; });
    queue.wait();
  };
  urchin::bench::printHeading("Against CUDA C++ on " +
                              queue.get_device().get_info<sycl::info::device::name>());
  urchin::bench::compare("SYCL triad over 3 x 1 GiB of doubles", sampler(inCuda), sampler(inSycl), 1 / 0.98);
  for (double *array : {a, b, c})
    sycl::free(array, queue);
}

} // namespace

int main() try {
  for (const sycl::device &device : sycl::device::get_devices())
    if (device.get_backend() == sycl::backend::ext_oneapi_cuda) {
      sycl::queue queue(device, sycl::property::queue::in_order());
      run(queue);
      return 0;
    }
  std::puts("The SYCL triad needs an NVIDIA GPU, and there is none.");
} catch (const std::exception &error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
