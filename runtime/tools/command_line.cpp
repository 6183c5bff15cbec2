#include "runtime/tools/command_line.hpp"

#include "backends/common/error.hpp"
#include "generated/loader/tables.hpp"

#include <cerrno>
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
    std::printf("  --%-24s%s\n", concat(entry.name, ' ', entry.value ? entry.value : "").c_str(), entry.help);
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
      {"help", nullptr, "Print this text.", [&](const char *) { printHelp(usage, switches); }});
  std::vector<::option> options;
  for (const Switch &entry : switches)
    options.push_back({entry.name, entry.value ? required_argument : no_argument, nullptr, 0});
  options.push_back({});

  // The plus leaves all that follows the first operand to the program that the tool runs.
  for (int index = 0, found = 0; (found = getopt_long(argc, argv, "+h", options.data(), &index)) != -1;) {
    if (found == 'h')
      printHelp(usage, switches);
    if (found != 0)
      quit("see --help");
    switches[index].apply(optarg);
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
