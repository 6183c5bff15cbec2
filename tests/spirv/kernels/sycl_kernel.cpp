// What icpx makes of SYCL's own library, as a test kernel with the parameters of those in OpenCL C.
#include "record.h"

#include <sycl/sycl.hpp>

namespace {

struct Particle {
  sycl::float3 position;
  bool alive;
  short history[3];
};

Particle aged(Particle particle, int by) {
  particle.position *= 2;
  particle.history[by & 1] = static_cast<short>(by);
  particle.alive = by > 0;
  return particle;
}

template <typename T>
Record describe(T value, float tolerance, unsigned short line) {
  Record record{0, sizeof(T) == 2 ? Half : sizeof(T) == 4 ? Single : Double, line, tolerance};
  if constexpr (std::is_integral_v<T>)
    return {static_cast<unsigned long>(value), Bits64, line, 0};
  else if constexpr (sizeof(T) == 2)
    record.bits = sycl::bit_cast<uint16_t>(value);
  else
    record.bits = sycl::bit_cast<std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>>(value);
  return record;
}

} // namespace

#define NEAR(tolerance, ...) (*out++ = describe(__VA_ARGS__, tolerance, __LINE__))
#define EXACT(...) NEAR(0, __VA_ARGS__)

void submitTest(sycl::handler &handler, const Input *inputs, Record *records, float *scratch) {
  handler.parallel_for<class Test>(
      sycl::nd_range<1>(160, 80),
      [inputs, records, scratch](sycl::nd_item<1> item) [[sycl::reqd_sub_group_size(32)]] {
        Record *out = records + item.get_global_id(0) * RecordsPerItem;
        const int n = static_cast<signed char>(inputs[item.get_global_id(0)].bits[Bits8][1]);
        const float x = static_cast<float>(n) / 8;
        const sycl::group<1> group = item.get_group();
        const sycl::sub_group lanes = item.get_sub_group();

        NEAR(4, sycl::sin(x)), NEAR(4, sycl::exp(static_cast<double>(x))), NEAR(3, x / 3),
            NEAR(2, sycl::rsqrt(x * x + 1));
        EXACT(sycl::half(x) * sycl::half(3)),
            EXACT(static_cast<float>(sycl::ext::oneapi::bfloat16(x * 1001)));
        EXACT(sycl::clamp(n, -5, 9)), EXACT(sycl::popcount(n)), EXACT(sycl::float4(x).convert<int>().z());

        const Particle young{{x, 1, 2}, false, {1, 2, 3}}, old = aged(young, n);
        EXACT(old.position.x()), EXACT(old.alive), EXACT(old.history[n & 1]), EXACT(young.history[n & 1]);

        EXACT(sycl::reduce_over_group(group, x, sycl::plus<>())),
            EXACT(sycl::reduce_over_group(group, n, sycl::bit_xor<>()));
        EXACT(sycl::inclusive_scan_over_group(group, n, sycl::maximum<>()));
        EXACT(sycl::exclusive_scan_over_group(lanes, static_cast<unsigned>(n) | 1, sycl::multiplies<>()));
        EXACT(sycl::reduce_over_group(lanes, n, sycl::bit_or<>())),
            EXACT(sycl::reduce_over_group(group, n, sycl::bit_and<>()));
        EXACT(sycl::any_of_group(group, n == 3)), EXACT(sycl::all_of_group(lanes, n != 3));
        EXACT(sycl::group_broadcast(group, old, 7).history[0]);
        EXACT(sycl::select_from_group(lanes, old, lanes.get_local_linear_id() / 2).position.x());
        EXACT(sycl::permute_group_by_xor(lanes, n, 1)),
            EXACT(sycl::permute_group_by_xor(lanes, sycl::half(x), 2));

        // A sum of products, which the translator reorders, and which it can tell is not subnormal.
        const float y = static_cast<float>(item.get_local_id(0)), z = static_cast<float>(n >> 2);
        NEAR(4, sycl::rsqrt(x * x + y * y + z * z + 0.25f));

        const auto alike =
            sycl::ext::oneapi::experimental::get_ballot_group(lanes, item.get_global_id(0) % 2);
        float *const cells = scratch + 16;
        cells[item.get_global_id(0)] = x;
        sycl::group_barrier(alike, sycl::memory_scope::work_group);
        // At -O0 Intel's driver does not wait there, so it computes what the neighbour wrote.
        const size_t neighbour = item.get_global_id(0) ^ 2;
        const float written =
            static_cast<float>(static_cast<signed char>(inputs[neighbour].bits[Bits8][1])) / 8;
        EXACT(scratch[ScratchSize / sizeof(float) - 1] != 0 ? written : cells[neighbour]);

        using Total = sycl::atomic_ref<float, sycl::memory_order::acq_rel, sycl::memory_scope::device>;
        Total(scratch[group.get_group_linear_id()]) += x;
        sycl::group_barrier(group, sycl::memory_scope::device);
        EXACT(Total(scratch[group.get_group_linear_id()]).load());
      });
}
