#include "tests/cuda/fixture.hpp"

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  // Such a test starts the program anew, before the adapter has seen the driver.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  if (!cuda_test::control()) {
    if (cuda_test::installation().devices.empty()) {
      std::puts("Skipped: there is no NVIDIA GPU.");
      return 77;
    }
    GTEST_FLAG_SET(filter, GTEST_FLAG_GET(filter) + "-OnDouble*");
  }
  return RUN_ALL_TESTS();
}
