// The functions of urContextSetExtendedDeleter.
#pragma once

#include <ur_api.h>

#include <mutex>
#include <utility>
#include <vector>

namespace urchin {

class ContextDeleters {
public:
  void add(ur_context_extended_deleter_t deleter, void *userData) {
    const std::lock_guard lock(mutex_);
    deleters_.emplace_back(deleter, userData);
  }

  // Call it first in the context's destructor, since a deleter may still use the context.
  void run() noexcept {
    for (const auto &[deleter, userData] : std::exchange(deleters_, {}))
      deleter(userData);
  }

private:
  std::mutex mutex_;
  std::vector<std::pair<ur_context_extended_deleter_t, void *>> deleters_;
};

namespace shared {

// Needs `ContextDeleters &Context::deleters()`.
template <typename Context>
void contextSetExtendedDeleter(Context &context, ur_context_extended_deleter_t deleter, void *userData) {
  context.deleters().add(deleter, userData);
}

} // namespace shared
} // namespace urchin
