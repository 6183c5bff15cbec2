// What the loader's and the tracing layer's tests share.
#pragma once

#include "runtime/loader/calls.hpp"

#include <gtest/gtest.h>
#include <ur_mock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#define EXPECT_OK(call) EXPECT_EQ(call, UR_RESULT_SUCCESS)
#define ASSERT_OK(call) ASSERT_EQ(call, UR_RESULT_SUCCESS)
#define EXPECT_HOLDS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

namespace urchin::test {

// Gives a test a folder, and undoes its variables, its inits and its mock hooks.
class LoaderTest : public testing::Test {
protected:
  void SetUp() override {
    std::string pattern = std::filesystem::temp_directory_path() / "urchin-XXXXXX";
    ASSERT_TRUE(mkdtemp(pattern.data()));
    folder = pattern;
  }

  void TearDown() override {
    urMockReset();
    while (urLoaderTearDown() == UR_RESULT_SUCCESS) {
    }
    for (const char *name : variables_)
      unsetenv(name);
    std::filesystem::remove_all(folder);
  }

  void set(const char *name, const std::string &value) {
    variables_.push_back(name);
    setenv(name, value.c_str(), 1);
  }

  static ur_result_t initWithMock() {
    ur_loader_config_handle_t config = nullptr;
    urLoaderConfigCreate(&config);
    urLoaderConfigSetMockingEnabled(config, true);
    const ur_result_t result = urLoaderInit(0, config);
    urLoaderConfigRelease(config);
    return result;
  }

  std::filesystem::path folder;

private:
  std::vector<const char *> variables_;
};

inline std::string contentsOf(const std::filesystem::path &file) {
  std::ostringstream text;
  text << std::ifstream(file).rdbuf();
  return text.str();
}

inline size_t occurrences(const std::string &text, const std::string &part) {
  size_t count = 0;
  for (size_t at = text.find(part); at != text.npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

// A queue on the first device of the first adapter, with all that it needs.
struct Session {
  Session() {
    EXPECT_OK(urAdapterGet(1, &adapter, nullptr));
    EXPECT_OK(urPlatformGet(adapter, 1, &platform, nullptr));
    EXPECT_OK(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, &device, nullptr));
    EXPECT_OK(urContextCreate(1, &device, nullptr, &context));
    EXPECT_OK(urQueueCreate(context, device, nullptr, &queue));
  }
  Session(const Session &) = delete;
  Session &operator=(const Session &) = delete;
  ~Session() {
    EXPECT_OK(urQueueRelease(queue));
    EXPECT_OK(urContextRelease(context));
    EXPECT_OK(urAdapterRelease(adapter));
  }

  ur_adapter_handle_t adapter = nullptr;
  ur_platform_handle_t platform = nullptr;
  ur_device_handle_t device = nullptr;
  ur_context_handle_t context = nullptr;
  ur_queue_handle_t queue = nullptr;
};

} // namespace urchin::test
