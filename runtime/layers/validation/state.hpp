// What the parts of the validation layer share while it runs.
#pragma once

#include "runtime/layers/layer.hpp"

namespace urchin::validation {

struct Settings {
  bool parameters = false;
  bool bounds = false;
  bool lifetime = false;
  bool leaks = false;
  bool stacks = false;
  // The process has the SYCL runtime, which is spared some rules.
  bool servesSycl = false;
  size_t quarantineBytes = 0;
  CodeLocator codeLocator;
};

inline constinit Settings settings;

// A call passes the generated checks, then `next`, then `below`. The two differ in the few slots where
// hand-written code watches a valid call.
inline constinit ur_extended_dditable_t next{};
inline constinit ur_extended_dditable_t below{};

// Generated: puts the checks in every slot.
void installChecks(ur_extended_dditable_t &table);

// The one instance of a type. It is never destroyed, because exit handlers may still call the API.
template <typename T>
T &instance() {
  static T &object = *new T;
  return object;
}

} // namespace urchin::validation
