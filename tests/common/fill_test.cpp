#include "backends/common/fill.hpp"
#include "tests/common/support.hpp"

namespace urchin::test {
namespace {

void expectPlanFills(Random &random, size_t patternSize, size_t width, size_t height, size_t pitch) {
  constexpr size_t margin = 3;
  const Bytes pattern = random.bytes(patternSize);
  Bytes memory(2 * margin + height * pitch, std::byte{0x5a}), expected = memory;
  for (size_t at = 0; at < width * height; ++at)
    expected[margin + at / width * pitch + at % width] = pattern[at % patternSize];

  const FillPlan plan(Fill::rows(&memory[margin], pitch, pattern.data(), patternSize, width, height));
  for (const Copy &copy : plan.copies) {
    ASSERT_EQ(copy.extent.depth, 1U);
    ASSERT_EQ(plan.readsSeed(copy), copy.from != &memory[margin]);
    copy.runOnHost();
  }
  ASSERT_TRUE(memory == expected) << "pattern " << patternSize << ", " << width << " x " << height
                                  << ", pitch " << pitch;
}

TEST(Fill, APlanGivesTheExactBytes) {
  Random random;
  for (int round = 0; round < 1500; ++round) {
    const size_t width = random.oneIn(30) ? random.between(4000, 14000) : random.between(1, 70);
    const size_t height = random.between(1, 9);
    size_t patternSize = random.between(1, 260);
    while (width * height % patternSize != 0)
      --patternSize;
    ASSERT_NO_FATAL_FAILURE(
        expectPlanFills(random, patternSize, width, height, width + random.between(0, 3)));
  }
  expectPlanFills(random, 5001, 15003, 1, 15003);
}

TEST(Fill, APlanForAGigabyteIsShort) {
  const char pattern[] = {1, 2, 3};
  EXPECT_LE(FillPlan(Fill::linear(fakeHandle<void *>(256), pattern, 3, size_t{3} << 29)).copies.size(), 20U);
}

TEST(Fill, ARepetitivePatternShrinksToWhatADriverTakes) {
  const uint16_t pattern[] = {0x0102, 0x0102, 0x0102};
  const Fill aligned = Fill::linear(fakeHandle<void *>(256), pattern, sizeof pattern, 60);
  EXPECT_EQ(aligned.pattern.size(), 2U);
  EXPECT_TRUE(aligned.isNative(4));
  EXPECT_FALSE(aligned.isNative(1));
  EXPECT_FALSE(Fill::linear(fakeHandle<void *>(257), pattern, sizeof pattern, 60).isNative(4));
  EXPECT_FALSE(Fill::rows(fakeHandle<void *>(256), 7, pattern, sizeof pattern, 6, 2).isNative(4));
}

TEST(Fill, RefusesAPatternThatDoesNotDivideTheArea) {
  const char pattern[4] = {};
  EXPECT_FAILS(INVALID_SIZE, Fill::linear(nullptr, pattern, 4, 6));
  EXPECT_FAILS(INVALID_SIZE, Fill::linear(nullptr, pattern, 0, 8));
  EXPECT_FAILS(INVALID_SIZE, Fill::linear(nullptr, pattern, 4, 0));
}

} // namespace
} // namespace urchin::test
