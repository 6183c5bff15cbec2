// Counted init and teardown, and the loader config.
#include "tests/loader/fixture.hpp"

#include <thread>

namespace urchin::test {
namespace {

using Lifetime = LoaderTest;

TEST_F(Lifetime, NothingWorksOutsideInitAndTeardown) {
  uint32_t count = 0;
  EXPECT_EQ(urAdapterGet(0, nullptr, &count), UR_RESULT_ERROR_UNINITIALIZED);
  EXPECT_EQ(urLoaderTearDown(), UR_RESULT_ERROR_UNINITIALIZED);
  EXPECT_EQ(urLoaderInit(UR_DEVICE_INIT_FLAGS_MASK, nullptr), UR_RESULT_ERROR_INVALID_ENUMERATION);
  ASSERT_OK(initWithMock());
  EXPECT_OK(urAdapterGet(0, nullptr, &count));
  EXPECT_EQ(count, 1U);
  EXPECT_OK(urLoaderTearDown());
  EXPECT_EQ(urAdapterGet(0, nullptr, &count), UR_RESULT_ERROR_UNINITIALIZED);
}

TEST_F(Lifetime, TheRemainingUserKeepsWorking) {
  ASSERT_OK(initWithMock());
  const Session remaining;
  // Only the first config applies, so this user gets the mock as well.
  ASSERT_OK(urLoaderInit(0, nullptr));
  EXPECT_EQ(Session().adapter, remaining.adapter);
  EXPECT_OK(urLoaderTearDown());
  EXPECT_OK(urQueueFinish(remaining.queue));
  EXPECT_EQ(Session().adapter, remaining.adapter);
}

TEST_F(Lifetime, EachCycleStartsAfresh) {
  for (int cycle = 0; cycle < 20; ++cycle) {
    const bool traced = cycle % 2 == 0;
    set("UR_ENABLE_LAYERS", traced ? "UR_LAYER_TRACING;UR_LAYER_FULL_VALIDATION" : "");
    set("UR_TRACE_TEXT", folder / "trace");
    ASSERT_OK(initWithMock());
    EXPECT_OK(urQueueFinish(Session().queue));
    EXPECT_OK(urLoaderTearDown());
  }
  EXPECT_EQ(occurrences(contentsOf(folder / "trace"), "<--- urQueueFinish"), 10U);
}

class ManyUsers : public LoaderTest, public testing::WithParamInterface<const char *> {};

TEST_P(ManyUsers, ComeAndGoOnTheirOwnThreads) {
  set("UR_ENABLE_LAYERS", GetParam());
  set("UR_TRACE_TIMELINE", folder / "timeline.json");
  std::vector<std::jthread> users;
  for (int user = 0; user < 8; ++user)
    users.emplace_back([] {
      for (int cycle = 0; cycle < 20; ++cycle) {
        ASSERT_OK(initWithMock());
        EXPECT_OK(urEnqueueEventsWait(Session().queue, 0, nullptr, nullptr));
        EXPECT_OK(urLoaderTearDown());
      }
    });
  users.clear();
  EXPECT_EQ(urLoaderTearDown(), UR_RESULT_ERROR_UNINITIALIZED);
}

INSTANTIATE_TEST_SUITE_P(Layers, ManyUsers, testing::Values("", "UR_LAYER_TRACING;UR_LAYER_FULL_VALIDATION"));

TEST_F(Lifetime, CallsDoNotWaitForTheLoadersLock) {
  ASSERT_OK(initWithMock());
  const Session session;
  static ur_queue_handle_t queue;
  queue = session.queue;
  // The loader holds its lock while it asks the adapters.
  urMockSetHook("urAdapterGet", UR_MOCK_BEFORE, [](void *) {
    ur_result_t result = UR_RESULT_ERROR_UNKNOWN;
    std::thread([&] { result = urQueueFinish(queue); }).join();
    return result;
  });
  uint32_t count = 0;
  EXPECT_OK(urAdapterGet(0, nullptr, &count));
  EXPECT_EQ(count, 1U);
}

using LifetimeDeathTest = LoaderTest;

TEST_F(LifetimeDeathTest, AnEarlyExitHandlerMayReleaseObjects) {
  static Session *session;
  static ur_mem_handle_t buffer;
  const auto program = [] {
    std::atexit([] {
      const bool released = urMemRelease(buffer) == UR_RESULT_SUCCESS;
      delete session;
      if (!released || urLoaderTearDown() != UR_RESULT_SUCCESS)
        _exit(1);
    });
    initWithMock();
    session = new Session;
    urMemBufferCreate(session->context, UR_MEM_FLAG_READ_WRITE, 64, nullptr, &buffer);
    std::exit(0);
  };
  // A fresh process, so that the handler really precedes all that the loader registers.
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  EXPECT_EXIT(program(), testing::ExitedWithCode(0), "");
  set("UR_LOG_LOADER", "level:debug");
  set("UR_LOG_TRACING", "level:info");
  set("UR_TRACE_SUMMARY", "stderr");
  set("UR_ENABLE_LAYERS", "UR_LAYER_TRACING;UR_LAYER_FULL_VALIDATION");
  EXPECT_EXIT(program(), testing::ExitedWithCode(0), "<--- urMemRelease.*<--- urContextRelease.*Summary");
}

using Config = LoaderTest;

TEST_F(Config, CountsItsReferences) {
  ur_loader_config_handle_t config = nullptr;
  const auto references = [&] {
    return askValue<uint32_t>(urLoaderConfigGetInfo, config, UR_LOADER_CONFIG_INFO_REFERENCE_COUNT);
  };
  ASSERT_OK(urLoaderConfigCreate(&config));
  EXPECT_OK(urLoaderConfigRetain(config));
  EXPECT_EQ(references(), 2U);
  EXPECT_OK(urLoaderConfigRelease(config));
  EXPECT_EQ(references(), 1U);
  EXPECT_OK(urLoaderConfigRelease(config));
}

TEST_F(Config, RefusesBadArguments) {
  ur_loader_config_handle_t config = nullptr;
  ASSERT_OK(urLoaderConfigCreate(&config));
  const auto layers = UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS;
  char byte = 0;
  size_t size = 0;
  EXPECT_EQ(urLoaderConfigCreate(nullptr), UR_RESULT_ERROR_INVALID_NULL_POINTER);
  EXPECT_EQ(urLoaderConfigRetain(nullptr), UR_RESULT_ERROR_INVALID_NULL_HANDLE);
  EXPECT_EQ(urLoaderConfigEnableLayer(config, nullptr), UR_RESULT_ERROR_INVALID_NULL_POINTER);
  EXPECT_EQ(urLoaderConfigSetCodeLocationCallback(config, nullptr, nullptr),
            UR_RESULT_ERROR_INVALID_NULL_POINTER);
  EXPECT_EQ(urLoaderConfigGetInfo(config, layers, 0, nullptr, nullptr), UR_RESULT_ERROR_INVALID_NULL_POINTER);
  EXPECT_EQ(urLoaderConfigGetInfo(config, layers, 0, &byte, nullptr), UR_RESULT_ERROR_INVALID_SIZE);
  EXPECT_EQ(urLoaderConfigGetInfo(config, layers, 1, &byte, nullptr), UR_RESULT_ERROR_INVALID_SIZE);
  EXPECT_EQ(urLoaderConfigGetInfo(config, UR_LOADER_CONFIG_INFO_FORCE_UINT32, 0, nullptr, &size),
            UR_RESULT_ERROR_INVALID_ENUMERATION);
  EXPECT_OK(urLoaderConfigRelease(config));
}

TEST_F(Config, TakesTheListedLayersAndNamesAnyOther) {
  ur_loader_config_handle_t config = nullptr;
  ASSERT_OK(urLoaderConfigCreate(&config));
  std::istringstream layers(askText(urLoaderConfigGetInfo, config, UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS));
  EXPECT_HOLDS(layers.str(), "UR_LAYER_TRACING");
  for (std::string name; std::getline(layers, name, ';');)
    EXPECT_OK(urLoaderConfigEnableLayer(config, name.c_str()));

  testing::internal::CaptureStderr();
  EXPECT_EQ(urLoaderConfigEnableLayer(config, "UR_LAYER_ASAN"), UR_RESULT_ERROR_LAYER_NOT_PRESENT);
  set("UR_ENABLE_LAYERS", "UR_LAYER_TRACNG");
  EXPECT_OK(initWithMock());
  const std::string messages = testing::internal::GetCapturedStderr();
  EXPECT_HOLDS(messages, "no layer 'UR_LAYER_ASAN'");
  EXPECT_HOLDS(messages, "no layer 'UR_LAYER_TRACNG'");
  EXPECT_OK(urLoaderConfigRelease(config));
}

} // namespace
} // namespace urchin::test
