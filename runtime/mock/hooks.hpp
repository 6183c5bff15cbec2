// Runs a function of the mock adapter between its hooks.
#pragma once

#include <ur_mock.h>

#include <array>
#include <atomic>
#include <span>

namespace urchin::mock {

struct Hooks {
  const char *function;
  std::array<std::atomic<ur_mock_callback_t>, 3> byStage{};
};

// Generated: one entry for each function.
std::span<Hooks> allHooks();

// `behaviour` is what the mock does when no hook replaces it.
ur_result_t perform(const Hooks &hooks, void *params, ur_mock_callback_t behaviour) noexcept;

} // namespace urchin::mock
