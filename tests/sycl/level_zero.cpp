// SYCL cases for what only Level Zero has: tiles, and interop in its own terms.
#include "harness.hpp"

#include <level_zero/ze_api.h>
#include <sycl/ext/oneapi/backend/level_zero.hpp>

namespace {

constexpr sycl::backend ze = sycl::backend::ext_oneapi_level_zero;
constexpr auto keep = sycl::ext::oneapi::level_zero::ownership::keep;

void checkRuns(sycl::queue &queue) {
  DeviceArray array(queue, 64);
  int *data = array.data();
  queue.parallel_for(64, [=](sycl::id<1> i) { data[i] = 64 - i; });
  CHECK(array.read() == sequence(64, 64, -1));
}

} // namespace

CASE(tiles) {
  const sycl::device root = queue.get_device().get_platform().get_devices().front();
  const auto parts = root.create_sub_devices<sycl::info::partition_property::partition_by_affinity_domain>(
      sycl::info::partition_affinity_domain::next_partitionable);
  CHECK(parts.size() == 2);
  for (const sycl::context &context : {sycl::context(parts), sycl::context(root)})
    for (const sycl::device &part : parts) {
      CHECK(part.get_info<sycl::info::device::parent_device>() == root);
      CHECK(sycl::make_device<ze>(sycl::get_native<ze>(part)) == part);
      sycl::queue partQueue(context, part);
      checkRuns(partQueue);
    }
}

CASE(native_context_and_queue) {
  const sycl::device device = queue.get_device();
  CHECK(sycl::make_platform<ze>(sycl::get_native<ze>(device.get_platform())) == device.get_platform());
  const sycl::context context =
      sycl::make_context<ze>({sycl::get_native<ze>(queue.get_context()), {device}, keep});
  const auto list = sycl::get_native<ze>(queue);
  CHECK(std::holds_alternative<ze_command_list_handle_t>(list));
  sycl::queue wrapper =
      sycl::make_queue<ze>({list, device, keep, {sycl::property::queue::in_order()}}, context);
  checkRuns(wrapper);
}

CASE(native_command_on_a_buffer) {
  std::vector<int> values = sequence(8);
  // interop_handle::get_native_queue does not compile for this backend.
  const auto list = std::get<ze_command_list_handle_t>(sycl::get_native<ze>(queue));
  {
    sycl::buffer<int> buffer(values);
    queue.submit([&](sycl::handler &handler) {
      const sycl::accessor data(buffer, handler, sycl::read_write);
      handler.ext_codeplay_enqueue_native_command([=](sycl::interop_handle interop) {
        auto *memory = static_cast<int *>(interop.get_native_mem<ze>(data));
        zeCommandListAppendMemoryCopy(list, memory, memory + 4, 4 * sizeof(int), nullptr, 0, nullptr);
      });
    });
  }
  CHECK(values == std::vector{4, 5, 6, 7, 4, 5, 6, 7});
}
