// Makes the same faulty calls under any loader, and prints what its validation says to each.
// Usage: UR_ADAPTERS_FORCE_LOAD=MOCK validation_oracle LAYER ROUNDS
// Each line has the function, the faults, the result and any rule id.
#include "runtime/print/reflection.hpp"
#include "tests/validation/trial.hpp"

#include <algorithm>
#include <cstdio>
#include <dlfcn.h>
#include <random>

namespace urchin::test {
namespace {

// The mock answers this in place of acting, so no call changes what later ones see.
constexpr ur_result_t reachedAdapter = UR_RESULT_ERROR_UNKNOWN;

// The valid calls pass a buffer for an image, which the mock gives no extent.
ur_result_t answerAsImage(void *untyped) {
  const auto &params = *static_cast<ur_mem_image_get_info_params_t *>(untyped);
  if (*params.ppropName != UR_IMAGE_INFO_ARRAY_SIZE)
    *static_cast<size_t *>(*params.ppPropValue) = usualSize;
  return UR_RESULT_SUCCESS;
}

// A number, an enum or a pointer among the arguments.
struct Knob {
  std::string name;
  void *place;
  size_t size;
  std::vector<uint64_t> values;
};

std::vector<uint64_t> valuesFor(const print::Type &type, bool isCount) {
  std::vector<uint64_t> values{0};
  if (isCount) {
    values = {0, 2, arrayLength};
  } else if (type.kind == print::Kind::Unsigned && type.size > 1) {
    values = {0, 1, 2, 3, 8, 24, 256, roomSize, roomSize + 1};
  } else if (type.kind == print::Kind::Flags) {
    for (const print::Enumerator &flag : type.values)
      values.insert(values.end(), {flag.value, flag.value | flag.value << 1});
  } else if (type.kind == print::Kind::Enum) {
    values = {type.values[type.values.size() / 2].value, type.values.back().value,
              type.values.back().value + 1};
  }
  return values;
}

void findKnobs(const print::Type &owner, void *record, const std::string &path, std::vector<Knob> &knobs) {
  for (const print::Member &member : owner.members) {
    void *place = static_cast<char *>(record) + member.offset;
    if (owner.kind == print::Kind::Params)
      place = *static_cast<void **>(place);
    const print::Type &type = *member.shape.type;
    const std::string name = path + member.name;
    const bool isCount = std::ranges::any_of(owner.members, [&](const print::Member &array) {
      return array.role == print::Role::Array && &owner.members[array.key] == &member;
    });
    if (member.shape.pointers != 0 || type.kind == print::Kind::Address) {
      knobs.push_back({name, place, sizeof(void *), {0}});
      place = member.shape.pointers == 1 ? *static_cast<void **>(place) : nullptr;
    } else if (type.members.empty() && member.shape.extent == 0) {
      knobs.push_back({name, place, type.size, valuesFor(type, isCount)});
    }
    if (place && type.kind == print::Kind::Struct)
      findKnobs(type, place, name + '.', knobs);
  }
}

// `turns` is the number of random changes. A preloaded library may add to the line through `observeCall`.
void attemptCall(World &world, const Trial &trial, const std::vector<int> &violations, size_t turns,
                 std::mt19937 &random) {
  std::string faults;
  for (const int violation : violations)
    faults += " violation:" + std::to_string(violation);
  Attempt attempt(world, violations, [&](void *params) {
    std::vector<Knob> knobs;
    findKnobs(*print::paramsOf(trial.function), params, "", knobs);
    for (size_t turn = 0; turn < turns; ++turn) {
      const Knob &knob = knobs[random() % knobs.size()];
      const uint64_t value = knob.values[random() % knob.values.size()];
      std::memcpy(knob.place, &value, knob.size);
      faults += " " + knob.name + "=" + std::to_string(value);
    }
    if (auto *observe =
            reinterpret_cast<const char *(*)(ur_function_t, void *)>(dlsym(RTLD_DEFAULT, "observeCall")))
      faults += observe(trial.function, params);
    urMockSetHook("urMemImageGetInfo", UR_MOCK_AFTER, answerAsImage);
    urMockSetHook(trial.name, UR_MOCK_BEFORE, [](void *) { return reachedAdapter; });
  });
  const ur_result_t result = trial.call(attempt);
  urMockReset();
  std::printf("%s\t%s\t%s\t%s\n", trial.name, faults.c_str(),
              result == reachedAdapter || result == UR_RESULT_SUCCESS ? "passed"
                                                                      : std::to_string(result).c_str(),
              idsIn(world.takeReports()).c_str());
}

void attemptCalls(World &world, const Trial &trial, int rounds) {
  std::vector<int> stateless;
  int violation = 0;
  for (const TrialRule &rule : trial.rules)
    for (int index = 0; index < rule.violations; ++index, ++violation)
      if (!rule.needsHistory)
        stateless.push_back(violation);

  std::mt19937 random(trial.function);
  attemptCall(world, trial, {}, 0, random);
  for (size_t first = 0; first < stateless.size(); ++first)
    for (size_t second = first; second < stateless.size(); ++second)
      attemptCall(world, trial, {stateless[first], stateless[second]}, 0, random);
  for (size_t round = 0; round < rounds * stateless.size(); ++round)
    attemptCall(world, trial, {}, 1 + round % 3, random);
}

} // namespace
} // namespace urchin::test

int main(int argumentCount, char **arguments) {
  using namespace urchin::test;
  if (argumentCount != 3) {
    std::fprintf(stderr, "usage: %s LAYER ROUNDS\n", arguments[0]);
    return 2;
  }
  const DeliberateLeaks leaks;
  World world({.layer = arguments[1], .mock = false});
  Dl_info loader;
  dladdr(dlsym(RTLD_DEFAULT, "urLoaderInit"), &loader);
  std::printf("%s\n", loader.dli_fname);
  for (const Trial &trial : allTrials())
    if (trial.owner == Owner::adapter)
      attemptCalls(world, trial, std::atoi(arguments[2]));
}
