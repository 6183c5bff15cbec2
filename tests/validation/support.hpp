// Assertions on what the layer says to a call.
#pragma once

#include "tests/validation/fixtures.hpp"

#include <gtest/gtest.h>

// The call gives UR_RESULT_ERROR_<result> and exactly one report, of the rule `id`, which `report` then
// holds.
#define EXPECT_REFUSED(call, result, id)                                                                     \
  do {                                                                                                       \
    EXPECT_EQ(call, UR_RESULT_ERROR_##result);                                                               \
    report = world.takeReports();                                                                            \
    EXPECT_EQ(idsIn(report), id) << report;                                                                  \
  } while (false)

#define EXPECT_ACCEPTED(call) EXPECT_EQ(call, UR_RESULT_SUCCESS) << world.takeReports()
#define EXPECT_REPORTED(text) EXPECT_PRED_FORMAT2(testing::IsSubstring, text, report)

namespace urchin::test {

// Ends by asserting that nothing was reported beyond what the test took, leaks included.
class Validated : public testing::Test {
protected:
  explicit Validated(const WorldOptions &options = {}) : world(options) {}

  void TearDown() override {
    world.end();
    EXPECT_EQ(world.takeReports(), "");
  }

  ur_result_t fill(void *memory, size_t size) {
    const char pattern = 7;
    return urEnqueueUSMFill(queue, memory, 1, &pattern, size, 0, nullptr, nullptr);
  }

  ur_result_t copy(void *to, const void *from, size_t size) {
    return urEnqueueUSMMemcpy(queue, true, to, from, size, 0, nullptr, nullptr);
  }

  ur_result_t launch(ur_kernel_handle_t kernel, std::vector<size_t> global = {4},
                     std::vector<size_t> local = {}) {
    return urEnqueueKernelLaunch(queue, kernel, global.size(), nullptr, global.data(),
                                 local.empty() ? nullptr : local.data(), 0, nullptr, 0, nullptr, nullptr);
  }

  World world;
  ur_queue_handle_t queue = world.get<ur_queue_handle_t>();
  std::string report;
};

inline std::string addressOf(const void *pointer) { return testing::PrintToString(pointer); }

} // namespace urchin::test
