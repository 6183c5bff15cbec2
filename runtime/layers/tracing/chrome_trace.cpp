#include "runtime/layers/tracing/chrome_trace.hpp"

#include "backends/common/error.hpp"
#include "backends/common/rank.hpp"
#include "generated/print/print.hpp"
#include "runtime/loader/json.hpp"

#include <array>
#include <cerrno>
#include <charconv>
#include <cstring>

namespace urchin::tracing {
namespace {

constexpr size_t writeThreshold = 256 << 10;

// The format counts in microseconds; three decimals keep the nanoseconds.
struct Microseconds {
  int64_t nanoseconds;
};

constexpr size_t longestNumber = 24;

size_t roomFor(std::string_view text) { return text.size(); }
size_t roomFor(uint64_t) { return longestNumber; }
size_t roomFor(Microseconds) { return longestNumber; }

// Inlined, a literal's length is known and its copy takes a few moves.
[[gnu::always_inline]] inline char *emit(char *out, std::string_view text) {
  std::memcpy(out, text.data(), text.size());
  return out + text.size();
}

// Making digits is most of the timeline's cost, so the last three come from a table.
using Triple = std::array<char, 3>;
constexpr auto triples = [] {
  std::array<Triple, 1000> table{};
  for (int number = 0; number < 1000; ++number)
    table[number] = {static_cast<char>('0' + number / 100), static_cast<char>('0' + number / 10 % 10),
                     static_cast<char>('0' + number % 10)};
  return table;
}();

[[gnu::always_inline]] inline char *emitTriple(char *out, uint64_t number) {
  return emit(out, {triples[number].data(), sizeof(Triple)});
}

// Times and ids that follow each other differ only in their last digits, so the others are kept as text.
struct Thousands {
  uint64_t value;
  uint8_t length;
  char digits[longestNumber];
};

// The process has one timeline, and one thread at a time writes it.
std::array<Thousands, 61> recentThousands;

char *emit(char *out, uint64_t number) {
  if (const uint64_t thousands = number / 1000) {
    Thousands &known = recentThousands[thousands % recentThousands.size()];
    if (known.value != thousands) {
      known.value = thousands;
      known.length = std::to_chars(known.digits, std::end(known.digits), thousands).ptr - known.digits;
    }
    std::memcpy(out, known.digits, sizeof known.digits);
    return emitTriple(out + known.length, number % 1000);
  }
  const Triple &digits = triples[number];
  *out = digits[0];
  out += number >= 100;
  *out = digits[1];
  out += number >= 10;
  *out = digits[2];
  return out + 1;
}

char *emit(char *out, Microseconds time) {
  const auto nanoseconds = static_cast<uint64_t>(time.nanoseconds);
  out = emit(out, nanoseconds / 1000);
  *out++ = '.';
  return emitTriple(out, nanoseconds % 1000);
}

} // namespace

template <typename... Parts>
[[gnu::always_inline]] inline void ChromeTrace::put(const Parts &...parts) {
  const size_t needed = used_ + (roomFor(parts) + ...);
  if (needed > buffer_.size())
    buffer_.resize(needed + writeThreshold);
  char *out = buffer_.data() + used_;
  ((out = emit(out, parts)), ...);
  used_ = out - buffer_.data();
}

void ChromeTrace::open(std::string_view destination) {
  if (!file_.open(destination))
    return;
  const std::optional<uint64_t> rank = worldRank();
  const std::string title = concat(program_invocation_short_name, rank ? concat(", rank ", *rank) : "");
  opening_ = concat(",\n{\"pid\":", getpid(), ",\"tid\":");
  used_ = 0;
  put(R"({"displayTimeUnit":"ns","traceEvents":[)", opening_.substr(1),
      R"(0,"ph":"M","name":"process_name","args":{"name":)", jsonString(title), "}}");
  flush();
}

void ChromeTrace::nameRow(uint32_t row, const std::string &title) {
  put(opening_, row, R"(,"ph":"M","name":"thread_name","args":{"name":)", jsonString(title), "}}");
}

void ChromeTrace::add(const HostCall &call) {
  put(opening_, call.thread, R"(,"ph":"X","cat":"host","name":")", std::string_view(call.function),
      R"(","ts":)", Microseconds{call.start}, R"(,"dur":)", Microseconds{call.end - call.start});
  if (call.result != UR_RESULT_SUCCESS)
    put(R"(,"args":{"result":)", jsonString(print::textOf(call.result)), "}");
  put("}");
  flushIfFull();
}

void ChromeTrace::add(const DeviceCommand &command, uint32_t row) {
  const Work &work = command.work;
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
  flushIfFull();
}

void ChromeTrace::flushIfFull() {
  if (used_ >= writeThreshold)
    flush();
}

void ChromeTrace::flush() {
  if (used_ != 0 && file_.belongsToThisProcess())
    file_.append({buffer_.data(), used_}, ending);
  used_ = 0;
}

void ChromeTrace::close() {
  flush();
  file_.close();
}

} // namespace urchin::tracing
