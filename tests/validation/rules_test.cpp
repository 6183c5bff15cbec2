// Makes one valid call of each function, then breaks each of its rules, and counts the rules.
#include "tests/validation/trial.hpp"

#include <gtest/gtest.h>

#include <cstdio>

namespace urchin::test {
namespace {

struct Outcome {
  ur_result_t result;
  std::string ids;
  bool reachedAdapter;
};

Outcome attemptCall(World &world, const Trial &trial, std::vector<int> violations) {
  static bool reachedAdapter = false;
  Attempt attempt(world, std::move(violations), [&](void *) {
    EXPECT_EQ(world.takeReports(), "") << "in the set-up for " << trial.name;
    reachedAdapter = false;
    urMockSetHook(trial.name, UR_MOCK_BEFORE, [](void *) {
      reachedAdapter = true;
      return UR_RESULT_SUCCESS;
    });
  });
  const ur_result_t result = trial.call(attempt);
  urMockReset();
  return {result, idsIn(world.takeReports()), reachedAdapter};
}

struct Counts {
  int defined = 0;
  int checkable = 0;
  int checked = 0;
  int tested = 0;
  int violations = 0;
};

void testRules(World &world, const Trial &trial, Counts &counts) {
  const bool isLayers = trial.owner != Owner::loader;
  const Outcome valid = attemptCall(world, trial, {});
  EXPECT_EQ(valid.result, UR_RESULT_SUCCESS) << trial.name;
  EXPECT_EQ(valid.ids, "");
  // The layer delays a free, and explains its own last refusal.
  const bool isKept =
      trial.function == UR_FUNCTION_USM_FREE || trial.function == UR_FUNCTION_ADAPTER_GET_LAST_ERROR;
  EXPECT_EQ(valid.reachedAdapter, isLayers && !isKept) << trial.name;

  int violation = 0;
  for (const TrialRule &rule : trial.rules) {
    ++counts.defined;
    if (rule.result == UR_RESULT_SUCCESS)
      continue;
    ++counts.checkable;
    EXPECT_NE(rule.violations, 0) << rule.id << " has no `violate` in the spec";
    int refused = 0, right = 0;
    for (int index = 0; index < rule.violations; ++index, ++counts.violations) {
      const Outcome outcome = attemptCall(world, trial, {violation++});
      // The loader's own functions do not pass through the layer, so they give the result alone.
      const bool isRefused = !outcome.reachedAdapter && outcome.result != UR_RESULT_SUCCESS;
      const bool isRight =
          isRefused && outcome.result == rule.result && (!isLayers || outcome.ids == rule.id);
      EXPECT_TRUE(isRight) << rule.id << ", violation " << index << ": result " << outcome.result
                           << ", expected " << rule.result << "; reported '" << outcome.ids << "'";
      refused += isRefused;
      right += isRight;
    }
    counts.checked += refused != 0;
    counts.tested += right != 0 && right == rule.violations;
  }
}

TEST(Rules, EveryCheckableRuleIsCheckedAndTested) {
  const DeliberateLeaks leaks;
  World world;
  Counts counts;
  for (const Trial &trial : allTrials()) {
    testRules(world, trial, counts);
    // The valid call of urLoaderInit counts as a user, who must not outlast the world.
    if (trial.function == UR_FUNCTION_LOADER_INIT)
      must(urLoaderTearDown());
  }
  std::printf("Rules: %d defined, %d checkable, %d checked, %d tested by %d violations\n", counts.defined,
              counts.checkable, counts.checked, counts.tested, counts.violations);
  EXPECT_EQ(counts.checked, counts.checkable);
  EXPECT_EQ(counts.tested, counts.checkable);
}

} // namespace
} // namespace urchin::test
