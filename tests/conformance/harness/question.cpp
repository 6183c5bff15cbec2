#include "tests/conformance/harness/question.hpp"
#include "tests/conformance/harness/fixture.hpp"

#include <algorithm>
#include <map>

namespace conformance {
namespace {

constexpr size_t guardSize = 16;
constexpr uint8_t guardByte = 0xa5;

std::map<std::string, Bytes> recordedArguments;

bool isUnanswered(ur_result_t result) {
  return result == UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION ||
         (options.foreign && result == UR_RESULT_ERROR_INVALID_ENUMERATION);
}

void checkElements(const Bytes &answer, const Shape &shape) {
  if (shape.isString)
    EQUAL(std::find(answer.begin(), answer.end(), 0) - answer.begin() + 1, answer.size());
  if (shape.isBool)
    CHECK(answer[0] <= 1);
  if (!shape.unknownBits && shape.enumerators.size() == 0)
    return;
  for (size_t at = 0; at < answer.size(); at += sizeof(uint32_t)) {
    uint32_t element = 0;
    std::memcpy(&element, &answer[at], sizeof element);
    EQUAL(element & shape.unknownBits, 0);
    if (shape.enumerators.size() != 0)
      CHECK(std::count(shape.enumerators.begin(), shape.enumerators.end(), element) != 0);
  }
}

// Reads into exactly `size` bytes, and then into one less, with guard bytes behind the room.
Bytes readGuarded(const Question &question, size_t size, const Shape &shape) {
  Bytes room(size + guardSize, guardByte);
  if (shape.isCallerAllocated)
    std::fill_n(room.begin(), size, 0);
  Bytes tooSmall = room;
  size_t written = 0;
  OK(question.ask(size, room.data(), &written));
  EQUAL(written, size);
  EQUAL(Bytes(room.begin() + size, room.end()), Bytes(guardSize, guardByte));
  room.resize(size);

  if (!shape.ignoresRoom && size > 1) {
    const Bytes beyond(tooSmall.begin() + size - 1, tooSmall.end());
    const bool isProfiling = std::strcmp(question.getter, "urEventGetProfilingInfo") == 0;
    GIVES(question.ask(size - 1, tooSmall.data(), nullptr), UR_RESULT_ERROR_INVALID_SIZE,
          isProfiling || options.foreign ? UR_RESULT_ERROR_INVALID_VALUE : UR_RESULT_ERROR_INVALID_SIZE);
    EQUAL(Bytes(tooSmall.begin() + size - 1, tooSmall.end()), beyond);
  }
  return room;
}

} // namespace

Bytes fetch(const Question &question, size_t fixedSize) {
  const auto ask = [&](size_t room, void *value, size_t *size) {
    const ur_result_t result = question.ask(room, value, size);
    if (isUnanswered(result))
      unsupported(question.getter);
    checkSuccess(CONFORMANCE_SITE(question.getter), result);
  };
  size_t size = fixedSize;
  if (size == 0)
    ask(0, nullptr, &size);
  Bytes answer(size);
  if (size != 0)
    ask(size, answer.data(), nullptr);
  return answer;
}

void decode(const Question &question, std::string &text) {
  const Bytes bytes = fetch(question, 0);
  text.assign(bytes.begin(), std::find(bytes.begin(), bytes.end(), 0));
}

void recordArgument(const char *name, const void *value, size_t size) {
  const auto *bytes = static_cast<const uint8_t *>(value);
  recordedArguments[name].assign(bytes, bytes + size);
}

bool checkAnswer(const Question &question, const char *query, const Shape &shape) {
  size_t size = SIZE_MAX;
  const ur_result_t result = question.ask(0, nullptr, &size);
  if (result == UR_RESULT_ERROR_UNSUPPORTED_FEATURE)
    unsupported(question.getter);
  if (options.manifest.find("unsupported", query))
    GIVES(result, UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION);
  if (shape.isOptional && isUnanswered(result)) {
    ++checksMade;
    return false;
  }
  checkSuccess(CONFORMANCE_SITE("asking for the size"), result);
  CHECK(size != SIZE_MAX);
  if (shape.count != 0)
    EQUAL(size, shape.elementSize * shape.count);
  EQUAL(size % shape.elementSize, 0);
  if (size == 0 && !shape.isString)
    return true;
  CHECK(size != 0);

  const Bytes answer = readGuarded(question, size, shape);
  uint64_t first = 0;
  std::memcpy(&first, answer.data(), std::min(shape.elementSize, sizeof first));
  note("the answer has %zu bytes and starts with %lu", size, first);
  checkElements(answer, shape);
  if (options.manifest.find("zero", query))
    EQUAL(answer, Bytes(size));
  if (shape.equals) {
    if (!recordedArguments.contains(shape.equals))
      fail(std::string("the subject in harness/subjects.cpp does not record ") + shape.equals);
    checkEqual(CONFORMANCE_SITE(shape.equals), answer, recordedArguments[shape.equals]);
  }
  return true;
}

} // namespace conformance
