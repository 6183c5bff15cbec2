// What kernels can do: ranges, local memory, reductions, math and streams.
#include "harness.hpp"

#include <unistd.h>

#include <cmath>
#include <cstdio>

namespace {

template <typename Work>
std::string standardOutputOf(Work work) {
  std::FILE *file = std::tmpfile();
  const int saved = dup(STDOUT_FILENO);
  dup2(fileno(file), STDOUT_FILENO);
  const std::error_code error = errorOf(work);
  std::fflush(stdout);
  dup2(saved, STDOUT_FILENO);
  close(saved);

  std::string text(256, '\0');
  std::rewind(file);
  text.resize(std::fread(text.data(), 1, text.size(), file));
  std::fclose(file);
  CHECK(!error);
  return text;
}

} // namespace

CASE(ranges) {
  DeviceArray array(queue, 3 * 5 * 7);
  int *data = array.data();
  const auto number = [=](sycl::item<3> item) {
    data[item.get_linear_id()] += (item[0] * 5 + item[1]) * 7 + item[2];
  };
  queue.parallel_for(sycl::range(3, 5, 7), number).wait();
  queue.parallel_for(sycl::range(3, 0, 7), number).wait();
  CHECK(array.read() == sequence(3 * 5 * 7));
}

// It is over the limit that PoCL states, but every driver passes it on.
CASE(large_argument) {
  std::array<int, 500> table;
  std::iota(table.begin(), table.end(), 3);
  DeviceArray array(queue, table.size());
  int *data = array.data();
  queue.parallel_for(table.size(), [=](sycl::id<1> i) { data[i] = table[i]; });
  CHECK(array.read() == sequence(table.size(), 3));
}

CASE(hierarchical_parallelism) {
  DeviceArray array(queue, 4 * 16);
  int *data = array.data();
  queue.submit([&](sycl::handler &handler) {
    handler.parallel_for_work_group(sycl::range(4), sycl::range(16), [=](sycl::group<1> group) {
      int reversed[16];
      const size_t first = group.get_group_id(0) * 16;
      group.parallel_for_work_item([&](sycl::h_item<1> item) {
        reversed[15 - item.get_local_id(0)] = int(first + 15 - item.get_local_id(0));
      });
      group.parallel_for_work_item(
          [&](sycl::h_item<1> item) { data[item.get_global_id(0)] = reversed[item.get_local_id(0)]; });
    });
  });
  CHECK(array.read() == sequence(4 * 16));
}

CASE(local_memory) {
  DeviceArray array(queue, sequence(128));
  int *data = array.data();
  queue.submit([&](sycl::handler &handler) {
    sycl::local_accessor<char> flags(3, handler);
    sycl::local_accessor<int> tile(32, handler);
    handler.parallel_for(sycl::nd_range<1>(128, 32), [=](sycl::nd_item<1> item) {
      const size_t local = item.get_local_id(0);
      tile[local] = data[item.get_global_id(0)];
      if (local < 3)
        flags[local] = 1;
      sycl::group_barrier(item.get_group());
      data[item.get_global_id(0)] = tile[31 - local] * flags[local % 3];
    });
  });
  const std::vector<int> reversed = array.read();
  for (int i = 0; i < 128; ++i)
    CHECK(reversed[i] == i / 32 * 32 + 31 - i % 32);
}

CASE(reductions) {
  DeviceArray results(queue, 2);
  const auto sum = sycl::reduction(results.data(), sycl::plus<>());
  const auto largest = sycl::reduction(results.data() + 1, sycl::maximum<>());
  queue.parallel_for(sycl::nd_range<1>(1024, 64), sum, largest,
                     [](sycl::nd_item<1> item, auto &total, auto &most) {
                       const int value = item.get_global_id(0);
                       total += value;
                       most.combine(value * 7 % 1000);
                     });
  CHECK(results.read() == std::vector{1023 * 1024 / 2, 999});
}

CASE(atomics) {
  DeviceArray counters(queue, 4);
  int *data = counters.data();
  queue.parallel_for(1000, [=](sycl::id<1> i) {
    sycl::atomic_ref<int, sycl::memory_order::relaxed, sycl::memory_scope::device>(data[i % 4]) += 1;
  });
  CHECK(counters.read() == std::vector(4, 250));
}

CASE(math) {
  DeviceArray array(queue, sequence(64));
  int *data = array.data();
  queue.parallel_for(64, [=](sycl::id<1> i) {
    const float x = data[i];
    data[i] = sycl::round(sycl::sqrt(x * x) + 10 * (std::sin(x) * std::sin(x) + sycl::cos(x) * sycl::cos(x)));
  });
  CHECK(array.read() == sequence(64, 10));
}

CASE(streams) {
  const std::string text = standardOutputOf([&] {
    queue.submit([](sycl::handler &handler) {
      sycl::stream out(256, 64, handler);
      handler.single_task([=] { out << "the answer is " << 42 << sycl::endl; });
    });
    queue.wait_and_throw();
  });
  CHECK(text == "the answer is 42\n");
}
