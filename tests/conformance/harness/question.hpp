// Asking queries, and checking an answer against its description in the spec.
#pragma once

#include "tests/conformance/harness/check.hpp"

#include <array>
#include <cstring>
#include <functional>

namespace conformance {

// A getter with its subjects and its query filled in.
struct Question {
  const char *getter;
  std::function<ur_result_t(size_t room, void *value, size_t *size)> ask;
};

// Specialised for each query in the generated api.hpp.
template <auto Query>
struct Answer;

template <auto Getter>
struct AnswerFrom {
  static constexpr auto question = Getter;
};

// Asks for the size and then for the value. `fixedSize` spares the first call.
Bytes fetch(const Question &question, size_t fixedSize);

template <typename T>
void decode(const Question &question, T &value) {
  std::memcpy(&value, fetch(question, sizeof value).data(), sizeof value);
}

template <typename T>
void decode(const Question &question, std::vector<T> &values) {
  const Bytes bytes = fetch(question, 0);
  const auto *first = reinterpret_cast<const T *>(bytes.data());
  values.assign(first, first + bytes.size() / sizeof(T));
}

void decode(const Question &question, std::string &text);

// The answer to a query, in the type that the spec gives it.
template <auto Query, typename... Subjects>
typename Answer<Query>::Type info(Subjects... subjects) {
  typename Answer<Query>::Type value{};
  decode(Answer<Query>::question(Query, subjects...), value);
  return value;
}

// Whether the adapter answers an optional query.
template <auto Query, typename... Subjects>
bool answers(Subjects... subjects) {
  size_t size = 0;
  return Answer<Query>::question(Query, subjects...).ask(0, nullptr, &size) == UR_RESULT_SUCCESS;
}

struct Shape {
  size_t elementSize;
  // 0 for an array of any length.
  size_t count;
  bool isString = false;
  bool isBool = false;
  bool isOptional = false;
  bool isCallerAllocated = false;
  bool ignoresRoom = false;
  uint32_t unknownBits = 0;
  std::initializer_list<uint32_t> enumerators = {};
  const char *equals = nullptr;
};

// False if an optional query has no answer.
bool checkAnswer(const Question &question, const char *query, const Shape &shape);

// Remembers what a subject was made with, under the name that `equals` has for it in the spec.
void recordArgument(const char *name, const void *value, size_t size);

template <typename T>
T argument(const char *name, T value) {
  recordArgument(name, &value, sizeof(T));
  return value;
}

} // namespace conformance

// A relation between queries, which also holds if an optional one among them has no answer.
#define HOLDS(...)                                                                                           \
  try {                                                                                                      \
    CHECK(__VA_ARGS__);                                                                                      \
  } catch (const Verdict &verdict) {                                                                         \
    if (verdict.outcome != Outcome::Unsupported)                                                             \
      throw;                                                                                                 \
  }
