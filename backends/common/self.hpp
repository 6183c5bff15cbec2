// Lets common code call the backend that it is linked into, through that backend's own dispatch table.
// Such code needs no template, so it is compiled once.
#pragma once

#include "backends/common/error.hpp"
#include "backends/common/object.hpp"

#include <utility>

namespace urchin::self {

inline const ur_dditable_t &api() { return adapterTable.base; }

// Turns the result of a call through api() back into the Error behind it.
inline void check(ur_result_t result) {
  if (result != UR_RESULT_SUCCESS)
    throw Error(result, lastError().message, lastError().driverCode);
}

// The answer of a fixed-size query: ask<size_t>(api().Mem.pfnGetInfo, buffer, UR_MEM_INFO_SIZE).
template <typename Answer, typename Getter, typename... Arguments>
Answer ask(Getter getter, Arguments... arguments) {
  Answer answer{};
  check(getter(arguments..., sizeof answer, &answer, nullptr));
  return answer;
}

inline const auto &tableOf(ur_context_handle_t) { return api().Context; }
inline const auto &tableOf(ur_event_handle_t) { return api().Event; }
inline const auto &tableOf(ur_kernel_handle_t) { return api().Kernel; }
inline const auto &tableOf(ur_mem_handle_t) { return api().Mem; }

// As Ref, for an object of which only the handle is known.
template <typename Handle>
class Retained {
public:
  Retained() = default;
  explicit Retained(Handle handle) : handle_(handle) {
    if (handle_)
      tableOf(handle_).pfnRetain(handle_);
  }
  Retained(const Retained &other) : Retained(other.handle_) {}
  Retained(Retained &&other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  Retained &operator=(Retained other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Retained() {
    if (handle_)
      tableOf(handle_).pfnRelease(handle_);
  }

  static Retained adopt(Handle handle) {
    Retained retained;
    retained.handle_ = handle;
    return retained;
  }

  // The output parameter of a call that creates the object.
  Handle *out() {
    *this = {};
    return &handle_;
  }

  Handle handOut() && { return std::exchange(handle_, nullptr); }
  Handle get() const { return handle_; }
  explicit operator bool() const { return handle_ != nullptr; }

private:
  Handle handle_ = nullptr;
};

using EventRef = Retained<ur_event_handle_t>;

// ERROR also when the backend cannot tell.
inline ur_event_status_t statusOf(ur_event_handle_t event) {
  ur_event_status_t status = UR_EVENT_STATUS_ERROR;
  api().Event.pfnGetInfo(event, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS, sizeof status, &status, nullptr);
  return status;
}

inline bool hasEnded(ur_event_handle_t event) {
  const ur_event_status_t status = statusOf(event);
  return status == UR_EVENT_STATUS_COMPLETE || status == UR_EVENT_STATUS_ERROR;
}

} // namespace urchin::self
