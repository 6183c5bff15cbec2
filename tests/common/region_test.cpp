#include "backends/common/region.hpp"
#include "tests/common/support.hpp"

namespace urchin::test {
namespace {

Region randomBox(Random &random, ur_rect_region_t extent) {
  const size_t row = extent.width + (random.oneIn(2) ? 0 : random.between(1, 5));
  const size_t slice = row * extent.height + (random.oneIn(2) ? 0 : random.between(1, 9));
  const ur_rect_offset_t origin{random.between(0, 3), random.between(0, 2), random.between(0, 2)};
  const Region region = Region::box(origin, extent, row, slice);
  EXPECT_EQ(region.offset, origin.x + origin.y * row + origin.z * slice);
  return region;
}

TEST(Region, ACopyMovesExactlyTheBoxHoweverItIsMerged) {
  Random random;
  for (int round = 0; round < 3000; ++round) {
    const ur_rect_region_t extent{random.between(1, 6), random.between(1, 4), random.between(1, 3)};
    const Region to = randomBox(random, extent), from = randomBox(random, extent);
    const Bytes source = random.bytes(from.end());
    Bytes whole = random.bytes(to.end()), sliced = whole, expected = whole;
    for (size_t z = 0; z < extent.depth; ++z)
      for (size_t y = 0; y < extent.height; ++y)
        for (size_t x = 0; x < extent.width; ++x)
          expected.at(to.offset + z * to.pitch.slice + y * to.pitch.row + x) =
              source.at(from.offset + z * from.pitch.slice + y * from.pitch.row + x);

    Copy::between(whole.data(), to, source.data(), from).runOnHost();
    const Copy copy = Copy::between(sliced.data(), to, source.data(), from);
    for (size_t z = 0; z < copy.extent.depth; ++z)
      copy.slice(z).runOnHost();
    ASSERT_EQ(whole, expected) << "round " << round;
    ASSERT_EQ(sliced, expected) << "round " << round;
    // Drivers refuse a pitch below the width.
    ASSERT_GE(std::min(copy.toPitch.row, copy.fromPitch.row), copy.extent.width);
  }
}

TEST(Region, TightBoxesBecomeOneLinearCopy) {
  Bytes memory(60);
  const Region tight = Region::box({}, {5, 4, 3}, 0, 0);
  const Copy copy = Copy::between(memory.data(), tight, memory.data(), tight);
  EXPECT_TRUE(copy.isLinear());
  EXPECT_EQ(copy.extent.width, 60U);
}

TEST(Region, TheLastRowNeedsNoPadding) {
  const Region region = Region::rows(10, 4, 3);
  EXPECT_EQ(region.end(), 24U);
  region.requireWithin(24);
  EXPECT_FAILS(INVALID_SIZE, region.requireWithin(23));
}

TEST(Region, RefusesOverflowAndOverlap) {
  EXPECT_FAILS(INVALID_SIZE, Region::linear(SIZE_MAX - 63, 128));
  EXPECT_FAILS(INVALID_SIZE, Region::box({0, SIZE_MAX / 4, 0}, {8, 1, 1}, 8, 0));
  EXPECT_FAILS(INVALID_SIZE, Region::box({}, {8, 2, SIZE_MAX / 8}, 0, 0));
  EXPECT_FAILS(INVALID_SIZE, Region::box({}, {8, 2, 2}, 7, 0));
  EXPECT_REASON_HAS("row pitch 7");
  EXPECT_FAILS(INVALID_SIZE, Region::box({}, {8, 2, 2}, 8, 15));
  EXPECT_FAILS(INVALID_SIZE, Region::box({}, {8, 0, 1}, 0, 0));
}

} // namespace
} // namespace urchin::test
