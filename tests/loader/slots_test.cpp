// For each function of the spec: a call reaches its slot with its arguments intact, and shows in the traces.
#include "generated/tests/loader/api.hpp"
#include "tests/loader/fixture.hpp"

#include <array>
#include <cstring>

namespace urchin::test {
namespace {

// Handles point to types that are never defined.
template <typename T>
concept isHandle = std::is_pointer_v<T> && std::is_class_v<std::remove_pointer_t<T>> &&
                   !requires { sizeof(std::remove_pointer_t<T>); };

enum class Shape { value, pointer, handle, handles, boolean, enumerator };

struct Parameter {
  size_t size;
  Shape shape;
};

template <typename T>
constexpr Shape shapeOf = isHandle<T>                                            ? Shape::handle
                          : isHandle<std::remove_cv_t<std::remove_pointer_t<T>>> ? Shape::handles
                          : std::is_pointer_v<T>                                 ? Shape::pointer
                          : std::is_same_v<T, bool>                              ? Shape::boolean
                          : std::is_enum_v<T>                                    ? Shape::enumerator
                                                                                 : Shape::value;

constexpr size_t mostParameters = 32;
using Word = uint64_t;
using Argument = std::array<Word, 4>;
using Arguments = std::array<Argument, mostParameters>;

struct Function {
  const char *name;
  std::vector<Parameter> parameters;
  ur_result_t (*call)(const Arguments &arguments);
};

void PrintTo(const Function &function, std::ostream *out) { *out << function.name; }

template <typename T>
T load(const Argument &argument) {
  static_assert(sizeof(T) <= sizeof argument); // NOLINT(bugprone-sizeof-expression)
  T value;
  std::memcpy(&value, &argument, sizeof value); // NOLINT(bugprone-sizeof-expression)
  return value;
}

template <typename... Types, size_t... index>
ur_result_t apply(ur_result_t (*function)(Types...), const Arguments &arguments,
                  std::index_sequence<index...>) {
  return function(load<Types>(arguments[index])...);
}

template <auto function, typename... Types>
Function describe(const char *name, ur_result_t (*)(Types...)) {
  return {name,
          {{sizeof(Types), shapeOf<Types>}...},
          [](const Arguments &arguments) { // NOLINT(bugprone-sizeof-expression)
            return apply(function, arguments, std::index_sequence_for<Types...>());
          }};
}

std::vector<Function> allFunctions() {
  std::vector<Function> all;
#define DESCRIBE(name) all.push_back(describe<name>(#name, name));
  URCHIN_ROUTED_FUNCTIONS(DESCRIBE)
  return all;
}

// A hook has no user data.
struct {
  const Function *function;
  Arguments received;
  int calls;
  ur_result_t result;
} slot;

ur_result_t receive(void *params) {
  ++slot.calls;
  for (size_t index = 0; index < slot.function->parameters.size(); ++index)
    std::memcpy(&slot.received[index], static_cast<void **>(params)[index],
                slot.function->parameters[index].size);
  return slot.result;
}

class EveryFunction : public LoaderTest, public testing::WithParamInterface<Function> {
protected:
  // Calls the function with arguments that all differ, and with memory behind each pointer. In a call that
  // succeeds each enumerator is 0, which names a query and so makes the trace decode an answer.
  void expectArrival(ur_result_t result) {
    ASSERT_OK(initWithMock());
    ur_adapter_handle_t adapter = nullptr;
    ASSERT_OK(urAdapterGet(1, &adapter, nullptr));
    const Word table = *reinterpret_cast<Word *>(adapter);

    const Function &function = GetParam();
    std::vector<std::vector<Word>> memory(mostParameters, std::vector<Word>(1024));
    Arguments sent{};
    for (size_t index = 0; index < function.parameters.size(); ++index) {
      const auto [size, shape] = function.parameters[index];
      std::vector<Word> &block = memory.at(index);
      if (shape == Shape::handle)
        block[0] = table;
      if (shape == Shape::handles)
        block.assign(block.size(), reinterpret_cast<Word>(adapter));
      if (shape != Shape::enumerator || result != UR_RESULT_SUCCESS)
        sent[index][0] = shape == Shape::value || shape == Shape::enumerator ? index + 1
                         : shape == Shape::boolean                           ? 1
                                                   : reinterpret_cast<Word>(block.data());
      for (size_t word = 1; word < size / sizeof(Word); ++word)
        sent[index][word] = 100 * word + index;
    }

    slot = {&function, {}, 0, result};
    ASSERT_OK(urMockSetHook(function.name, UR_MOCK_REPLACE, receive));
    EXPECT_EQ(function.call(sent), result);
    EXPECT_EQ(slot.calls, 1);
    EXPECT_EQ(slot.received, sent);
    urMockReset();
    EXPECT_OK(urLoaderTearDown());
  }
};

TEST_P(EveryFunction, ReachesItsSlotAndAppearsInTheText) {
  expectArrival(UR_RESULT_ERROR_DEVICE_LOST);

  set("UR_ENABLE_LAYERS", "UR_LAYER_TRACING");
  set("UR_TRACE_TEXT", folder / "text");
  expectArrival(UR_RESULT_SUCCESS);
  const std::string name = GetParam().name;
  const std::string trace = contentsOf(folder / "text");
  const size_t entry = trace.find("   ---> " + name + "\n   <--- " + name + "(.");
  ASSERT_NE(entry, trace.npos) << trace;
  EXPECT_GE(occurrences(trace.substr(entry), " = "), GetParam().parameters.size());
  EXPECT_TRUE(trace.ends_with(") -> UR_RESULT_SUCCESS;\n")) << trace;
}

TEST_P(EveryFunction, SurvivesNullArgumentsWithoutValidation) {
  const ur_result_t result = GetParam().call({});
  EXPECT_TRUE(result == UR_RESULT_ERROR_INVALID_NULL_HANDLE || result == UR_RESULT_ERROR_INVALID_NULL_POINTER)
      << result;
}

INSTANTIATE_TEST_SUITE_P(Spec, EveryFunction, testing::ValuesIn(allFunctions()),
                         testing::PrintToStringParamName());

} // namespace
} // namespace urchin::test
