// The size protocol of info queries, which generated thunks apply to a backend's typed answers.
#pragma once

#include <ur_api.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

namespace urchin {

// Each method writes an answer into the caller's memory and returns the result of the call.
class InfoWriter {
public:
  InfoWriter(const char *function, size_t capacity, void *value, size_t *sizeOut)
      : function_(function), capacity_(capacity), value_(value), sizeOut_(sizeOut) {}

  template <typename T>
    requires std::is_trivially_copyable_v<T>
  ur_result_t write(const T &answer) const {
    return writeBytes(&answer, sizeof answer); // NOLINT(bugprone-sizeof-expression): handles are answers too
  }

  template <typename T>
  ur_result_t write(const std::vector<T> &answer) const {
    return writeBytes(answer.data(), answer.size() * sizeof(T)); // NOLINT(bugprone-sizeof-expression)
  }

  ur_result_t write(const std::string &answer) const { return writeBytes(answer.c_str(), answer.size() + 1); }

  // The caller passes an array of pointers to its own buffers, and null for an entry to skip.
  ur_result_t write(const std::vector<std::vector<uint8_t>> &answer) const;

  template <typename T>
  ur_result_t writeIfKnown(const std::optional<T> &answer) const {
    return answer ? write(*answer) : unsupported("the device or its driver does not report this");
  }

  ur_result_t unsupported(const char *reason) const;
  ur_result_t unknown() const;

private:
  ur_result_t reserve(size_t size) const;
  ur_result_t writeBytes(const void *bytes, size_t size) const;

  const char *function_;
  size_t capacity_;
  void *value_;
  size_t *sizeOut_;
};

} // namespace urchin
