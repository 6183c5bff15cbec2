#include "backends/common/commands/callbacks.hpp"

#include "backends/common/self.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <list>
#include <mutex>
#include <thread>

namespace urchin {
namespace {

struct Watch {
  self::EventRef event;
  ur_execution_info_t status;
  ur_event_callback_t callback;
  void *userData;

  // Both enums count down to COMPLETE through the same values.
  bool fireIfDue() const {
    const ur_event_status_t now = self::statusOf(event.get());
    if (now != UR_EVENT_STATUS_ERROR && static_cast<int>(now) > static_cast<int>(status))
      return false;
    try {
      callback(event.get(), status, userData);
    } catch (...) {
      recordException("an event callback");
    }
    return true;
  }
};

class CallbackThread {
public:
  // Never destroyed, like the thread itself.
  static CallbackThread &instance() {
    static auto *const thread = new CallbackThread;
    return *thread;
  }

  void add(Watch watch) {
    const std::lock_guard lock(mutex_);
    if (!started_)
      std::thread([this] { run(); }).detach();
    started_ = true;
    added_.push_back(std::move(watch));
    signalled_ = true;
    wakeUp_.notify_one();
  }

  void signal() {
    const std::lock_guard lock(mutex_);
    signalled_ = true;
    wakeUp_.notify_one();
  }

private:
  static constexpr std::chrono::microseconds shortestPause{20}, longestPause{1000};

  [[noreturn]] void run() {
    std::list<Watch> watches;
    for (auto pause = shortestPause;; pause = std::min(2 * pause, longestPause)) {
      {
        std::unique_lock lock(mutex_);
        if (watches.empty())
          wakeUp_.wait(lock, [this] { return signalled_; });
        else
          wakeUp_.wait_for(lock, pause, [this] { return signalled_; });
        if (std::exchange(signalled_, false))
          pause = shortestPause;
        watches.splice(watches.end(), added_);
      }
      for (auto watch = watches.begin(); watch != watches.end();)
        watch = watch->fireIfDue() ? watches.erase(watch) : std::next(watch);
    }
  }

  std::mutex mutex_;
  std::condition_variable wakeUp_;
  std::list<Watch> added_;
  bool started_ = false, signalled_ = false;
};

} // namespace

void notifyWhen(ur_event_handle_t event, ur_execution_info_t status, ur_event_callback_t callback,
                void *userData) {
  if (status == UR_EXECUTION_INFO_QUEUED)
    fail(UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION,
         "every event is queued from the start, so there is no callback for it");
  CallbackThread::instance().add({self::EventRef(event), status, callback, userData});
}

void pollCallbacksNow() noexcept { CallbackThread::instance().signal(); }

} // namespace urchin
