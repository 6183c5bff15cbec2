#include "tests/conformance/harness/fixture.hpp"

#include <ur_print.h>

#include <algorithm>
#include <cstdarg>
#include <cstdio>
#include <cstring>

namespace conformance {
namespace {

[[noreturn]] void failAt(const Site &site, const std::string &problem) {
  const char *folder = std::strstr(site.file, "tests/conformance/");
  fail(std::string(folder ? folder : site.file) + ":" + std::to_string(site.line) + ": " + site.text + ": " +
       problem);
}

[[noreturn]] void failWithResult(const Site &site, ur_result_t result, const std::string &expected) {
  if (result == UR_RESULT_ERROR_UNSUPPORTED_FEATURE)
    unsupported(std::string(site.text, std::strcspn(site.text, "(")));
  const char *message = nullptr;
  int32_t code = 0;
  if (adapter && result != UR_RESULT_SUCCESS)
    urAdapterGetLastError(adapter, &message, &code);
  failAt(site, "gave " + nameOf(result) + expected +
                   (message && *message ? std::string(" [last error: ") + message + "]" : ""));
}

template <typename Values>
void checkValues(const Site &site, const Values &actual, const Values &expected) {
  ++checksMade;
  if (actual.size() != expected.size())
    failAt(site,
           "has " + std::to_string(actual.size()) + " elements, not " + std::to_string(expected.size()));
  if (actual == expected)
    return;
  size_t at = 0;
  while (actual[at] == expected[at])
    ++at;
  failAt(site, "element " + std::to_string(at) + " of " + std::to_string(actual.size()) + " is " +
                   std::to_string(actual[at]) + ", not " + std::to_string(expected[at]));
}

} // namespace

void note(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  std::vsnprintf(currentNote.data(), currentNote.size(), format, arguments);
  va_end(arguments);
}

std::string withNote(const std::string &text) {
  return currentNote[0] ? text + " (" + currentNote.data() + ")" : text;
}

void fail(const std::string &text) {
  Verdict verdict{Outcome::Failed, withNote(text)};
  announce(verdict.text);
  // Unwinding frees host memory that submitted commands may still use.
  drainQueues();
  throw verdict; // NOLINT(misc-throw-by-value-catch-by-reference)
}

void unsupported(const std::string &lacking) {
  drainQueues();
  throw Verdict{Outcome::Unsupported, "needs " + lacking, lacking};
}

void notApplicable(const char *reason) { throw Verdict{Outcome::NotApplicable, reason}; }

std::string nameOf(ur_result_t result) {
  char name[128] = "";
  urPrintResult(result, name, sizeof name, nullptr);
  return name;
}

void checkTrue(const Site &site, bool holds) {
  ++checksMade;
  if (!holds)
    failAt(site, "does not hold");
}

void checkSuccess(const Site &site, ur_result_t result) {
  ++checksMade;
  if (result != UR_RESULT_SUCCESS)
    failWithResult(site, result, "");
}

void checkRefused(const Site &site, ur_result_t result, std::initializer_list<ur_result_t> allowed) {
  ++checksMade;
  if (std::find(allowed.begin(), allowed.end(), result) == allowed.end())
    failWithResult(site, result, ", not " + nameOf(*allowed.begin()));
}

void checkEqual(const Site &site, uint64_t actual, uint64_t expected) {
  ++checksMade;
  if (actual != expected)
    failAt(site, "is " + std::to_string(actual) + ", not " + std::to_string(expected));
}

void checkEqual(const Site &site, const void *actual, const void *expected) {
  checkEqual(site, reinterpret_cast<uintptr_t>(actual), reinterpret_cast<uintptr_t>(expected));
}

void checkEqual(const Site &site, const std::string &actual, const std::string &expected) {
  ++checksMade;
  if (actual != expected)
    failAt(site, "is '" + actual + "', not '" + expected + "'");
}

void checkEqual(const Site &site, const Bytes &actual, const Bytes &expected) {
  checkValues(site, actual, expected);
}

void checkEqual(const Site &site, const Words &actual, const Words &expected) {
  checkValues(site, actual, expected);
}

} // namespace conformance
