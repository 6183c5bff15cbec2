// Compares each result with what was expected of it.
#pragma once

#include "tests/conformance/harness/check.hpp"
#include "tests/conformance/harness/registry.hpp"

namespace conformance {

struct Tally {
  unsigned passed, unsupported, knownFailures, notApplicable, unexpected;

  // Counts a result, and prints it if it was not expected.
  void add(const Test &test, const Verdict &verdict, double seconds);
  // Counts expectations that name no test, so that files do not rot.
  void addStaleEntries(const std::vector<Test> &tests);
  void print() const;
};

} // namespace conformance
