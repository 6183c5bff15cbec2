#include "runtime/layers/tracing/text_trace.hpp"

#include "generated/common/options.hpp"
#include "generated/print/print.hpp"

namespace urchin::tracing {
namespace {

std::string durationText(int64_t nanoseconds, std::string_view unit) {
  constexpr std::pair<std::string_view, int64_t> units[] = {
      {"s", 1'000'000'000}, {"ms", 1'000'000}, {"us", 1'000}};
  for (const auto &[name, length] : units)
    if (unit == name || (unit == "auto" && nanoseconds >= length))
      return concat(nanoseconds / length, '.', concat(1000 + nanoseconds % length * 1000 / length).substr(1),
                    name);
  return concat(nanoseconds, "ns");
}

} // namespace

void TextTrace::open() {
  log_.configure();
  const std::lock_guard lock(mutex_);
  file_.open(option::traceText.text());
  showEntries_ = option::traceEntries.flag(true);
  showArguments_ = option::traceArguments.flag(true);
  timeUnit_ = option::traceTimeUnit.choice({"none", "auto", "ns", "us", "ms", "s"});
  enabled_ = file_.isOpen() || log_.enabled(UR_LOGGER_LEVEL_INFO);
}

void TextTrace::enter(const char *function) {
  if (showEntries_)
    writeLine(concat("   ---> ", function));
}

void TextTrace::leave(const HostCall &call, ur_function_t id, const void *parameters) {
  std::string line = concat("   <--- ", call.function, '(');
  if (showArguments_)
    print::append(line, *print::paramsOf(id), parameters,
                  call.result == UR_RESULT_SUCCESS ? print::Outputs::Written : print::Outputs::Unwritten);
  else
    line += "...";
  line += concat(") -> ", print::textOf(call.result), ';');
  if (timeUnit_ != "none")
    line += concat(" (", durationText(call.end - call.start, timeUnit_), ')');
  writeLine(std::move(line));
}

void TextTrace::writeLine(std::string line) {
  if (log_.enabled(UR_LOGGER_LEVEL_INFO))
    log_.write(UR_LOGGER_LEVEL_INFO, line);
  line += '\n';
  const std::lock_guard lock(mutex_);
  if (file_.isOpen() && file_.belongsToThisProcess())
    file_.append(line);
}

} // namespace urchin::tracing
