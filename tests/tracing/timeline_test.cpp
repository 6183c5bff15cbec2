// The tracing layer's logic, on the mock adapter. test_tracing.py runs it on real devices.
#include "tests/loader/fixture.hpp"

#include <atomic>
#include <chrono>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace urchin::test {
namespace {

std::atomic<ur_event_status_t> eventStatus;
std::atomic<int> eventReferences;

int64_t now() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// The mock's commands take 5 microseconds, by a clock that is far from the host's.
ur_result_t answerProfiling(void *params) {
  const auto &call = *static_cast<ur_event_get_profiling_info_params_t *>(params);
  *static_cast<uint64_t *>(*call.ppPropValue) =
      *call.ppropName == UR_PROFILING_INFO_COMMAND_END ? 6000 : 1000;
  return UR_RESULT_SUCCESS;
}

ur_result_t answerStatus(void *params) {
  *static_cast<ur_event_status_t *>(*static_cast<ur_event_get_info_params_t *>(params)->ppPropValue) =
      eventStatus;
  return UR_RESULT_SUCCESS;
}

template <int change>
ur_result_t countReferences(void *) {
  eventReferences += change;
  return UR_RESULT_SUCCESS;
}

class Timeline : public LoaderTest {
protected:
  void SetUp() override {
    LoaderTest::SetUp();
    set("UR_ENABLE_LAYERS", "UR_LAYER_TRACING");
    set("UR_TRACE_TIMELINE", folder / "timeline");
    set("UR_TRACE_SUMMARY", folder / "summary");
    eventStatus = UR_EVENT_STATUS_COMPLETE;
    eventReferences = 0;
    urMockSetHook("urEventGetProfilingInfo", UR_MOCK_REPLACE, answerProfiling);
    urMockSetHook("urEventGetInfo", UR_MOCK_REPLACE, answerStatus);
    urMockSetHook("urEnqueueUSMMemcpy", UR_MOCK_AFTER, countReferences<1>);
    urMockSetHook("urEventRetain", UR_MOCK_AFTER, countReferences<1>);
    urMockSetHook("urEventRelease", UR_MOCK_AFTER, countReferences<-1>);
  }

  static void copy(ur_queue_handle_t queue, ur_event_handle_t *event = nullptr) {
    char bytes[2][24] = {};
    EXPECT_OK(urEnqueueUSMMemcpy(queue, true, bytes[0], bytes[1], 24, 0, nullptr, event));
  }

  std::string timeline() const { return contentsOf(folder / "timeline"); }
  std::string summary() const { return contentsOf(folder / "summary"); }
};

TEST_F(Timeline, RecordsEveryCommandOfThreadsThatShareAQueue) {
  ASSERT_OK(initWithMock());
  {
    const Session session;
    std::vector<std::jthread> threads;
    for (int thread = 0; thread < 8; ++thread)
      threads.emplace_back([&] {
        for (int round = 0; round < 100; ++round) {
          ur_event_handle_t event = nullptr;
          copy(session.queue);
          copy(session.queue, &event);
          EXPECT_OK(urEventRelease(event));
          EXPECT_OK(urQueueFinish(session.queue));
        }
      });
  }
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(eventReferences, 0);
  EXPECT_EQ(occurrences(timeline(), R"("dur":5.000,"name":"USMMemcpy","args":{"bytes":24}})"), 1600U);
  EXPECT_EQ(occurrences(timeline(), R"("name":"urEnqueueUSMMemcpy")"), 1600U);
  // The layer's own calls stay out of the trace.
  EXPECT_EQ(occurrences(timeline(), R"("name":"urEventRelease")"), 800U);
  EXPECT_HOLDS(summary(), "Bytes copied: 38400\n");
}

// They fill the first thread's ring several times over.
TEST_F(Timeline, RecordsEachOfManyCallsOnce) {
  constexpr size_t calls = 100'000;
  ASSERT_OK(initWithMock());
  const auto call = [] {
    for (size_t done = 0; done < calls; ++done)
      urQueueFlush(nullptr);
  };
  {
    const std::jthread other(call);
    call();
  }
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(occurrences(timeline(), R"("name":"urQueueFlush")"), 2 * calls);
}

TEST_F(Timeline, AChildForkedWhileAnotherThreadIsTracedCanStillCall) {
  set("UR_TRACE_TIMELINE", "");
  set("UR_TRACE_TEXT", "/dev/null");
  set("UR_TRACE_ARGUMENTS", "0");
  ASSERT_OK(initWithMock());
  const std::jthread busy([](const std::stop_token &token) {
    while (!token.stop_requested())
      urQueueFinish(nullptr);
  });
  for (int round = 0; round < 20; ++round) {
    const pid_t child = fork();
    if (child == 0) {
      alarm(20);
      _exit(urQueueFinish(nullptr) == UR_RESULT_ERROR_INVALID_NULL_HANDLE ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    ASSERT_EQ(status, 0);
  }
}

TEST_F(Timeline, CallsHaveTheTimesOfTheMonotonicClock) {
  ASSERT_OK(initWithMock());
  std::vector<int64_t> readings = {now()};
  for (int call = 0; call < 5000; ++call) {
    urQueueFinish(nullptr);
    if (call % 1000 == 999)
      usleep(2000);
    readings.push_back(now());
  }
  EXPECT_OK(urLoaderTearDown());
  const std::string text = timeline();
  const std::string_view key = R"("urQueueFinish","ts":)";
  constexpr double slack = 5000;
  size_t at = 0;
  for (size_t call = 0; call + 1 < readings.size(); ++call) {
    ASSERT_NE(at = text.find(key, at + 1), std::string::npos);
    const double start = 1000 * std::strtod(&text[at + key.size()], nullptr);
    ASSERT_GE(start + slack, readings[call]) << call;
    ASSERT_LE(start - slack, readings[call + 1]) << call;
  }
}

// Two threads can reach the driver in one order and the layer in another.
TEST_F(Timeline, ALaterCommandOfAnotherThreadSaysNothingOfAnEarlierOne) {
  static ur_event_handle_t running;
  urMockSetHook("urEventGetInfo", UR_MOCK_AFTER, [](void *params) {
    const auto &call = *static_cast<ur_event_get_info_params_t *>(params);
    if (*call.phEvent == running)
      *static_cast<ur_event_status_t *>(*call.ppPropValue) = UR_EVENT_STATUS_RUNNING;
    return UR_RESULT_SUCCESS;
  });
  ASSERT_OK(initWithMock());
  {
    const Session session;
    std::jthread([&] { copy(session.queue, &running); }).join();
    for (int command = 0; command < 20; ++command)
      copy(session.queue);
    EXPECT_OK(urEventRelease(running));
  }
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(occurrences(timeline(), R"("cat":"device")"), 20U);
  EXPECT_HOLDS(summary(), "Commands without device times: 1\n");
}

TEST_F(Timeline, AQueueAtTheAddressOfAnEarlierOneHasItsOwnRow) {
  static ur_queue_handle_t reused;
  ASSERT_OK(initWithMock());
  {
    const Session session;
    reused = session.queue;
    urMockSetHook("urQueueRelease", UR_MOCK_REPLACE, [](void *) { return UR_RESULT_SUCCESS; });
    urMockSetHook("urQueueCreate", UR_MOCK_REPLACE, [](void *params) {
      **static_cast<ur_queue_create_params_t *>(params)->pphQueue = reused;
      return UR_RESULT_SUCCESS;
    });
    for (int round = 0; round < 2; ++round) {
      copy(reused);
      EXPECT_OK(urQueueRelease(reused));
      EXPECT_OK(urQueueCreate(session.context, session.device, nullptr, &reused));
    }
    urMockSetHook("urQueueRelease", UR_MOCK_REPLACE, nullptr);
  }
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(occurrences(timeline(), "thread_name"), 2U);
}

TEST_F(Timeline, HoldsFewEventsWhenTheProgramNeverWaits) {
  ASSERT_OK(initWithMock());
  const Session session;
  for (int round = 0; round < 2000; ++round) {
    copy(session.queue);
    ASSERT_LE(eventReferences, 64);
  }
}

TEST_F(Timeline, TimesACommandThatOutlivesItsQueue) {
  ASSERT_OK(initWithMock());
  eventStatus = UR_EVENT_STATUS_RUNNING;
  copy(Session().queue);
  EXPECT_EQ(eventReferences, 1);
  eventStatus = UR_EVENT_STATUS_COMPLETE;
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(eventReferences, 0);
  EXPECT_EQ(occurrences(timeline(), R"("cat":"device")"), 1U);
}

TEST_F(Timeline, LetsGoOfACommandThatStillRunsAtTheEnd) {
  ASSERT_OK(initWithMock());
  eventStatus = UR_EVENT_STATUS_RUNNING;
  copy(Session().queue);
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(eventReferences, 0);
  EXPECT_HOLDS(summary(), "Commands without device times: 1\n");
}

TEST_F(Timeline, CommandsThatRunOutOfOrderButOneAtATimeShareARow) {
  static int64_t start;
  // The device has the host's clock.
  urMockSetHook("urDeviceGetGlobalTimestamps", UR_MOCK_REPLACE, [](void *params) {
    **static_cast<ur_device_get_global_timestamps_params_t *>(params)->ppDeviceTimestamp = now();
    return UR_RESULT_SUCCESS;
  });
  ASSERT_OK(initWithMock());
  {
    const Session session;
    eventStatus = UR_EVENT_STATUS_QUEUED;
    for (int command = 0; command < 10; ++command)
      copy(session.queue);
    // They run from the last to the first, all after this moment and before they are collected.
    start = now() + 30'000'000;
    usleep(50'000);
    urMockSetHook("urEventGetProfilingInfo", UR_MOCK_REPLACE, [](void *params) {
      const auto &call = *static_cast<ur_event_get_profiling_info_params_t *>(params);
      const bool asksEnd = *call.ppropName == UR_PROFILING_INFO_COMMAND_END;
      start -= asksEnd ? 0 : 10'000;
      *static_cast<int64_t *>(*call.ppPropValue) = start + (asksEnd ? 5000 : 0);
      return UR_RESULT_SUCCESS;
    });
    eventStatus = UR_EVENT_STATUS_COMPLETE;
  }
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(occurrences(timeline(), R"("cat":"device")"), 10U);
  EXPECT_EQ(occurrences(timeline(), "thread_name"), 1U);
}

TEST_F(Timeline, CommandsThatOverlapGetRowsOfTheirOwn) {
  ASSERT_OK(initWithMock());
  {
    const Session session;
    // Each command now takes an hour.
    urMockSetHook("urEventGetProfilingInfo", UR_MOCK_AFTER, [](void *params) {
      const auto &call = *static_cast<ur_event_get_profiling_info_params_t *>(params);
      if (*call.ppropName == UR_PROFILING_INFO_COMMAND_END)
        *static_cast<uint64_t *>(*call.ppPropValue) = 3'600'000'000'000;
      return UR_RESULT_SUCCESS;
    });
    for (int command = 0; command < 3; ++command)
      copy(session.queue);
  }
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(occurrences(timeline(), "thread_name"), 3U);
  EXPECT_HOLDS(timeline(), " on mock, row 3");
}

TEST_F(Timeline, CountsACommandThatFails) {
  ASSERT_OK(initWithMock());
  eventStatus = UR_EVENT_STATUS_ERROR;
  copy(Session().queue);
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(eventReferences, 0);
  EXPECT_EQ(occurrences(timeline(), R"("cat":"device")"), 0U);
  EXPECT_HOLDS(summary(), "Commands without device times: 1\n");
}

TEST_F(Timeline, ProfilesAQueueWithoutShowingIt) {
  static ur_queue_flags_t asked;
  urMockSetHook("urQueueCreate", UR_MOCK_BEFORE, [](void *params) {
    asked = (*static_cast<ur_queue_create_params_t *>(params)->ppProperties)->flags;
    return UR_RESULT_SUCCESS;
  });
  ASSERT_OK(initWithMock());
  const Session session;
  EXPECT_EQ(asked, UR_QUEUE_FLAG_PROFILING_ENABLE);
  EXPECT_EQ(askValue<ur_queue_flags_t>(urQueueGetInfo, session.queue, UR_QUEUE_INFO_FLAGS), 0U);
}

TEST_F(Timeline, AQueueThatCannotProfileStillWorks) {
  urMockSetHook("urQueueCreate", UR_MOCK_BEFORE, [](void *params) {
    const bool profiled = *static_cast<ur_queue_create_params_t *>(params)->ppProperties != nullptr;
    return profiled ? UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES : UR_RESULT_SUCCESS;
  });
  ASSERT_OK(initWithMock());
  copy(Session().queue);
}

TEST_F(Timeline, ShowsSourceLinesAndFailures) {
  ur_loader_config_handle_t config = nullptr;
  ASSERT_OK(urLoaderConfigCreate(&config));
  urLoaderConfigSetMockingEnabled(config, true);
  urLoaderConfigSetCodeLocationCallback(
      config, [](void *) { return ur_code_location_t{"main", "a\"b.cpp", 12, 3}; }, nullptr);
  ASSERT_OK(urLoaderInit(0, config));
  urLoaderConfigRelease(config);
  copy(Session().queue);
  EXPECT_EQ(urQueueFinish(nullptr), UR_RESULT_ERROR_INVALID_NULL_HANDLE);
  EXPECT_OK(urLoaderTearDown());
  EXPECT_HOLDS(timeline(), R"("args":{"bytes":24,"source":"a\"b.cpp:12"}})");
  EXPECT_HOLDS(timeline(), R"("args":{"result":"UR_RESULT_ERROR_INVALID_NULL_HANDLE"}})");
}

} // namespace
} // namespace urchin::test
