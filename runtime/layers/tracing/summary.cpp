#include "runtime/layers/tracing/summary.hpp"

#include "backends/common/error.hpp"
#include "backends/common/rank.hpp"

#include <algorithm>
#include <cerrno>
#include <cinttypes>
#include <cstdio>
#include <utility>
#include <vector>

namespace urchin::tracing {
namespace {

// The name comes last, because a kernel's can be very long.
std::string summaryTable(const char *title, const Summary::Tallies &tallies, bool withBytes) {
  if (tallies.empty())
    return {};
  std::vector<Summary::Tally> rows;
  for (const auto &entry : tallies)
    rows.push_back(entry.second);
  std::ranges::sort(rows, std::greater(), &Summary::Tally::total);

  char line[160];
  std::snprintf(line, sizeof line, "\n%10s %12s %12s %12s %12s", "Count", "Total, ms", "Mean, us", "Min, us",
                "Max, us");
  std::string table = concat(line, withBytes ? "          Bytes  " : "  ", title, '\n');
  for (const Summary::Tally &row : rows) {
    const auto total = static_cast<double>(row.total);
    std::snprintf(line, sizeof line, "%10" PRIu64 " %12.3f %12.3f %12.3f %12.3f", row.count, total / 1e6,
                  total / 1e3 / static_cast<double>(row.count), static_cast<double>(row.shortest) / 1e3,
                  static_cast<double>(row.longest) / 1e3);
    table += line;
    std::snprintf(line, sizeof line, " %14" PRIu64, row.bytes);
    table += concat(withBytes ? line : "", "  ", row.name, '\n');
  }
  return table;
}

} // namespace

void Summary::Tally::add(std::string_view what, int64_t duration, uint64_t size) {
  name = what;
  ++count;
  bytes += size;
  total += duration;
  shortest = std::min(shortest, duration);
  longest = std::max(longest, duration);
}

void Summary::open(std::string_view destination) {
  const std::lock_guard lock(mutex_);
  file_.open(destination);
  enabled_ = file_.isOpen();
}

void Summary::add(const HostCall &call) {
  const std::lock_guard lock(mutex_);
  totals_.calls[call.function].add(call.function, call.end - call.start, 0);
}

void Summary::add(const DeviceCommand &command) {
  const Work &work = command.work;
  const int64_t duration = command.end - command.start;
  const std::lock_guard lock(mutex_);
  if (work.kernel)
    totals_.kernels[work.kernel].add(work.kernel->readable, duration, 0);
  else
    totals_.commands[work.function].add(commandName(work), duration, work.bytes);
  totals_.bytesCopied += work.isCopy ? work.bytes : 0;
}

void Summary::addUntimed(const Work &work) {
  const std::lock_guard lock(mutex_);
  ++totals_.untimed;
  totals_.bytesCopied += work.isCopy ? work.bytes : 0;
}

void Summary::afterFork(bool inChild) {
  if (inChild) {
    totals_ = {};
    enabled_ = false;
  }
  mutex_.unlock();
}

void Summary::print() {
  const std::lock_guard lock(mutex_);
  const Totals totals = std::exchange(totals_, {});
  if (!file_.isOpen())
    return;
  const std::optional<uint64_t> rank = worldRank();
  file_.append(
      concat("Summary of ", program_invocation_short_name, rank ? concat(", rank ", *rank) : "", '\n',
             summaryTable("Host call", totals.calls, false), summaryTable("Kernel", totals.kernels, false),
             summaryTable("Device command", totals.commands, true), "\nBytes copied: ", totals.bytesCopied,
             '\n', totals.untimed ? concat("Commands without device times: ", totals.untimed, '\n') : ""));
}

} // namespace urchin::tracing
