// Work-group and sub-group sizes that a kernel requires or hints at, as properties and as attributes.
#include "harness.hpp"

namespace {

// Each work-item counts itself, and the first records the shape of its work-group.
template <int Dimensions>
void recordShape(sycl::nd_item<Dimensions> item, int *out) {
  out[3 + item.get_global_linear_id()] += 1;
  if (item.get_global_linear_id() == 0)
    for (int i = 0; i < Dimensions; ++i)
      out[i] = item.get_local_range(i);
}

template <typename Property, int Dimensions>
struct ShapeProperty {
  int *out;
  void operator()(sycl::nd_item<Dimensions> item) const { recordShape(item, out); }
  auto get(experimental::properties_tag) const { return experimental::properties{Property{}}; }
};

template <size_t... Sizes>
using RequiredByProperty =
    ShapeProperty<experimental::work_group_size_key::value_t<Sizes...>, sizeof...(Sizes)>;
using HintedByProperty = ShapeProperty<experimental::work_group_size_hint_key::value_t<2, 4>, 2>;

struct RequiredByAttribute1 {
  int *out;
  [[sycl::reqd_work_group_size(8)]] void operator()(sycl::nd_item<1> item) const { recordShape(item, out); }
};

struct RequiredByAttribute2 {
  int *out;
  [[sycl::reqd_work_group_size(4, 8)]] void operator()(sycl::nd_item<2> item) const {
    recordShape(item, out);
  }
};

struct RequiredByAttribute3 {
  int *out;
  [[sycl::reqd_work_group_size(2, 4, 8)]] void operator()(sycl::nd_item<3> item) const {
    recordShape(item, out);
  }
};

struct HintedByAttribute {
  int *out;
  [[sycl::work_group_size_hint(2, 4)]] void operator()(sycl::nd_item<2> item) const {
    recordShape(item, out);
  }
};

template <typename Kernel, int Dimensions>
void checkRunsWith(sycl::queue &queue, sycl::range<Dimensions> local) {
  const sycl::range<Dimensions> global = local * 2;
  DeviceArray out(queue, 3 + global.size());
  queue.parallel_for(sycl::nd_range(global, local), Kernel{out.data()});
  std::vector<int> expected(3 + global.size(), 1);
  for (int i = 0; i < 3; ++i)
    expected[i] = i < Dimensions ? local[i] : 0;
  CHECK(out.read() == expected);
}

template <typename Kernel, int Dimensions>
void checkRefuses(sycl::queue &queue, sycl::range<Dimensions> local) {
  CHECK(errorOf([&] { checkRunsWith<Kernel>(queue, local); }) == sycl::errc::nd_range);
}

void recordSubGroupSize(sycl::nd_item<1> item, int *out) {
  out[item.get_global_id(0)] = item.get_sub_group().get_max_local_range()[0];
}

template <uint32_t Size>
struct SubGroupProperty {
  int *out;
  void operator()(sycl::nd_item<1> item) const { recordSubGroupSize(item, out); }
  auto get(experimental::properties_tag) const {
    return experimental::properties{experimental::sub_group_size<Size>};
  }
};

template <uint32_t Size>
struct SubGroupAttribute {
  int *out;
  [[sycl::reqd_sub_group_size(Size)]] void operator()(sycl::nd_item<1> item) const {
    recordSubGroupSize(item, out);
  }
};

// Returns whether the device lists `size`. If it does not, the launch must be refused.
template <typename Kernel>
bool checkSubGroupSize(sycl::queue &queue, int size) {
  const auto listed = queue.get_device().get_info<sycl::info::device::sub_group_sizes>();
  DeviceArray out(queue, 128);
  const auto launch = [&] { queue.parallel_for(sycl::nd_range<1>(128, 64), Kernel{out.data()}); };
  if (std::find(listed.begin(), listed.end(), size) == listed.end()) {
    CHECK(errorOf(launch) == sycl::errc::kernel_not_supported);
    return false;
  }
  launch();
  CHECK(out.read() == std::vector(128, size));
  return true;
}

template <template <uint32_t> typename Kernel, uint32_t... Sizes>
int countSubGroupSizes(sycl::queue &queue) {
  return (checkSubGroupSize<Kernel<Sizes>>(queue, Sizes) + ...);
}

} // namespace

CASE(work_group_size_property) {
  checkRunsWith<RequiredByProperty<8>>(queue, sycl::range(8));
  checkRunsWith<RequiredByProperty<4, 8>>(queue, sycl::range(4, 8));
  checkRunsWith<RequiredByProperty<2, 4, 8>>(queue, sycl::range(2, 4, 8));
}

CASE(work_group_size_attribute) {
  checkRunsWith<RequiredByAttribute1>(queue, sycl::range(8));
  checkRunsWith<RequiredByAttribute2>(queue, sycl::range(4, 8));
  checkRunsWith<RequiredByAttribute3>(queue, sycl::range(2, 4, 8));
}

// The only case that makes mistakes, and so the only one about which validation has something to say.
CASE(refuses_other_work_group_sizes) {
  checkRefuses<RequiredByProperty<8>>(queue, sycl::range(4));
  checkRefuses<RequiredByProperty<4, 8>>(queue, sycl::range(8, 4));
  checkRefuses<RequiredByProperty<2, 4, 8>>(queue, sycl::range(8, 4, 2));
  checkRefuses<RequiredByAttribute1>(queue, sycl::range(4));
  checkRefuses<RequiredByAttribute2>(queue, sycl::range(8, 4));
  checkRefuses<RequiredByAttribute3>(queue, sycl::range(8, 4, 2));
}

CASE(work_group_size_hint) {
  for (const sycl::range<2> local : {sycl::range(2, 4), sycl::range(3, 1)}) {
    checkRunsWith<HintedByProperty>(queue, local);
    checkRunsWith<HintedByAttribute>(queue, local);
  }
}

CASE(sub_group_size_property) { CHECK(countSubGroupSizes<SubGroupProperty, 4, 8, 16, 32, 64>(queue) > 0); }

CASE(sub_group_size_attribute) { CHECK(countSubGroupSizes<SubGroupAttribute, 4, 8, 16, 32, 64>(queue) > 0); }
