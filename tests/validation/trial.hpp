// What generated/tests/validation/trials.cpp defines, and what it builds valid calls from.
#pragma once

#include "tests/validation/world.hpp"

#include <array>
#include <cstring>
#include <deque>
#include <functional>
#include <span>

namespace urchin::test {

// Every array has this many valid elements, although its count is 1.
inline constexpr size_t arrayLength = 4;
inline constexpr size_t usualSize = 16;
inline constexpr int unknownEnumerator = 0x7ffffffe;

inline const ur_base_desc_t endlessChain{{}, &endlessChain};
// It extends no record.
inline const ur_base_desc_t strangerInChain{UR_STRUCTURE_TYPE_BUFFER_REGION, nullptr};

// One call of a function, with the memory that its arguments point to.
class Attempt {
public:
  Attempt(World &world, std::vector<int> violations, std::function<void(void *params)> beforeCall)
      : world(world), violations(std::move(violations)), beforeCall(std::move(beforeCall)) {}

  // Zeroed, and `roomSize` bytes long.
  void *room() { return rooms_.emplace_back().data(); }

  // Handles of one type differ from each other.
  void *nextObject(HandleType type) { return world.object(type, used_[type]++); }

  template <typename T>
  void provideRoom(T *&pointer) {
    pointer = static_cast<T *>(room());
  }

  template <typename Handle>
  void renew(Handle &handle) {
    handle = world.create<Handle>();
  }

  World &world;
  // Indices among all violations of the function.
  const std::vector<int> violations;
  const std::function<void(void *params)> beforeCall;

private:
  std::deque<std::array<uint64_t, roomSize / sizeof(uint64_t)>> rooms_;
  std::map<HandleType, size_t> used_;
};

struct TrialRule {
  const char *id;
  // Success for a rule that nothing can check.
  ur_result_t result;
  int violations;
  // Whether the rule is about what earlier calls did.
  bool needsHistory;
};

struct Trial {
  const char *name;
  ur_function_t function;
  enum class Owner { adapter, extension, loader } owner;
  ur_result_t (*call)(Attempt &attempt);
  std::span<const TrialRule> rules;
};

using Owner = Trial::Owner;

std::span<const Trial> allTrials();

// The generated code fills enums and records; these fill the rest.
template <typename T>
  requires std::is_arithmetic_v<T>
void fill(Attempt &, T &number) {
  number = usualSize;
}

template <typename T>
void fill(Attempt &attempt, T *&pointer) {
  if constexpr (requires { handleTypeOf(pointer); }) {
    pointer = static_cast<T *>(attempt.nextObject(handleTypeOf(pointer)));
  } else {
    auto *elements = static_cast<std::remove_const_t<T> *>(attempt.room());
    if constexpr (std::is_same_v<const T, const char>)
      std::strcpy(elements, "UR_LAYER_FULL_VALIDATION"); // One function takes only the name of a layer.
    else if constexpr (!std::is_void_v<T>)
      for (size_t index = 0; index < arrayLength; ++index)
        fill(attempt, elements[index]);
    pointer = elements;
  }
}

template <typename Result, typename... Parameters>
void fill(Attempt &, Result (*&callback)(Parameters...)) {
  callback = [](Parameters...) { return Result(); };
}

// Numbers in records stay zero, except these.
inline void completeRecord(void *) {}
inline void completeRecord(ur_buffer_region_t *region) { region->size = usualSize; }
inline void completeRecord(ur_rect_region_t *box) { *box = {1, 1, 1}; }

// The spec's violations also write through const, and give numbers for pointers and enums.
template <typename Target, typename Value>
void assign(const Target &target, Value value) {
  if constexpr (std::is_pointer_v<Target> && std::is_integral_v<Value>)
    const_cast<Target &>(target) = reinterpret_cast<Target>(uintptr_t(value));
  else
    const_cast<Target &>(target) = (Target)value;
}

} // namespace urchin::test
