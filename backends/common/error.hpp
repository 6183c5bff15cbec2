// How a failure travels from backend code to the C boundary.
#pragma once

#include <ur_api.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace urchin {

std::string addressText(const void *address);

// Joins strings, numbers, enumerators (as numbers) and addresses into one text.
template <typename... Parts>
std::string concat(const Parts &...parts) {
  std::string text;
  [[maybe_unused]] const auto append = [&text]<typename Part>(const Part &part) {
    if constexpr (std::is_convertible_v<const Part &, std::string_view> || std::is_same_v<Part, char>)
      text += part;
    else if constexpr (std::is_pointer_v<Part>)
      text += addressText(part);
    else if constexpr (std::is_enum_v<Part>)
      text += std::to_string(static_cast<std::underlying_type_t<Part>>(part));
    else
      text += std::to_string(part);
  };
  (append(parts), ...);
  return text;
}

class Error : public std::runtime_error {
public:
  Error(ur_result_t result, const std::string &message, int32_t driverCode = 0)
      : std::runtime_error(message), result_(result), driverCode_(driverCode) {}

  ur_result_t result() const { return result_; }
  int32_t driverCode() const { return driverCode_; }

private:
  ur_result_t result_;
  int32_t driverCode_;
};

// Ends the current API call with `result`; the parts become the text of urAdapterGetLastError.
template <typename... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(ur_result_t result, const Parts &...parts) {
  throw Error(result, concat(parts...));
}

// Fixed in size, because a thread-local destructor would run before late calls from exit handlers.
struct LastError {
  char message[2048];
  int32_t driverCode;
};

const LastError &lastError() noexcept;

// Records why `function` failed on this thread, and returns `result`.
[[gnu::cold]] ur_result_t recordError(const char *function, ur_result_t result, const char *reason,
                                      int32_t driverCode = 0) noexcept;

// As recordError, for the exception that is being handled.
[[gnu::cold]] ur_result_t recordException(const char *function) noexcept;

} // namespace urchin
