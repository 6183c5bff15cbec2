// Kernel bundles and specialization constants.
#include "harness.hpp"

struct Line {
  int offset;
  short slope;
};

constexpr sycl::specialization_id<int> scaleConstant(2);
constexpr sycl::specialization_id<Line> lineConstant(Line{1, 1});

struct Square {
  int *data;
  void operator()(sycl::id<1> i) const { data[i] *= data[i]; }
};

namespace {

using Executable = sycl::kernel_bundle<sycl::bundle_state::executable>;

void checkSquares(sycl::queue &queue, const Executable &bundle) {
  DeviceArray array(queue, sequence(4));
  queue.submit([&](sycl::handler &handler) {
    handler.use_kernel_bundle(bundle);
    handler.parallel_for<Square>(sycl::range(4), Square{array.data()});
  });
  CHECK(array.read() == std::vector{0, 1, 4, 9});
}

template <typename Specialize>
std::vector<int> specializedLine(sycl::queue &queue, Specialize specialize) {
  DeviceArray array(queue, 8);
  int *data = array.data();
  queue.submit([&](sycl::handler &handler) {
    specialize(handler);
    handler.parallel_for(sycl::range(8), [=](sycl::item<1> i, sycl::kernel_handler constants) {
      const Line line = constants.get_specialization_constant<lineConstant>();
      data[i] = constants.get_specialization_constant<scaleConstant>() * (line.offset + line.slope * i[0]);
    });
  });
  return array.read();
}

} // namespace

CASE(kernel_bundles) {
  const sycl::device device = queue.get_device();
  const Executable bundle =
      sycl::get_kernel_bundle<Square, sycl::bundle_state::executable>(queue.get_context(), {device});
  checkSquares(queue, bundle);

  const sycl::kernel kernel = bundle.get_kernel<Square>();
  const size_t limit = kernel.get_info<sycl::info::kernel_device_specific::work_group_size>(device);
  CHECK(limit >= 1 && limit <= device.get_info<sycl::info::device::max_work_group_size>());
  CHECK(kernel.get_context() == queue.get_context());
}

// A bundle for one device of a context, then one for all of them.
CASE(bundle_devices) {
  const sycl::context context(queue.get_device().get_platform());
  const std::vector<sycl::device> devices = context.get_devices();
  for (const std::vector<sycl::device> &chosen : {std::vector{devices.back()}, devices}) {
    const Executable bundle =
        sycl::get_kernel_bundle<Square, sycl::bundle_state::executable>(context, chosen);
    CHECK(bundle.get_devices() == chosen);
    for (const sycl::device &device : chosen) {
      sycl::queue other(context, device);
      checkSquares(other, bundle);
    }
  }
}

CASE(compile_and_link) {
  NEEDS(online_compiler);
  NEEDS(online_linker);
  const auto input =
      sycl::get_kernel_bundle<Square, sycl::bundle_state::input>(queue.get_context(), {queue.get_device()});
  checkSquares(queue, sycl::link(sycl::compile(input)));
}

CASE(specialization_constants) {
  const auto specialize = [](int scale) {
    return [scale](sycl::handler &handler) {
      if (scale != 0) {
        handler.set_specialization_constant<scaleConstant>(scale);
        handler.set_specialization_constant<lineConstant>(Line{10, 3});
      }
    };
  };
  CHECK(specializedLine(queue, specialize(0)) == sequence(8, 2, 2));
  CHECK(specializedLine(queue, specialize(5)) == sequence(8, 50, 15));
}
