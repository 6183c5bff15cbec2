// Turns options into the tracing layer's variables, and runs the program as urrun does.
#include "backends/common/error.hpp"
#include "backends/common/rank.hpp"
#include "generated/common/options.hpp"
#include "runtime/layers/tracing/chrome_trace.hpp"
#include "runtime/tools/launch.hpp"

#include <cerrno>
#include <climits>
#include <cstring>
#include <fcntl.h>
#include <regex.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace urchin::tools {
namespace {

struct TraceSettings {
  bool json = false;
  bool summary = false;
  bool profiling = false;
  bool noArguments = false;
  bool printBegin = false;
  bool toStdout = false;
  std::string file;
  std::string filter;
  std::string timeUnit;
  // As UR_ADAPTERS_FORCE_LOAD takes them.
  std::string adapters;
};

// The program may change its folder before it starts the loader.
std::string absolutePath(const std::string &path) {
  char folder[PATH_MAX];
  return path.starts_with('/') || !getcwd(folder, sizeof folder) ? path : concat(folder, '/', path);
}

// Takes a path, a file name, or a backend's name.
void addAdapter(std::string &adapters, const std::string &name) {
  const bool isFile = name.find(".so") != std::string::npos;
  const std::string file = name.find('/') != std::string::npos ? absolutePath(name)
                           : isFile                            ? name
                                                               : concat("libur_adapter_", name, ".so.0");
  const auto holds = [&](char character) { return file.find(character) != std::string::npos; };
  if (holds(',') && holds('"') && holds('\''))
    quit(concat("--adapter cannot take a path with a comma and both kinds of quote: ", file));
  const char *quote = !holds(',') ? "" : holds('"') ? "'" : "\"";
  adapters += concat(adapters.empty() ? "" : ",", quote, file, quote);
}

std::vector<Switch> traceSwitches(TraceSettings &settings) {
  const auto adapter = [&settings](const char *name) { addAdapter(settings.adapters, name); };
  return {
      {"json", nullptr, "Write a timeline of host calls and device work, in place of text.",
       turnOn(settings.json)},
      {"summary", nullptr, "Print totals at the end. Alone, it prints nothing else.",
       turnOn(settings.summary)},
      {"file", "FILE", "Write to FILE, in place of stderr.", storeIn(settings.file)},
      {"stdout", nullptr, "Write to stdout, in place of stderr.", turnOn(settings.toStdout)},
      {"filter", "REGEX", "Trace only the functions whose whole name matches.", storeIn(settings.filter)},
      {"profiling", nullptr, "Add to the text how long each call took.", turnOn(settings.profiling)},
      {"time-unit", "UNIT", "Give that time in ns, us, ms, s or auto.", storeIn(settings.timeUnit)},
      {"no-args", nullptr, "Leave the arguments out of the text.", turnOn(settings.noArguments)},
      {"print-begin", nullptr, "Add a line for the entry to each function.", turnOn(settings.printBegin)},
      {"adapter", "ADAPTER", "Load only this adapter, by name or path. May be repeated.", adapter},
      {"mock", nullptr, "Load the mock adapter, in place of real ones.",
       [=](const char *) { adapter("mock"); }},
  };
}

void checkSettings(const TraceSettings &settings) {
  if (settings.toStdout && !settings.file.empty())
    quit("--file and --stdout exclude each other");
  if (const std::string &unit = settings.timeUnit;
      !unit.empty() && unit != "ns" && unit != "us" && unit != "ms" && unit != "s" && unit != "auto")
    quit(concat("--time-unit '", unit, "' is not ns, us, ms, s or auto"));
  regex_t regex;
  if (const int error = regcomp(&regex, settings.filter.c_str(), REG_EXTENDED | REG_NOSUB)) {
    char reason[128];
    regerror(error, &regex, reason, sizeof reason);
    quit(concat("--filter '", settings.filter, "': ", reason));
  }
  regfree(&regex);
}

// Negative if there is no such file. The layer reports one that cannot be written, and steps aside for a
// process that still holds it.
int openIdleTrace(const std::string &file) {
  struct stat status;
  if (lstat(file.c_str(), &status) != 0 || !S_ISREG(status.st_mode))
    return -1;
  const int descriptor = open(file.c_str(), O_RDWR | O_CLOEXEC);
  if (descriptor < 0 || flock(descriptor, LOCK_EX | LOCK_NB) == 0)
    return descriptor;
  close(descriptor);
  return -1;
}

// If the program never starts the loader, an earlier run's trace must not pass for its own.
void emptyEarlierTrace(const std::string &file) {
  const int descriptor = openIdleTrace(file);
  if (descriptor < 0)
    return;
  if (ftruncate(descriptor, 0) != 0)
    complain(concat("cannot empty ", file, ": ", std::strerror(errno)));
  close(descriptor);
}

// A program that dies during a write leaves part of an event, where the document's ending should be.
void mendTimeline(const std::string &file) {
  constexpr off_t longestEvent = 1 << 20;
  constexpr std::string_view ending = tracing::ChromeTrace::ending;
  const int descriptor = openIdleTrace(file);
  if (descriptor < 0)
    return;
  const off_t size = lseek(descriptor, 0, SEEK_END), start = std::max<off_t>(size - longestEvent, 0);
  std::string tail(size - start, '\0');
  if (pread(descriptor, tail.data(), tail.size(), start) == size - start && !tail.ends_with(ending))
    if (const size_t separator = tail.rfind(",\n"); separator != std::string::npos) {
      const off_t end = start + static_cast<off_t>(separator);
      if (ftruncate(descriptor, end) != 0 || pwrite(descriptor, ending.data(), ending.size(), end) < 0)
        complain(concat("cannot complete ", file, ": ", std::strerror(errno)));
    }
  close(descriptor);
}

void exportSettings(const TraceSettings &settings) {
  const std::string output = !settings.file.empty() ? absolutePath(settings.file)
                             : settings.toStdout    ? "stdout"
                                                    : "stderr";
  const bool timed = settings.profiling || !settings.timeUnit.empty();
  const bool text =
      !settings.json && (!settings.summary || timed || settings.noArguments || settings.printBegin);
  setVariable(option::traceTimeline.name, settings.json ? output : "");
  setVariable(option::traceText.name, text ? output : "");
  setVariable(option::traceSummary.name, !settings.summary ? "" : settings.json || text ? "stderr" : output);
  setVariable(option::traceFilter.name, settings.filter);
  setVariable(option::traceEntries.name, settings.printBegin ? "1" : "0");
  setVariable(option::traceArguments.name, settings.noArguments ? "0" : "1");
  setVariable(option::traceTimeUnit.name, !timed                      ? "none"
                                          : settings.timeUnit.empty() ? "auto"
                                                                      : settings.timeUnit);
  if (!settings.adapters.empty())
    setVariable(option::adaptersForceLoad.name, settings.adapters);

  appendToVariable(option::enableLayers.name, ';', "UR_LAYER_TRACING");
}

} // namespace
} // namespace urchin::tools

int main(int argc, char **argv) {
  using namespace urchin::tools;
  TraceSettings trace;
  LaunchSettings settings{.traces = true};
  std::vector<Switch> switches = traceSwitches(trace);
  for (const Switch &shared : settings.switches())
    switches.push_back(shared);
  const Usage usage{" -- PROGRAM [ARGUMENT...]",
                    "Runs a program as urrun does, and records its calls and its device work."};
  char **const command = parseCommandLine(argc, argv, usage, switches);
  checkSettings(trace);
  if (*command && !trace.file.empty())
    emptyEarlierTrace(urchin::pathForRank(trace.file));
  exportSettings(trace);
  if (trace.json && !trace.file.empty())
    settings.afterwards = [&] { mendTimeline(urchin::pathForRank(trace.file)); };
  launch(settings, command);
}
