// Runs a program on this loader, for urrun and urtrace.
#pragma once

#include "runtime/tools/command_line.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace urchin::tools {

struct LaunchSettings {
  bool validate = false;
  bool devicePerRank = false;
  bool spirv = false;
  bool traces = false;
  // Called once the program has ended.
  std::function<void()> afterwards;

  std::vector<Switch> switches();
};

void setVariable(const char *name, const std::string &value);

// Adds to a variable that holds a list.
void appendToVariable(const char *name, char separator, std::string_view item);

// The folder that holds the loader and the adapters of this installation.
std::string libraryFolder();

// Ends as the program does: with its exit status, or by its signal.
[[noreturn]] void launch(const LaunchSettings &settings, char **command);

} // namespace urchin::tools
