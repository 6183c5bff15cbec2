#include "backends/common/work_group.hpp"
#include "tests/common/support.hpp"

namespace urchin::test {
namespace {

using Sizes = std::vector<size_t>;

NdRange resolveOnGpu(const Sizes &global, const Sizes &local, const KernelDemands &demands = {},
                     const Sizes &offset = {}) {
  return resolveRange(offset, global, local, demands, {{1024, 1024, 64}, 1024});
}

TEST(WorkGroup, AChosenSizeIsOneThatTheCheckAccepts) {
  Random random;
  for (int round = 0; round < 3000; ++round) {
    Sizes global(random.between(1, 3));
    for (size_t &extent : global)
      extent = random.between(1, 40) << random.between(0, 8);
    const KernelDemands demands{
        .maxSize = {random.between(0, 64), random.between(0, 8), random.between(0, 8)},
        .maxLinearSize = random.between(0, 300)};
    const Size3 local = resolveOnGpu(global, {}, demands).local;
    ASSERT_EQ(resolveOnGpu(global, {local.begin(), local.begin() + global.size()}, demands).local, local);
  }
}

TEST(WorkGroup, ChoosesTheLargestDivisors) {
  EXPECT_EQ(resolveOnGpu({3000}, {}).local, (Size3{1000, 1, 1}));
  EXPECT_EQ(resolveOnGpu({1031}, {}).local, (Size3{1, 1, 1}));
  EXPECT_EQ(resolveOnGpu({2, 2, 512}, {}).local, (Size3{2, 2, 64}));
}

TEST(WorkGroup, ARequiredSizeAppliesAndRefusesOthers) {
  const KernelDemands demands{.requiredSize = {8, 4, 2}};
  EXPECT_EQ(resolveOnGpu({16, 16, 16}, {}, demands).groups(), (Size3{2, 4, 8}));
  EXPECT_FAILS(INVALID_WORK_GROUP_SIZE, resolveOnGpu({16, 16, 16}, {2, 4, 8}, demands));
  EXPECT_REASON_HAS("8 x 4 x 2");
  EXPECT_FAILS(INVALID_WORK_GROUP_SIZE, resolveOnGpu({16, 16}, {}, demands));
}

TEST(WorkGroup, RefusesImpossibleLaunches) {
  EXPECT_FAILS(INVALID_WORK_GROUP_SIZE, resolveOnGpu({10}, {3}));
  EXPECT_FAILS(INVALID_WORK_GROUP_SIZE, resolveOnGpu({10}, {0}));
  EXPECT_FAILS(INVALID_WORK_GROUP_SIZE, resolveOnGpu({1, 1, 128}, {1, 1, 128}));
  EXPECT_FAILS(INVALID_WORK_GROUP_SIZE, resolveOnGpu({64, 64}, {64, 32}));
  EXPECT_FAILS(INVALID_WORK_GROUP_SIZE, resolveOnGpu({64}, {64}, {.maxLinearSize = 32}));
  EXPECT_FAILS(INVALID_WORK_DIMENSION, resolveOnGpu({1, 1, 1, 1}, {}));
  EXPECT_FAILS(INVALID_VALUE, resolveOnGpu({2}, {}, {}, {SIZE_MAX}));
}

TEST(WorkGroup, AZeroInAnyDimensionMakesTheRangeEmpty) {
  EXPECT_TRUE(resolveOnGpu({4, 4, 0}, {0, 0, 0}).empty());
}

} // namespace
} // namespace urchin::test
