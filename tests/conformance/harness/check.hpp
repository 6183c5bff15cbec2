// The checks of a test. The first one that fails ends it.
#pragma once

#include <ur_api.h>

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace conformance {

using Bytes = std::vector<uint8_t>;
using Words = std::vector<uint32_t>;

enum class Outcome { Passed, Failed, Unsupported, NotApplicable };

// Thrown to end a test.
struct Verdict {
  Outcome outcome = Outcome::Passed;
  std::string text;
  // The function or the query that the adapter lacks.
  std::string lacking;
};

struct Site {
  const char *text;
  const char *file;
  int line;
};

// How many checks have run, which tells a test from an empty body.
inline uint64_t checksMade = 0;

// Describes the case that a loop has reached, for the message of a failure.
void note(const char *format, ...) __attribute__((format(printf, 1, 2)));
std::string withNote(const std::string &text);
// The supervisor provides this memory, so that it can read the note after a crash.
inline std::span<char> currentNote;

[[noreturn]] void fail(const std::string &text);
[[noreturn]] void unsupported(const std::string &lacking);
// For a test that has no meaning in this run, whatever the adapter can do.
[[noreturn]] void notApplicable(const char *reason);

std::string nameOf(ur_result_t result);

void checkTrue(const Site &site, bool holds);
void checkSuccess(const Site &site, ur_result_t result);
void checkRefused(const Site &site, ur_result_t result, std::initializer_list<ur_result_t> allowed);
void checkEqual(const Site &site, uint64_t actual, uint64_t expected);
void checkEqual(const Site &site, const void *actual, const void *expected);
void checkEqual(const Site &site, const std::string &actual, const std::string &expected);
void checkEqual(const Site &site, const Bytes &actual, const Bytes &expected);
void checkEqual(const Site &site, const Words &actual, const Words &expected);

} // namespace conformance

#define CONFORMANCE_SITE(text) (::conformance::Site{text, __FILE__, __LINE__})

#define CHECK(...) checkTrue(CONFORMANCE_SITE(#__VA_ARGS__), static_cast<bool>(__VA_ARGS__))
#define EQUAL(...) checkEqual(CONFORMANCE_SITE(#__VA_ARGS__), __VA_ARGS__)
// The call succeeds. UR_RESULT_ERROR_UNSUPPORTED_FEATURE makes the test unsupported.
#define OK(...) checkSuccess(CONFORMANCE_SITE(#__VA_ARGS__), __VA_ARGS__)
// The call gives one of the listed results.
#define GIVES(call, ...) checkRefused(CONFORMANCE_SITE(#call), call, {__VA_ARGS__})
