#include "runtime/tools/command_line.hpp"

#include "backends/common/error.hpp"
#include "generated/loader/tables.hpp"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <getopt.h>

namespace urchin {

// Names the log of the code that the tools share with the libraries.
extern const char *const adapterName = "tools";

namespace tools {
namespace {

[[noreturn]] void printHelp(const Usage &usage, const std::vector<Switch> &switches) {
  std::printf("Usage: %s [OPTION...]%s\n%s\n\n", program_invocation_short_name, usage.operands,
              usage.purpose);
  for (const Switch &entry : switches)
    std::printf("  %-4s--%-24s%s\n", entry.letter ? concat('-', entry.letter, ',').c_str() : "",
                concat(entry.name, ' ', entry.value ? entry.value : "").c_str(), entry.help);
  std::exit(0);
}

[[noreturn]] void printVersion(const char *) {
  std::puts(
      concat(program_invocation_short_name, " " URCHIN_VERSION " (Urchin, for ", loader::abiRelease, ')')
          .c_str());
  std::exit(0);
}

} // namespace

char **parseCommandLine(int argc, char **argv, const Usage &usage, std::vector<Switch> switches) {
  switches.push_back({"version", nullptr, "Print the version.", printVersion});
  switches.push_back(
      {"help", nullptr, "Print this text.", [&](const char *) { printHelp(usage, switches); }, 'h'});
  // The plus leaves all that follows the first operand to the program that the tool runs.
  std::string letters = "+";
  std::vector<::option> options;
  for (const Switch &entry : switches) {
    // Among options with equal codes, getopt_long takes an ambiguous abbreviation for the first.
    const int code = entry.letter ? entry.letter : UCHAR_MAX + 1 + static_cast<int>(options.size());
    options.push_back({entry.name, entry.value ? required_argument : no_argument, nullptr, code});
    if (entry.letter)
      letters += entry.letter;
  }
  options.push_back({});

  for (int code = 0; (code = getopt_long(argc, argv, letters.c_str(), options.data(), nullptr)) != -1;) {
    const auto found = std::ranges::find(options, code, &::option::val);
    if (found == options.end())
      quit("see --help");
    if (found->has_arg && !*optarg)
      quit(concat("--", found->name, " has an empty value"));
    switches[found - options.begin()].apply(optarg);
  }
  return argv + optind;
}

void complain(const std::string &message) {
  std::fprintf(stderr, "%s: %s\n", program_invocation_short_name, message.c_str());
}

void quit(const std::string &message, int status) {
  complain(message);
  std::exit(status);
}

} // namespace tools
} // namespace urchin
