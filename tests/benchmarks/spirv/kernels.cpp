// Five SYCL kernels, timed on the device. icpx compiles this file twice, for spir64 and for NVIDIA, and
// kernel_speed.cpp runs both programs. Each line of input names a kernel; the answer is seconds per launch.
#include <sycl/sycl.hpp>

#include <cmath>
#include <functional>
#include <iostream>
#include <map>
#include <string>

namespace {

constexpr size_t elements = size_t{1} << 26;
constexpr size_t matrixSide = 2048, tile = 16, gridSide = 8192, bodies = 65536, itemsPerGroup = 256;

struct Arrays {
  float *a, *b, *out;
};

sycl::event triad(sycl::queue &queue, Arrays arrays) {
  return queue.parallel_for<class Triad>(sycl::nd_range<1>(elements, itemsPerGroup),
                                         [=](sycl::nd_item<1> item) {
                                           const size_t i = item.get_global_id(0);
                                           arrays.out[i] = arrays.a[i] + 3.0f * arrays.b[i];
                                         });
}

sycl::event reduction(sycl::queue &queue, Arrays arrays) {
  const sycl::nd_range<1> range(elements / 16, itemsPerGroup);
  return queue.parallel_for<class Reduction>(range, [=](sycl::nd_item<1> item) {
    float sum = 0;
    for (size_t i = item.get_global_id(0); i < elements; i += item.get_global_range(0))
      sum += arrays.a[i];
    sum = sycl::reduce_over_group(item.get_group(), sum, sycl::plus<float>());
    if (item.get_local_id(0) == 0)
      sycl::atomic_ref<float, sycl::memory_order::relaxed, sycl::memory_scope::device>(
          arrays.out[item.get_group(0) % 1024]) += sum;
  });
}

sycl::event matrixProduct(sycl::queue &queue, Arrays arrays) {
  return queue.submit([=](sycl::handler &handler) {
    const sycl::local_accessor<float, 1> left(tile * tile, handler), right(tile * tile, handler);
    const sycl::nd_range<2> range({matrixSide, matrixSide}, {tile, tile});
    handler.parallel_for<class MatrixProduct>(range, [=](sycl::nd_item<2> item) {
      const size_t row = item.get_global_id(0), column = item.get_global_id(1);
      const size_t y = item.get_local_id(0), x = item.get_local_id(1);
      float sum = 0;
      for (size_t start = 0; start < matrixSide; start += tile) {
        left[y * tile + x] = arrays.a[row * matrixSide + start + x];
        right[y * tile + x] = arrays.b[(start + y) * matrixSide + column];
        sycl::group_barrier(item.get_group());
        for (size_t k = 0; k < tile; ++k)
          sum += left[y * tile + k] * right[k * tile + x];
        sycl::group_barrier(item.get_group());
      }
      arrays.out[row * matrixSide + column] = sum;
    });
  });
}

sycl::event stencil(sycl::queue &queue, Arrays arrays) {
  const sycl::nd_range<2> range({gridSide, gridSide}, {4, 64});
  return queue.parallel_for<class Stencil>(range, [=](sycl::nd_item<2> item) {
    const size_t y = item.get_global_id(0), x = item.get_global_id(1), i = y * gridSide + x;
    const float *in = arrays.a;
    if (x > 0 && y > 0 && x < gridSide - 1 && y < gridSide - 1)
      arrays.out[i] = 0.5f * in[i] + 0.125f * (in[i - 1] + in[i + 1] + in[i - gridSide] + in[i + gridSide]);
  });
}

sycl::event nBody(sycl::queue &queue, Arrays arrays) {
  const auto *positions = reinterpret_cast<const sycl::float4 *>(arrays.a);
  auto *forces = reinterpret_cast<sycl::float4 *>(arrays.out);
  return queue.parallel_for<class NBody>(
      sycl::nd_range<1>(bodies, itemsPerGroup), [=](sycl::nd_item<1> item) {
        const sycl::float4 self = positions[item.get_global_id(0)];
        float x = 0, y = 0, z = 0;
        for (size_t j = 0; j < bodies; ++j) {
          const sycl::float4 other = positions[j];
          const float dx = other.x() - self.x(), dy = other.y() - self.y(), dz = other.z() - self.z();
          const float inverse = sycl::rsqrt(dx * dx + dy * dy + dz * dz + 0.01f);
          const float pull = other.w() * inverse * inverse * inverse;
          x += dx * pull;
          y += dy * pull;
          z += dz * pull;
        }
        forces[item.get_global_id(0)] = {x, y, z, 0};
      });
}

// A sum of part of the output, by which the two programs' results are compared.
double checksum(sycl::queue &queue, const float *out) {
  std::vector<float> values(4 * bodies);
  queue.copy(out, values.data(), values.size()).wait();
  double sum = 0;
  for (const float value : values)
    sum += std::fabs(value);
  return sum;
}

} // namespace

int main() {
  sycl::queue queue(sycl::gpu_selector_v,
                    {sycl::property::queue::in_order(), sycl::property::queue::enable_profiling()});
  const auto allocate = [&] { return sycl::malloc_device<float>(elements, queue); };
  const Arrays arrays{allocate(), allocate(), allocate()};
  queue.parallel_for<class Inputs>(elements, [=](size_t i) {
    arrays.a[i] = static_cast<float>(i * 7919 % 1021) / 1024;
    arrays.b[i] = static_cast<float>(i * 104729 % 509) / 512;
  });

  const std::map<std::string, sycl::event (*)(sycl::queue &, Arrays)> kernels = {
      {"triad", triad},
      {"reduction", reduction},
      {"matrix-product", matrixProduct},
      {"stencil", stencil},
      {"n-body", nBody}};
  for (std::string name; std::cin >> name;) {
    constexpr int launches = 10;
    const auto launch = kernels.at(name);
    queue.fill(arrays.out, 0.0f, 4 * bodies);
    // The first launch keeps the GPU busy while the timed ones are submitted.
    const sycl::event before = launch(queue, arrays);
    sycl::event last;
    for (int count = 0; count < launches; ++count)
      last = launch(queue, arrays);
    using End = sycl::info::event_profiling::command_end;
    const double nanoseconds = last.get_profiling_info<End>() - before.get_profiling_info<End>();
    std::cout << nanoseconds * 1e-9 / launches << ' ' << checksum(queue, arrays.out) << std::endl;
  }
}
