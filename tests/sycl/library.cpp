// Parts of the device library and of oneAPI's extensions that ask much of a SPIR-V consumer.
#include "harness.hpp"

#include <sycl/ext/oneapi/experimental/alloca.hpp>

#include <cassert>
#include <cmath>
#include <complex>
#include <cstring>

namespace {

constexpr size_t libraryItems = 96, libraryGroup = 48;

// What `kernel` returns for each work-item. The group's last sub-group is partial where they hold 32.
template <typename Kernel>
std::vector<double> resultsOf(sycl::queue &queue, Kernel kernel) {
  std::vector<double> results(libraryItems);
  sycl::buffer buffer(results);
  queue.submit([&](sycl::handler &handler) {
    const sycl::accessor out(buffer, handler, sycl::write_only);
    handler.parallel_for(sycl::nd_range<1>(libraryItems, libraryGroup),
                         [=](sycl::nd_item<1> item) { out[item.get_global_id()] = kernel(item); });
  });
  return results;
}

// Runs a function of the work-item's number on the device and on the host.
template <typename Function>
bool agreesWithHost(sycl::queue &queue, Function function) {
  const auto results =
      resultsOf(queue, [=](sycl::nd_item<1> item) { return function(int(item.get_global_id(0))); });
  for (size_t i = 0; i < libraryItems; ++i)
    if (!(std::fabs(results[i] - function(int(i))) <= 1e-5 * std::fabs(results[i])))
      return false;
  return true;
}

constexpr sycl::specialization_id<int> scratchLength(4);

} // namespace

CASE(standard_library) {
  CHECK(agreesWithHost(queue, [](int i) {
    assert(i >= 0);
    return std::erf(i / 50.0) + std::tgamma(1 + i / 40.0f) + std::scalbn(1.5f, i % 4) + std::div(i, 7).rem;
  }));
  CHECK(agreesWithHost(queue, [](int i) {
    const std::complex<double> z(i / 10.0, 1);
    return std::abs(std::exp(z) / std::sqrt(z) * z);
  }));
  CHECK(agreesWithHost(queue, [](int i) {
    char from[100], to[100] = {};
    std::memset(from, i, sizeof from);
    std::memcpy(to + 1, from, i);
    return to[i] + to[i + 1] + std::memcmp(to + 1, from, i);
  }));
}

CASE(small_floats) {
  CHECK(agreesWithHost(queue, [](int i) {
    const sycl::ext::oneapi::bfloat16 coarse(float(i) * 1001);
    const sycl::marray<sycl::half, 3> halves(sycl::half(float(i)), sycl::half(2), sycl::half(0.5f));
    return float(coarse) + float((halves * halves)[0] + halves[1]);
  }));
}

CASE(group_memory) {
  const auto results = resultsOf(queue, [](sycl::nd_item<1> item) {
    const auto group = item.get_group();
    auto &row = *sycl::ext::oneapi::group_local_memory<int[libraryGroup]>(group);
    row[item.get_local_id(0)] += int(item.get_global_id(0));
    sycl::group_barrier(group);
    return sycl::joint_reduce(group, row, row + libraryGroup, sycl::plus<>());
  });
  CHECK(results.front() == 47 * 24 && results.back() == 47 * 24 + 48 * 48);
}

CASE(divergent_groups) {
  NEEDS(ext_oneapi_ballot_group);
  const auto results = resultsOf(queue, [](sycl::nd_item<1> item) {
    const sycl::sub_group lanes = item.get_sub_group();
    const bool odd = lanes.get_local_linear_id() % 2;
    const auto alike = experimental::get_ballot_group(lanes, odd);
    unsigned total = 0;
    if (odd)
      total = sycl::reduce_over_group(alike, 3u, sycl::plus<>());
    else
      total = 3 * (sycl::exclusive_scan_over_group(alike, 1u, sycl::plus<>()) + 1) + 1000;
    return total - 3 * (odd ? lanes.get_local_linear_range() / 2 : lanes.get_local_linear_id() / 2 + 1);
  });
  for (size_t i = 0; i < libraryItems; ++i)
    CHECK(results[i] == (i % 2 ? 0 : 1000));
}

CASE(barrier_for_part_of_a_sub_group) {
  NEEDS(ext_oneapi_ballot_group);
  int *const cells = sycl::malloc_device<int>(libraryItems, queue);
  const auto results = resultsOf(queue, [=](sycl::nd_item<1> item) {
    const size_t own = item.get_global_id(0);
    const auto alike = experimental::get_ballot_group(item.get_sub_group(), own % 2);
    cells[own] = 0;
    for (size_t round = 0; round < own; ++round)
      cells[own] += 2;
    sycl::group_barrier(alike, sycl::memory_scope::device);
    return cells[own ^ 2];
  });
  sycl::free(cells, queue);
  for (size_t i = 0; i < libraryItems; ++i)
    CHECK(results[i] == 2 * (i ^ 2));
}

CASE(private_alloca) {
  NEEDS(ext_oneapi_private_alloca);
  sycl::buffer<int> result(1);
  queue.submit([&](sycl::handler &handler) {
    const sycl::accessor out(result, handler, sycl::write_only);
    handler.set_specialization_constant<scratchLength>(50);
    handler.single_task([=](sycl::kernel_handler constants) {
      const int length = constants.get_specialization_constant<scratchLength>();
      auto cells = experimental::private_alloca<int, scratchLength, sycl::access::decorated::no>(constants);
      for (int i = 0; i < length; ++i)
        cells[i] = i ? cells[i / 2] + 1 : 0;
      out[0] = cells[length - 1];
    });
  });
  CHECK(result.get_host_access()[0] == 6);
}

// CUDA's grids have at most 65,535 blocks along y.
CASE(tall_range) {
  constexpr size_t rows = 70001;
  std::vector<int> values(2 * rows);
  {
    sycl::buffer buffer(values);
    queue.submit([&](sycl::handler &handler) {
      const sycl::accessor out(buffer, handler, sycl::write_only);
      handler.parallel_for(sycl::nd_range<2>({rows, 2}, {1, 2}), [=](sycl::nd_item<2> item) {
        out[item.get_global_linear_id()] = int(2 * item.get_group(0) + item.get_local_id(1));
      });
    });
  }
  CHECK(values == sequence(2 * rows));
}
