/// @file
/// The hooks of ur_mock.h under the names that tests written for upstream's mock adapter use.
#pragma once

#include "ur_mock.h"

#include <stdexcept>
#include <string>

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static)
namespace mock {

/// The setters throw std::invalid_argument for a name that is no adapter function.
class callbacks_t {
public:
  void set_before_callback(const std::string &name, ur_mock_callback_t hook) {
    set(name, UR_MOCK_BEFORE, hook);
  }
  void set_replace_callback(const std::string &name, ur_mock_callback_t hook) {
    set(name, UR_MOCK_REPLACE, hook);
  }
  void set_after_callback(const std::string &name, ur_mock_callback_t hook) {
    set(name, UR_MOCK_AFTER, hook);
  }
  void resetCallbacks() { urMockReset(); }

private:
  static void set(const std::string &name, ur_mock_stage_t stage, ur_mock_callback_t hook) {
    if (urMockSetHook(name.c_str(), stage, hook) != UR_RESULT_SUCCESS)
      throw std::invalid_argument("the mock adapter has no function " + name);
  }
};

inline callbacks_t &getCallbacks() {
  static callbacks_t callbacks;
  return callbacks;
}

template <typename Handle>
Handle createDummyHandle() {
  return static_cast<Handle>(urMockCreateHandle());
}

} // namespace mock
// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)
