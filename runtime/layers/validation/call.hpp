// A call under inspection, and the report when it breaks a rule.
#pragma once

#include "backends/common/error.hpp"

#include <ur_api.h>

#include <cstdint>
#include <span>
#include <string>

namespace urchin::validation {

// Functions share a row when their rules read the same.
struct Rule {
  // What follows the function's name in the full id.
  const char *id;
  const char *text;
  ur_result_t result;
  // One bit for each parameter that the rule reads through. A report follows no other pointer, because
  // those of a faulty call may lead anywhere.
  uint32_t readsThrough;
};

struct Call {
  ur_function_t function;
  // The function's ur_*_params_t.
  const void *params;
};

// One rule, applied to one call.
struct Check {
  const Call &call;
  const Rule &rule;

  // Reports the breach and returns the rule's result. `detail` may be empty.
  [[gnu::cold]] ur_result_t refuse(std::string_view detail = {}) const;

  // For checks that return whether the rule holds: reports the breach and returns false.
  template <typename... Parts>
  [[gnu::cold, gnu::noinline]] bool fail(const Parts &...parts) const {
    refuse(concat(parts...));
    return false;
  }
};

// Empty for a null pointer, whatever the count.
template <typename T>
std::span<const T> listOf(const T *first, size_t count) {
  return {first, first ? count : 0};
}

// The stype of a record that has one is `expected`, or zero as SYCL leaves it in some.
bool hasStype(Check check, const void *record, ur_structure_type_t expected);

bool hasValidChain(Check check, const void *record, ur_structure_type_t head);

// Generated: whether the chain of `head` may hold `link`.
bool extends(ur_structure_type_t link, ur_structure_type_t head);

} // namespace urchin::validation
