// Where in the application a call was made.
#pragma once

#include <ur_api.h>

#include <string>

namespace urchin::validation {

struct Place;

// Small, because every tracked object has two. All calls from one place share its record.
class Site {
public:
  Site() = default;

  // The call of `function` that this thread is making.
  static Site here(ur_function_t function);

  bool isKnown() const { return isKnown_; }

  // Such as "urQueueCreate at main.cpp:12:3 (main)", and then the stack on lines of its own.
  std::string text() const;

  // As `text`, without the function.
  std::string placeText() const;

private:
  const Place *place_ = nullptr;
  ur_function_t function_{};
  bool isKnown_ = false;
};

// Lines that say where an object was made and, if it was, where it was let go, which `verb` names.
std::string history(const Site &made, const char *verb, const Site &ended);

} // namespace urchin::validation
