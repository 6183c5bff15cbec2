// Device globals, held in USM or in the device image.
#include "harness.hpp"

experimental::device_global<int[4]> usmGlobal;
experimental::device_global<int[4], decltype(experimental::properties(experimental::device_image_scope))>
    imageGlobal;

namespace {

template <auto &Global>
void checkGlobal(sycl::queue &queue) {
  std::vector<int> values = sequence(4, 1);
  queue.copy(values.data(), Global).wait();
  queue.parallel_for(4, [](sycl::id<1> i) { Global[i] *= 10; }).wait();
  queue.copy(values.data(), Global, 1, 2).wait();
  queue.copy(Global, values.data()).wait();
  CHECK(values == std::vector{10, 20, 1, 40});
}

} // namespace

// SYCL initialises the globals of a source file before any of its kernels, even one that uses none.
CASE(unused_device_global) {
  DeviceArray array(queue, 4);
  int *data = array.data();
  queue.parallel_for(4, [=](sycl::id<1> i) { data[i] = i; });
  CHECK(array.read() == sequence(4));
}

CASE(device_global) { checkGlobal<usmGlobal>(queue); }

CASE(image_scope_device_global) { checkGlobal<imageGlobal>(queue); }
