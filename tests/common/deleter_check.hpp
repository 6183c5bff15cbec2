// A check for each backend's own tests. The conformance suite cannot hold it, because that also runs under
// validation, for which a context ends with its last release.
#pragma once

#include <gtest/gtest.h>
#include <ur_api.h>

namespace urchin::test {

inline void checkThatADeleterMayUseItsContext(ur_device_handle_t device) {
  struct Visit {
    ur_context_handle_t context;
    ur_device_handle_t device;
    int count;
  } visit{nullptr, device, 0};
  const auto makeAQueue = [](void *data) {
    Visit &seen = *static_cast<Visit *>(data);
    ur_queue_handle_t brief = nullptr;
    ASSERT_EQ(urQueueCreate(seen.context, seen.device, nullptr, &brief), UR_RESULT_SUCCESS);
    EXPECT_EQ(urQueueRelease(brief), UR_RESULT_SUCCESS);
    ++seen.count;
  };
  ASSERT_EQ(urContextCreate(1, &visit.device, nullptr, &visit.context), UR_RESULT_SUCCESS);
  ASSERT_EQ(urContextSetExtendedDeleter(visit.context, makeAQueue, &visit), UR_RESULT_SUCCESS);
  ASSERT_EQ(urContextRelease(visit.context), UR_RESULT_SUCCESS);
  EXPECT_EQ(visit.count, 1);
}

} // namespace urchin::test
