// Every test must leave the software driver with no broken rule and no object.
#pragma once

#include "tests/level_zero/session.hpp"

#include <gtest/gtest.h>

#include <cstdlib>

namespace urchin::ze_test {

using Calls = std::map<std::string, uint64_t>;

class LevelZero : public testing::Test {
protected:
  void SetUp() override {
    ASSERT_TRUE(isAllNew() || !std::getenv("EXPECT_API_1_7")) << "an old loader was found first";
    driver().expectViolations(true);
    liveBefore_ = driver().liveObjects();
  }

  void TearDown() override {
    driver().disarm();
    driver().holdWork(false);
    driver().setDevicesLost(false);
    EXPECT_EQ(driver().takeViolations(), std::vector<std::string>());
    EXPECT_EQ(driver().liveObjects(), liveBefore_);
  }

  static bool driverIsBasic() { return std::getenv("ZE_TEST_DRIVER_BASIC"); }
  // Whether both the loader and the driver have API 1.7, and so in-order lists.
  static bool isAllNew() { return !driverIsBasic() && dlsym(RTLD_DEFAULT, "zeCommandListHostSynchronize"); }

  static Calls callsOf(const std::function<void()> &work) {
    driver().takeCalls();
    work();
    return driver().takeCalls();
  }

  static Failure failureOf(const std::function<void()> &work) {
    try {
      work();
    } catch (const Failure &failure) {
      return failure;
    }
    return {UR_RESULT_SUCCESS, ""};
  }

private:
  size_t liveBefore_ = 0;
};

} // namespace urchin::ze_test
