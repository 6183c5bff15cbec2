// A large module, such as templates make. It is built but never run.
#include <sycl/sycl.hpp>

#include <utility>

template <size_t variant>
void submitVariant(sycl::handler &handler, const float *in, float *out, size_t size) {
  handler.parallel_for(sycl::nd_range<1>(size, 64), [=](sycl::nd_item<1> item) {
    float sum = 0;
    for (size_t i = item.get_global_id(0); i < size; i += item.get_global_range(0))
      sum += sycl::exp(in[i] * variant) / (in[(i + variant) % size] + 1);
    out[item.get_group(0)] = sycl::reduce_over_group(item.get_group(), sum, sycl::plus<>());
  });
}

void submitVariants(sycl::handler &handler, const float *in, float *out, size_t size) {
  [&]<size_t... variants>(std::index_sequence<variants...>) {
    (submitVariant<variants>(handler, in, out, size), ...);
  }(std::make_index_sequence<128>());
}
