// Named cases for the SYCL programs. GoogleTest would double their compile time.
#pragma once

#include <sycl/sycl.hpp>

#include <memory>
#include <numeric>
#include <stdexcept>
#include <string>
#include <vector>

namespace experimental = sycl::ext::oneapi::experimental;

struct Case {
  const char *name;
  void (*run)(sycl::queue &);
};

inline std::vector<Case> &cases() {
  static std::vector<Case> all;
  return all;
}

// Defines a case. Its body gets a fresh out-of-order `queue` on the default device.
#define CASE(name)                                                                                           \
  void name(sycl::queue &queue);                                                                             \
  const bool name##_registered = (cases().push_back({#name, name}), true);                                   \
  void name(sycl::queue &queue)

#define CHECK(...) check((__VA_ARGS__), __FILE_NAME__, __LINE__, #__VA_ARGS__)

inline void check(bool holds, const char *file, int line, const char *condition) {
  if (!holds)
    throw std::logic_error(std::string(file) + ":" + std::to_string(line) + ": " + condition);
}

struct MissingAspect {
  const char *name;
};

// The only way to skip a case.
#define NEEDS(name) (queue.get_device().has(sycl::aspect::name) ? void() : throw MissingAspect{#name})

// The code of the SYCL exception that `work` throws, or success.
template <typename Work>
std::error_code errorOf(Work work) {
  try {
    work();
  } catch (const sycl::exception &error) {
    return error.code();
  }
  return sycl::errc::success;
}

// `count` integers that start at `first` and grow by `step`.
inline std::vector<int> sequence(size_t count, int first = 0, int step = 1) {
  std::vector<int> values(count);
  for (size_t i = 0; i < count; ++i)
    values[i] = first + static_cast<int>(i) * step;
  return values;
}

// Integers in device USM.
class DeviceArray {
public:
  DeviceArray(sycl::queue &queue, const std::vector<int> &values)
      : queue_(queue), count_(values.size()), data_(sycl::malloc_device<int>(count_, queue)) {
    CHECK(data_ != nullptr);
    queue_.copy(values.data(), data_, count_).wait_and_throw();
  }
  DeviceArray(sycl::queue &queue, size_t count) : DeviceArray(queue, std::vector<int>(count)) {}
  DeviceArray(const DeviceArray &) = delete;
  ~DeviceArray() { sycl::free(data_, queue_); }

  int *data() const { return data_; }

  // The contents, once all work on the queue has finished.
  std::vector<int> read() {
    std::vector<int> values(count_);
    queue_.wait_and_throw();
    queue_.copy(data_, values.data(), count_).wait_and_throw();
    return values;
  }

private:
  sycl::queue queue_;
  size_t count_;
  int *data_;
};
