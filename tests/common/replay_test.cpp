// Recording. Replays need queues and events, so tests/native_cpu covers those.
#include "backends/common/commands/replay.hpp"
#include "tests/common/doubles.hpp"

namespace urchin::test {
namespace {

void appendNamed(ReplayedCommandBuffer &commands, char name,
                 const std::vector<ur_exp_command_buffer_sync_point_t> &after) {
  commands.append([name](auto...) { return enqueued += name, UR_RESULT_SUCCESS; }, {after});
}

std::string flattenedDiamond(bool inOrder) {
  ReplayedCommandBuffer commands(theContext, firstDevice, {.isInOrder = inOrder}, nullptr);
  appendNamed(commands, 'a', {});
  appendNamed(commands, 'b', {0});
  appendNamed(commands, 'c', {0});
  appendNamed(commands, 'd', {1, 2});
  appendNamed(commands, 'e', {});
  commands.finalize();
  enqueued.clear();
  commands.flatten(nullptr);
  return enqueued;
}

TEST(Replay, FlatteningAddsOnlyTheBarriersThatAreNeeded) {
  EXPECT_EQ(flattenedDiamond(false), "a|bc|de");
  EXPECT_EQ(flattenedDiamond(true), "a|b|c|d|e");
}

TEST(Replay, RefusesCallsOutOfTurn) {
  ReplayedCommandBuffer commands(theContext, firstDevice, {}, nullptr);
  EXPECT_FAILS(INVALID_COMMAND_BUFFER_SYNC_POINT_EXP, appendNamed(commands, 'a', {0}));
  EXPECT_FAILS(INVALID_OPERATION, commands.flatten(nullptr));
  commands.finalize();
  EXPECT_FAILS(INVALID_OPERATION, commands.finalize());
  EXPECT_FAILS(INVALID_OPERATION, appendNamed(commands, 'a', {}));
  EXPECT_FAILS(INVALID_OPERATION, commands.update({}));
}

} // namespace
} // namespace urchin::test
