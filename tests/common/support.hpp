// What the tests of backends/common share.
#pragma once

#include "backends/common/error.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

namespace urchin::test {

using Bytes = std::vector<std::byte>;

// Seeded, so that every run tries the same cases.
class Random {
public:
  size_t between(size_t least, size_t most) { return least + engine_() % (most - least + 1); }
  bool oneIn(size_t odds) { return between(1, odds) == 1; }

  Bytes bytes(size_t size) {
    Bytes result(size);
    for (std::byte &value : result)
      value = static_cast<std::byte>(engine_());
    return result;
  }

private:
  std::mt19937_64 engine_{20251};
};

// The result that an API call would give if it ran `work`.
template <typename Work>
ur_result_t resultOf(Work &&work) {
  try {
    work();
    return UR_RESULT_SUCCESS;
  } catch (...) {
    return recordException("test");
  }
}

template <typename Handle>
Handle fakeHandle(uintptr_t number) {
  return reinterpret_cast<Handle>(number);
}

} // namespace urchin::test

#define EXPECT_FAILS(code, ...)                                                                              \
  EXPECT_EQ(urchin::test::resultOf([&] { __VA_ARGS__; }), UR_RESULT_ERROR_##code)
#define EXPECT_REASON_HAS(text) EXPECT_PRED_FORMAT2(testing::IsSubstring, text, urchin::lastError().message)
