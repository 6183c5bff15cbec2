#include "tests/conformance/harness/report.hpp"
#include "tests/conformance/harness/options.hpp"

#include <algorithm>
#include <cstdio>

namespace conformance {
namespace {

const Expectations::Entry *knownFailure(const std::string &name) {
  const Expectations::Entry *always = options.expectations.find("fails", name);
  return always ? always
                : options.expectations.find(
                      options.validation ? "fails with validation" : "fails without validation", name);
}

// The manifest already says why a test cannot run if it lists the test's function, or what the test lacked.
const Expectations::Entry *declaredGap(const Test &test, const Verdict &verdict) {
  for (const std::string &name : {verdict.lacking, test.name.substr(0, test.name.find('.'))})
    for (const char *kind : {"unsupported", "zero"})
      if (const Expectations::Entry *entry = options.manifest.find(kind, name))
        return entry;
  return nullptr;
}

} // namespace

void Tally::add(const Test &test, const Verdict &verdict, double seconds) {
  const Expectations::Entry *failure = knownFailure(test.name);
  const Expectations::Entry *gap = options.expectations.find("unsupported", test.name);
  unsigned *count = &unexpected;
  const char *label = "FAILED";
  std::string text = verdict.text;
  const auto expected = [&](unsigned &counter, const char *as) {
    count = &counter;
    label = as;
  };

  switch (verdict.outcome) {
  case Outcome::NotApplicable: expected(notApplicable, "not applicable"); break;
  case Outcome::Passed:
    if (const Expectations::Entry *entry = failure ? failure : gap) {
      label = "UNEXPECTED PASS";
      text = entry->origin + " lists it under '" + entry->kind + "'";
    } else {
      expected(passed, "passed");
    }
    break;
  case Outcome::Unsupported:
    label = "UNEXPECTEDLY UNSUPPORTED";
    if (gap || (!failure && declaredGap(test, verdict)))
      expected(unsupported, "unsupported");
    break;
  case Outcome::Failed:
    if (failure)
      expected(knownFailures, "known failure");
    else if (test.promise)
      text += std::string("\n    The spec says: ") + test.promise;
    break;
  }

  ++*count;
  if (count == &unexpected || options.verbose)
    std::printf("%s %s (%.0f ms)%s%s\n", label, test.name.c_str(), seconds * 1000, text.empty() ? "" : ": ",
                text.c_str());
}

void Tally::addStaleEntries(const std::vector<Test> &tests) {
  for (const Expectations::Entry &entry : options.expectations.entries)
    if (std::none_of(tests.begin(), tests.end(),
                     [&](const Test &test) { return matches(entry.pattern, test.name); })) {
      std::printf("STALE %s: '%s' matches no test\n", entry.origin.c_str(), entry.pattern.c_str());
      ++unexpected;
    }
}

void Tally::print() const {
  std::printf("%u passed, %u unsupported, %u known to fail, %u not applicable, %u unexpected\n", passed,
              unsupported, knownFailures, notApplicable, unexpected);
}

} // namespace conformance
