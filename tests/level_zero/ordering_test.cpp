// Each scenario runs once for every barrier and event wait that the backend asks for in it, with the driver
// ignoring that one. Each such run must go wrong, which shows that the scenario would notice its removal.
#include "tests/common/deleter_check.hpp"
#include "tests/level_zero/fixture.hpp"

namespace urchin::ze_test {
namespace {

class Ordering : public LevelZero {
protected:
  // `scenario` says whether its results are right. Returns how many orderings it has.
  static uint64_t dropEachOrdering(const std::function<bool(Session &)> &scenario,
                                   const std::vector<ur_device_handle_t> &devices = {machine().devices[0]}) {
    driver().holdWork(true);
    for (uint64_t skip = 0;; ++skip) {
      driver().setDevicesLost(false);
      Session session(devices);
      driver().dropOrdering(skip);
      const bool right = scenario(session) && driver().takeViolations().empty();
      if (!driver().disarm()) {
        EXPECT_TRUE(right) << "with every ordering in place";
        return skip;
      }
      EXPECT_FALSE(right) << "without ordering " << skip;
      // What was left behind must not run later.
      driver().setDevicesLost(true);
      driver().takeViolations();
    }
  }
};

TEST_F(Ordering, InOrderQueue) {
  const uint64_t orderings = dropEachOrdering([](Session &session) {
    const auto queue = session.queue();
    uint32_t *value = session.words();
    for (const uint32_t amount : {1, 2, 4})
      session.advanceWithoutEvent(queue, value, amount);
    must(urQueueFinish(queue));
    return *value == advanced({1, 2, 4});
  });
  EXPECT_EQ(orderings, isAllNew() ? 0 : 3);
}

TEST_F(Ordering, EventsOnAnOutOfOrderQueue) {
  EXPECT_EQ(2, dropEachOrdering([](Session &session) {
              const auto queue = session.queue(outOfOrder);
              uint32_t *value = session.words();
              const auto second = session.advance(queue, value, 2, {session.advance(queue, value, 1)});
              session.wait(session.advance(queue, value, 4, {second}));
              return *value == advanced({1, 2, 4});
            }));
}

TEST_F(Ordering, BarrierAndMarkerOnAnOutOfOrderQueue) {
  EXPECT_EQ(2, dropEachOrdering([](Session &session) {
              const auto queue = session.queue(outOfOrder);
              uint32_t *value = session.words();
              session.advanceWithoutEvent(queue, value, 1);
              must(urEnqueueEventsWaitWithBarrier(queue, 0, nullptr, nullptr));
              session.advanceWithoutEvent(queue, value, 2);
              session.wait(session.enqueue({}, urEnqueueEventsWait, queue));
              return *value == advanced({1, 2});
            }));
}

TEST_F(Ordering, MarkerOnAnInOrderQueueFollowsItsListAndTheQueue) {
  EXPECT_LE(2, dropEachOrdering([](Session &session) {
              const auto queue = session.queue();
              uint32_t *values = session.words(2);
              const auto other = session.advance(session.queue(), values, 1);
              session.advanceWithoutEvent(queue, values + 1, 2);
              session.wait(session.enqueue({other}, urEnqueueEventsWait, queue));
              return values[0] == 1 && values[1] == 2;
            }));
}

TEST_F(Ordering, FillInSeveralSteps) {
  EXPECT_EQ(5, dropEachOrdering([](Session &session) {
              constexpr size_t count = 3 * 1300;
              const uint32_t pattern[] = {7, 8, 9};
              uint32_t *values = session.words(count);
              const auto earlier = session.advance(session.queue(), values, 1);
              session.wait(session.enqueue({earlier}, urEnqueueUSMFill, session.queue(outOfOrder), values,
                                           sizeof pattern, pattern, count * sizeof *values));
              session.wait(earlier);
              size_t right = 0;
              while (right < count && values[right] == pattern[right % 3])
                ++right;
              return right == count;
            }));
}

TEST_F(Ordering, BufferMovesBetweenDevices) {
  const auto scenario = [](Session &session) {
    const auto first = session.queue(0, 0), second = session.queue(0, 1);
    const auto buffer = session.buffer();
    uint32_t *value = session.words();
    session.advance(first, buffer, 1);
    session.advance(second, buffer, 2);
    must(urEnqueueMemBufferRead(second, buffer, true, 0, sizeof *value, value, 0, nullptr, nullptr));
    return *value == advanced({1, 2});
  };
  EXPECT_LE(1, dropEachOrdering(scenario, Session::bothDevices()));
}

TEST_F(Ordering, ImageMovesBetweenDevices) {
  const auto scenario = [](Session &session) {
    const auto image = session.image(1, 1);
    uint32_t *pixels = session.words(2);
    // Memory that a run before left in the image would hide a fault.
    static uint32_t colour = 0x11223344;
    pixels[0] = ++colour;
    const ur_rect_region_t all{1, 1, 1};
    session.enqueue({}, urEnqueueMemImageWrite, session.queue(0, 0), image, false, ur_rect_offset_t{}, all, 0,
                    0, pixels);
    must(urEnqueueMemImageRead(session.queue(0, 1), image, true, {}, all, 0, 0, pixels + 1, 0, nullptr,
                               nullptr));
    return pixels[1] == colour;
  };
  EXPECT_EQ(3, dropEachOrdering(scenario, Session::bothDevices()));
}

TEST_F(Ordering, CommandBufferBetweenOtherCommands) {
  EXPECT_LE(8, dropEachOrdering([](Session &session) {
              uint32_t *value = session.words();
              const auto commands = session.record(value, {2, 4});
              const auto before = session.advance(session.queue(), value, 1);
              const auto replay =
                  session.enqueue({before}, urEnqueueCommandBufferExp, session.queue(outOfOrder), commands);
              session.wait(session.advance(session.queue(), value, 8, {replay}));
              return *value == advanced({1, 2, 4, 8});
            }));
}

TEST_F(Ordering, NativeCommand) {
  EXPECT_EQ(3, dropEachOrdering([](Session &session) {
              uint32_t *values = session.words(2);
              const auto copyFirstToSecond = [](ur_queue_handle_t queue, void *data) {
                auto *words = static_cast<uint32_t *>(data);
                must(zeCommandListAppendMemoryCopy(
                    native<ze_command_list_handle_t>(urQueueGetNativeHandle, queue, nullptr), words + 1,
                    words, sizeof *words, nullptr, 0, nullptr));
              };
              const auto before = session.advance(session.queue(), values, 5);
              session.wait(session.enqueue({before}, urEnqueueNativeCommandExp, session.queue(outOfOrder),
                                           +copyFirstToSecond, values, 0, nullptr, nullptr));
              return values[1] == 5;
            }));
}

TEST_F(Ordering, ReplaysOnDifferentQueuesDoNotOverlapAndNeverBlock) {
  driver().holdWork(true);
  Session session;
  uint32_t *value = session.words();
  const auto commands = session.record(value, {1});
  ur_event_handle_t last = nullptr;
  // More than there are recordings.
  for (int replay = 0; replay < 6; ++replay)
    last = session.enqueue({}, urEnqueueCommandBufferExp, session.queue(outOfOrder), commands);
  EXPECT_EQ(*value, 0);
  session.wait(last);
  EXPECT_EQ(*value, advanced({1, 1, 1, 1, 1, 1}));
}

TEST_F(Ordering, FlushAndPollsDoNotWait) {
  driver().holdWork(true);
  Session session;
  const auto queue = session.queue();
  uint32_t *value = session.words();
  const auto event = session.advance(queue, value, 1);
  must(urQueueFlush(queue));
  EXPECT_FALSE(ask<ur_bool_t>(urQueueGetInfo, queue, UR_QUEUE_INFO_EMPTY));
  EXPECT_EQ(ask<ur_event_status_t>(urEventGetInfo, event, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS),
            UR_EVENT_STATUS_SUBMITTED);
  EXPECT_EQ(*value, 0);
  session.wait(event);
  EXPECT_TRUE(ask<ur_bool_t>(urQueueGetInfo, queue, UR_QUEUE_INFO_EMPTY));
}

TEST_F(LevelZero, ADeleterMayUseItsContext) {
  urchin::test::checkThatADeleterMayUseItsContext(machine().devices[0]);
}

} // namespace
} // namespace urchin::ze_test
