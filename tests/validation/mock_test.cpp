#include "tests/validation/support.hpp"

#include <ur_mock_helpers.hpp>

namespace urchin::test {
namespace {

using Mock = Validated;

std::string stagesRun;

template <char Stage, ur_result_t Result = UR_RESULT_SUCCESS>
ur_result_t noteStage(void *) {
  stagesRun += Stage;
  return Result;
}

TEST_F(Mock, HooksRunInOrderUntilOneFails) {
  const auto finish = [&](ur_result_t expected) {
    stagesRun.clear();
    EXPECT_EQ(urQueueFinish(queue), expected);
    return stagesRun;
  };
  mock::callbacks_t &hooks = mock::getCallbacks();
  hooks.set_before_callback("urQueueFinish", noteStage<'b'>);
  hooks.set_replace_callback("urQueueFinish", noteStage<'r'>);
  hooks.set_after_callback("urQueueFinish", noteStage<'a', UR_RESULT_ERROR_OUT_OF_RESOURCES>);
  EXPECT_EQ(finish(UR_RESULT_ERROR_OUT_OF_RESOURCES), "bra");
  hooks.set_replace_callback("urQueueFinish", noteStage<'r', UR_RESULT_ERROR_DEVICE_LOST>);
  EXPECT_EQ(finish(UR_RESULT_ERROR_DEVICE_LOST), "br");
  hooks.set_before_callback("urQueueFinish", noteStage<'b', UR_RESULT_ERROR_INVALID_VALUE>);
  EXPECT_EQ(finish(UR_RESULT_ERROR_INVALID_VALUE), "b");
  hooks.set_before_callback("urQueueFinish", nullptr);
  EXPECT_EQ(finish(UR_RESULT_ERROR_DEVICE_LOST), "r");
  hooks.resetCallbacks();
  EXPECT_EQ(finish(UR_RESULT_SUCCESS), "");
}

TEST_F(Mock, AHookMayChangeTheArguments) {
  must(urMockSetHook("urMemBufferCreate", UR_MOCK_BEFORE, [](void *params) {
    *static_cast<ur_mem_buffer_create_params_t *>(params)->psize = 40;
    return UR_RESULT_SUCCESS;
  }));
  size_t size = 0;
  EXPECT_ACCEPTED(urMemGetInfo(world.get<ur_mem_handle_t>(), UR_MEM_INFO_SIZE, sizeof size, &size, nullptr));
  EXPECT_EQ(size, 40);
}

TEST_F(Mock, BadHooksAreRefusedOrContained) {
  EXPECT_EQ(urMockSetHook("urQueueFinnish", UR_MOCK_BEFORE, noteStage<'b'>), UR_RESULT_ERROR_INVALID_VALUE);
  EXPECT_EQ(urMockSetHook(nullptr, UR_MOCK_BEFORE, noteStage<'b'>), UR_RESULT_ERROR_INVALID_NULL_POINTER);
  EXPECT_EQ(urMockSetHook("urQueueFinish", ur_mock_stage_t(3), noteStage<'b'>),
            UR_RESULT_ERROR_INVALID_ENUMERATION);
  EXPECT_THROW(mock::getCallbacks().set_after_callback("urLoaderInit", noteStage<'a'>),
               std::invalid_argument);
  must(urMockSetHook("urQueueFinish", UR_MOCK_BEFORE, [](void *) -> ur_result_t { throw 1; }));
  EXPECT_EQ(urQueueFinish(queue), UR_RESULT_ERROR_UNKNOWN);
}

TEST_F(Mock, QueriesFollowFromCreation) {
  auto *kernel = world.get<ur_kernel_handle_t>();
  char name[5] = {};
  EXPECT_EQ(urKernelGetInfo(kernel, UR_KERNEL_INFO_FUNCTION_NAME, 4, name, nullptr),
            UR_RESULT_ERROR_INVALID_SIZE);
  EXPECT_ACCEPTED(urKernelGetInfo(kernel, UR_KERNEL_INFO_FUNCTION_NAME, 5, name, nullptr));
  EXPECT_STREQ(name, "mark");
  ur_context_handle_t context = nullptr;
  EXPECT_ACCEPTED(urKernelGetInfo(kernel, UR_KERNEL_INFO_CONTEXT, sizeof(void *), &context, nullptr));
  EXPECT_EQ(context, world.context);
  uint32_t references = 0;
  EXPECT_ACCEPTED(urKernelRetain(kernel));
  EXPECT_ACCEPTED(
      urKernelGetInfo(kernel, UR_KERNEL_INFO_REFERENCE_COUNT, sizeof references, &references, nullptr));
  EXPECT_EQ(references, 2);
  EXPECT_ACCEPTED(urKernelRelease(kernel));
}

} // namespace
} // namespace urchin::test
