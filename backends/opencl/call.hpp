// Calls into an OpenCL driver, in the four shapes that its functions have.
#pragma once

#define CL_TARGET_OPENCL_VERSION 300
#define CL_USE_DEPRECATED_OPENCL_1_2_APIS
#include <CL/cl_ext.h>

#include "backends/common/error.hpp"
#include "backends/opencl/exit.hpp"

#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace urchin::opencl {

// Fails with the result that matches `status`, and a text that names the function and the status.
[[noreturn, gnu::cold]] void failCall(const char *function, cl_int status, const std::string &detail = {});

[[noreturn, gnu::cold]] void refuseCall(const char *function);

// The first and the last three parameters of every clEnqueue function.
struct Link {
  cl_command_queue queue;
  cl_uint count = 0;
  const cl_event *waitList = nullptr;
  cl_event *event = nullptr;
  // What to pass to a function that can block.
  bool blocks = false;
  // Null unless threads must take turns at the queue.
  std::mutex *turn = nullptr;

  std::unique_lock<std::mutex> takeTurn() const {
    return turn ? std::unique_lock(*turn) : std::unique_lock<std::mutex>();
  }
};

// A function of the driver, which may lack it. Every way of calling it but `status` throws on failure.
template <typename Function>
struct Call {
  Function function = nullptr;
  const char *name = "";

  explicit operator bool() const { return function != nullptr; }

  template <typename... Arguments>
  auto status(Arguments... arguments) const {
    if (!function || !driverIsAlive()) [[unlikely]]
      refuseCall(name);
    return function(arguments...);
  }

  void check(cl_int result) const {
    if (result != CL_SUCCESS) [[unlikely]]
      failCall(name, result);
  }

  template <typename... Arguments>
  void operator()(Arguments... arguments) const {
    check(status(arguments...));
  }

  template <typename... Arguments>
  void enqueue(const Link &link, Arguments... arguments) const {
    const auto turn = link.takeTurn();
    check(status(link.queue, arguments..., link.count, link.waitList, link.event));
  }

  // For a function that returns an object, and its status through the last parameter.
  template <typename... Arguments>
  auto create(Arguments... arguments) const {
    cl_int result = CL_SUCCESS;
    const auto object = status(arguments..., &result);
    check(result);
    return object;
  }

  // The rest are for info getters.
  template <typename T, typename... Arguments>
  T get(Arguments... arguments) const {
    T value{};
    check(status(arguments..., sizeof value, &value, nullptr));
    return value;
  }

  template <typename T, typename... Arguments>
  std::optional<T> tryGet(Arguments... arguments) const {
    T value{};
    if (function && driverIsAlive() && function(arguments..., sizeof value, &value, nullptr) == CL_SUCCESS)
      return value;
    return std::nullopt;
  }

  template <typename T, typename... Arguments>
  std::vector<T> array(Arguments... arguments) const {
    size_t size = 0;
    check(status(arguments..., 0, nullptr, &size));
    std::vector<T> values(size / sizeof(T));
    if (!values.empty())
      check(status(arguments..., size, values.data(), nullptr));
    return values;
  }

  template <typename... Arguments>
  std::string text(Arguments... arguments) const {
    const std::vector<char> characters = array<char>(arguments...);
    return std::string(characters.begin(), characters.end()).c_str();
  }
};

} // namespace urchin::opencl
