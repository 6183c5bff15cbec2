#include "tests/conformance/harness/registry.hpp"
#include "tests/conformance/harness/check.hpp"

#include <algorithm>
#include <cctype>
#include <map>

namespace conformance {
namespace {

std::map<std::string, Test> &registered() {
  static std::map<std::string, Test> tests;
  return tests;
}

} // namespace

bool registerTest(const char *topic, const char *name, void (*body)(), bool alone) {
  std::string id = name;
  if (!std::isupper(*name))
    std::replace(id.begin(), id.end(), '_', '-');
  id = topic + ("." + id);
  return registered().emplace(id, Test{id, body, alone}).second;
}

std::vector<Test> allTests() {
  for (const auto &[id, doc] : postconditions())
    registered().try_emplace(id, Test{id, [] {}}).first->second.promise = doc;
  std::vector<Test> tests;
  for (const auto &entry : registered())
    tests.push_back(entry.second);
  return tests;
}

} // namespace conformance
