// A tool's options, from one table that also gives its help.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace urchin::tools {

struct Switch {
  const char *name;
  // What the help calls its value, or null if it takes none.
  const char *value;
  const char *help;
  std::function<void(const char *value)> apply;
  // Its short form, if it has one.
  char letter = 0;
};

inline auto turnOn(bool &flag) {
  return [&flag](const char *) { flag = true; };
}

inline auto storeIn(std::string &text) {
  return [&text](const char *value) { text = value; };
}

struct Usage {
  const char *operands;
  const char *purpose;
};

// Applies the options, and returns the arguments after them. Ends the process for --help and --version.
char **parseCommandLine(int argc, char **argv, const Usage &usage, std::vector<Switch> switches);

// The status of a tool that was used wrongly or could not do its own part.
inline constexpr int toolFailure = 2;

// Writes one line to stderr, after the tool's name.
void complain(const std::string &message);

[[noreturn]] void quit(const std::string &message, int status = toolFailure);

} // namespace urchin::tools
