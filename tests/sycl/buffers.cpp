// Buffers, sub-buffers and accessors.
#include "harness.hpp"

namespace {

void addTo(sycl::queue &queue, sycl::buffer<int> &buffer, int amount) {
  queue.submit([&](sycl::handler &handler) {
    sycl::accessor data(buffer, handler);
    handler.parallel_for(buffer.get_range(), [=](sycl::id<1> i) { data[i] += amount; });
  });
}

std::vector<int> contents(sycl::buffer<int> &buffer) {
  const sycl::host_accessor data(buffer, sycl::read_only);
  return {data.begin(), data.end()};
}

} // namespace

CASE(buffers) {
  std::vector<int> values = sequence(500);
  {
    sycl::buffer buffer(values);
    addTo(queue, buffer, 1);
    CHECK(contents(buffer) == sequence(500, 1));
    addTo(queue, buffer, 10);
  }
  CHECK(values == sequence(500, 11));
}

CASE(sub_buffers) {
  const size_t start = queue.get_device().get_info<sycl::info::device::mem_base_addr_align>() / 8;
  std::vector<int> expected = sequence(3 * start);
  sycl::buffer<int> whole(expected.begin(), expected.end());
  sycl::buffer<int> middle(whole, start, start);
  addTo(queue, whole, 1);
  addTo(queue, middle, 100);
  for (size_t i = 0; i < expected.size(); ++i)
    expected[i] += i / start == 1 ? 101 : 1;
  CHECK(contents(whole) == expected);
}

CASE(buffer_rectangles) {
  std::vector<int> grid = sequence(12);
  std::vector<int> corner(4);
  {
    sycl::buffer<int, 2> buffer(grid.data(), {3, 4});
    queue.submit([&](sycl::handler &handler) {
      handler.copy(sycl::accessor(buffer, handler, sycl::range(2, 2), sycl::id(1, 2), sycl::read_only),
                   corner.data());
    });
    queue.submit([&](sycl::handler &handler) {
      handler.copy(corner.data(), sycl::accessor(buffer, handler, sycl::range(2, 2), sycl::write_only));
    });
  }
  CHECK(grid == std::vector{6, 7, 2, 3, 10, 11, 6, 7, 8, 9, 10, 11});
}

// Uses all devices of the platform, one after another.
CASE(buffer_migration) {
  const sycl::context context(queue.get_device().get_platform());
  sycl::buffer<int> buffer(256);
  queue.submit([&](sycl::handler &handler) { handler.fill(sycl::accessor(buffer, handler), 5); });
  int expected = 5;
  for (const sycl::device &device : context.get_devices()) {
    sycl::queue other(context, device);
    addTo(other, buffer, 1);
    ++expected;
  }
  CHECK(contents(buffer) == std::vector(256, expected));
}

// The buffer is released during exit, which the program's status must survive.
CASE(static_buffer) {
  static sycl::buffer<int> buffer(16);
  queue.submit([&](sycl::handler &handler) { handler.fill(sycl::accessor(buffer, handler), 1); });
  addTo(queue, buffer, 2);
  CHECK(contents(buffer) == std::vector(16, 3));
}
