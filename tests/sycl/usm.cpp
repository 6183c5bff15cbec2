// Device, host and shared USM, and the memory queries of a device.
#include "harness.hpp"

namespace {

void checkHostVisibleUsm(sycl::queue &queue, sycl::usm::alloc kind) {
  int *data = sycl::aligned_alloc<int>(128, 100, queue, kind);
  CHECK(data && reinterpret_cast<uintptr_t>(data) % 128 == 0);
  CHECK(sycl::get_pointer_type(data + 99, queue.get_context()) == kind);
  std::iota(data, data + 100, 0);
  queue.parallel_for(100, queue.prefetch(data, 400), [=](sycl::id<1> i) { data[i] *= 2; }).wait();
  CHECK(std::vector(data, data + 100) == sequence(100, 0, 2));
  sycl::free(data, queue);
}

// An aspect must be present exactly when its query answers.
template <typename Query>
void checkOptionalQuery(const sycl::device &device, sycl::aspect aspect, uint32_t least, uint32_t most) {
  uint32_t value = 0;
  const bool answers = !errorOf([&] { value = device.get_info<Query>(); });
  CHECK(answers == device.has(aspect));
  CHECK(!answers || (value >= least && value <= most));
}

} // namespace

CASE(device_usm) {
  NEEDS(usm_device_allocations);
  DeviceArray array(queue, sequence(1000));
  int *data = array.data();
  queue.parallel_for(1000, [=](sycl::id<1> i) { data[i] = data[i] * 3 + 1; });
  CHECK(array.read() == sequence(1000, 1, 3));

  const sycl::context context = queue.get_context();
  CHECK(sycl::get_pointer_type(data, context) == sycl::usm::alloc::device);
  CHECK(sycl::get_pointer_type(data + 999, context) == sycl::usm::alloc::device);
  CHECK(sycl::get_pointer_device(data, context) == queue.get_device());
  CHECK(sycl::get_pointer_type(&context, context) == sycl::usm::alloc::unknown);
}

CASE(host_usm) {
  NEEDS(usm_host_allocations);
  checkHostVisibleUsm(queue, sycl::usm::alloc::host);
}

CASE(shared_usm) {
  NEEDS(usm_shared_allocations);
  checkHostVisibleUsm(queue, sycl::usm::alloc::shared);
}

CASE(usm_fill) {
  DeviceArray array(queue, 8);
  queue.fill(array.data() + 1, std::array{7, 8, 9}, 2);
  CHECK(array.read() == std::vector{0, 7, 8, 9, 7, 8, 9, 0});
  queue.memset(array.data() + 2, 0xff, 8);
  CHECK(array.read() == std::vector{0, 7, -1, -1, 7, 8, 9, 0});
}

CASE(usm_2d) {
  DeviceArray source(queue, sequence(6, 1));
  DeviceArray target(queue, 8);
  queue.ext_oneapi_copy2d(source.data(), 3, target.data() + 1, 4, 2, 2);
  CHECK(target.read() == std::vector{0, 1, 2, 0, 0, 4, 5, 0});
  queue.ext_oneapi_fill2d(target.data() + 2, 4, 9, 2, 2);
  CHECK(target.read() == std::vector{0, 1, 9, 9, 0, 4, 9, 9});
}

// Intel's header forbids these calls, and SYCL passes them on.
CASE(empty_hints_and_a_short_last_row) {
  DeviceArray source(queue, sequence(5, 1));
  DeviceArray target(queue, 6);
  const sycl::event hinted = queue.mem_advise(source.data(), 0, 0, queue.prefetch(source.data(), 0));
  queue.ext_oneapi_copy2d(source.data(), 3, target.data(), 4, 2, 2, hinted);
  CHECK(target.read() == std::vector{1, 2, 0, 0, 4, 5});
}

CASE(memory_clock_and_bus_width) {
  namespace info = sycl::ext::intel::info::device;
  const sycl::device device = queue.get_device();
  checkOptionalQuery<info::memory_clock_rate>(device, sycl::aspect::ext_intel_memory_clock_rate, 100, 30000);
  checkOptionalQuery<info::memory_bus_width>(device, sycl::aspect::ext_intel_memory_bus_width, 8, 16384);
}
