#include "runtime/layers/tracing/timeline.hpp"

#include "backends/common/error.hpp"
#include "backends/common/rank.hpp"
#include "generated/print/print.hpp"
#include "runtime/loader/json.hpp"

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <unistd.h>

namespace urchin::tracing {
namespace {

constexpr size_t writeThreshold = 64 << 10;
constexpr int64_t writeInterval = 100'000'000;

// Above every thread id that Linux gives out.
constexpr uint32_t firstQueueRow = 10'000'000;

// The format counts in microseconds; three decimals keep the nanoseconds.
struct Microseconds {
  int64_t nanoseconds;
};

constexpr size_t longestNumber = 24;

size_t roomFor(std::string_view text) { return text.size(); }
size_t roomFor(uint64_t) { return longestNumber; }
size_t roomFor(Microseconds) { return longestNumber; }

char *emit(char *out, std::string_view text) { return std::copy(text.begin(), text.end(), out); }
char *emit(char *out, uint64_t number) { return std::to_chars(out, out + longestNumber, number).ptr; }

char *emit(char *out, Microseconds time) {
  const auto nanoseconds = static_cast<uint64_t>(time.nanoseconds);
  out = emit(out, nanoseconds / 1000);
  *out++ = '.';
  for (const uint64_t place : {100, 10, 1})
    *out++ = static_cast<char>('0' + nanoseconds / place % 10);
  return out;
}

} // namespace

uint32_t currentThread() {
  thread_local const auto id = static_cast<uint32_t>(gettid());
  return id;
}

template <typename... Parts>
void Timeline::put(const Parts &...parts) {
  const size_t needed = used_ + (roomFor(parts) + ...);
  if (needed > buffer_.size())
    buffer_.resize(needed + writeThreshold);
  char *out = buffer_.data() + used_;
  ((out = emit(out, parts)), ...);
  used_ = out - buffer_.data();
}

void Timeline::open(std::string_view destination) {
  const std::lock_guard lock(mutex_);
  if (file_.open(destination)) {
    const std::optional<uint64_t> rank = worldRank();
    const std::string title = concat(program_invocation_short_name, rank ? concat(", rank ", *rank) : "");
    opening_ = concat(",\n{\"pid\":", getpid(), ",\"tid\":");
    used_ = 0;
    put(R"({"displayTimeUnit":"ns","traceEvents":[)", opening_.substr(1),
        R"(0,"ph":"M","name":"process_name","args":{"name":)", jsonString(title), "}}");
    writeOut();
  }
  enabled_ = file_.isOpen();
}

void Timeline::add(const HostCall &call) {
  const std::string_view function = call.function;
  const std::lock_guard lock(mutex_);
  put(opening_, currentThread(), R"(,"ph":"X","cat":"host","name":")", function, R"(","ts":)",
      Microseconds{call.start}, R"(,"dur":)", Microseconds{call.end - call.start});
  if (call.result != UR_RESULT_SUCCESS)
    put(R"(,"args":{"result":)", jsonString(print::textOf(call.result)), "}");
  put("}");
  flushIfDue(call.end);
}

void Timeline::add(const DeviceCommand &command, QueueRows &queue) {
  const Work &work = command.work;
  const std::lock_guard lock(mutex_);
  const uint32_t row = rowFor(command, queue);
  put(opening_, row, R"(,"ph":"X","cat":"device","ts":)", Microseconds{command.start}, R"(,"dur":)",
      Microseconds{command.end - command.start}, R"(,"name":)");
  if (work.kernel)
    put(work.kernel->json);
  else
    put("\"", commandName(work), "\"");
  if (work.bytes != 0)
    put(R"(,"args":{"bytes":)", work.bytes, work.source ? "," : "}");
  if (work.source)
    put(work.bytes != 0 ? "" : R"(,"args":{)", R"("source":)", *work.source, "}");
  put("}");

  ++arrows_;
  put(opening_, command.submitter, R"(,"ph":"s","cat":"submit","name":"submit","id":)", arrows_, R"(,"ts":)",
      Microseconds{command.submitted}, "}");
  put(opening_, row, R"(,"ph":"f","bp":"e","cat":"submit","name":"submit","id":)", arrows_, R"(,"ts":)",
      Microseconds{command.start}, "}");
  flushIfDue(command.end);
}

uint32_t Timeline::rowFor(const DeviceCommand &command, QueueRows &queue) {
  auto row =
      std::ranges::find_if(queue.rows, [&](const auto &known) { return known.busyUntil <= command.start; });
  if (row == queue.rows.end()) {
    row = queue.rows.insert(row, {firstQueueRow + queueRows_++, 0});
    nameRow(row->id, queue.rows.size() == 1 ? queue.title : concat(queue.title, ", row ", queue.rows.size()));
  }
  row->busyUntil = command.end;
  return row->id;
}

void Timeline::nameRow(uint32_t row, const std::string &title) {
  put(opening_, row, R"(,"ph":"M","name":"thread_name","args":{"name":)", jsonString(title), "}}");
}

// The interval limits what a crash can lose.
void Timeline::flushIfDue(int64_t time) {
  if (used_ >= writeThreshold || time - lastWrite_ > writeInterval)
    writeOut();
}

void Timeline::writeOut() {
  if (file_.belongsToThisProcess())
    file_.append({buffer_.data(), used_}, "\n]}\n");
  used_ = 0;
  lastWrite_ = now();
  enabled_ = file_.isOpen();
}

void Timeline::flush() {
  const std::lock_guard lock(mutex_);
  writeOut();
}

void Timeline::close() {
  const std::lock_guard lock(mutex_);
  writeOut();
  file_.close();
}

} // namespace urchin::tracing
