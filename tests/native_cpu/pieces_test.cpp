#include "backends/native_cpu/pieces.hpp"

#include <gtest/gtest.h>

#include <random>

namespace urchin::native_cpu {
namespace {

TEST(Pieces, EachIsClaimedOnceWhicheverThreadsCome) {
  std::mt19937 random(3);
  for (int round = 0; round < 500; ++round) {
    const size_t count = random() % 100, threads = 1 + random() % 9, coming = 1 + random() % threads;
    Pieces pieces(count, threads);
    std::vector<int> claims(count);
    while (const Pieces::Range range = pieces.claim(random() % coming))
      for (size_t piece = range.first; piece != range.end; ++piece)
        ++claims.at(piece);
    ASSERT_EQ(claims, std::vector(count, 1)) << threads << " threads";
  }
}

TEST(Pieces, AThreadStartsOnItsOwnShare) {
  Pieces pieces(SIZE_MAX, 3);
  EXPECT_EQ(pieces.claim(2).first, SIZE_MAX / 3 * 2);
  EXPECT_EQ(pieces.claim(0).first, 0U);
}

} // namespace
} // namespace urchin::native_cpu
