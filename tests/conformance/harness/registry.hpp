// How tests are declared.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace conformance {

struct Test {
  // `urQueueCreate.takes-hints`: the function or the topic, and then the case.
  std::string name;
  std::function<void()> body;
  // It gets a process in which the loader has not started, and that process must exit with status 0.
  bool alone = false;
  const char *promise = nullptr;
};

struct Postcondition {
  const char *id;
  const char *doc;
};
std::span<const Postcondition> postconditions();

bool registerTest(const char *topic, const char *name, void (*body)(), bool alone);

// Every test in a fixed order. A postcondition without a body is among them, and fails.
std::vector<Test> allTests();

} // namespace conformance

#define CONFORMANCE_TEST(topic, name, function, alone)                                                       \
  static void function();                                                                                    \
  static const bool function##_registered = registerTest(topic, name, function, alone);                      \
  static void function()

// The body of an `ensures` entry of the spec, whose id has `-` for each `_`.
#define ENSURES(function, id) CONFORMANCE_TEST(#function, #id, test_##function##_##id, false)
#define ENSURES_ALONE(function, id) CONFORMANCE_TEST(#function, #id, test_##function##_##id, true)
// A test beyond the spec's postconditions.
#define SCENARIO(topic, name) CONFORMANCE_TEST(#topic, #name, test_##topic##_##name, false)
#define SCENARIO_ALONE(topic, name) CONFORMANCE_TEST(#topic, #name, test_##topic##_##name, true)
#define QUERY_TEST(getter, query) CONFORMANCE_TEST(#getter, #query, test_##query, false)
