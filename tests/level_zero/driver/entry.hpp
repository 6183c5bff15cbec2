// Turns a plain C++ function into an entry of the driver's tables.
#pragma once

#include "tests/level_zero/driver/state.hpp"

#include <functional>
#include <tuple>

namespace urchin::ze_test {

// Counts the call, injects faults, and runs `body` under the driver's lock.
ze_result_t enter(const char *function, const void *firstHandle, const std::function<void()> &body) noexcept;

// A reference parameter takes a live handle of its kind, or a pointer that is not null.
template <typename Parameter, typename Argument>
Parameter convertArgument(Argument argument) {
  using Plain = std::remove_cvref_t<Parameter>;
  if constexpr (!std::is_reference_v<Parameter>) {
    return argument;
  } else if constexpr (std::is_base_of_v<Resource, Plain>) {
    return find<Plain>(argument);
  } else {
    require(argument, "a required pointer is null");
    return *argument;
  }
}

template <auto implementation>
struct Entry;

template <typename... Parameters, void (*implementation)(Parameters...)>
struct Entry<implementation> {
  template <typename... Arguments>
  static void bind(ze_result_t (*&slot)(Arguments...), const char *function) {
    // One implementation may serve several slots, but only slots of different types.
    static const char *name;
    name = function;
    slot = [](Arguments... arguments) {
      const void *firstHandle = nullptr;
      if constexpr (std::is_pointer_v<std::tuple_element_t<0, std::tuple<Arguments...>>>)
        firstHandle = std::get<0>(std::tie(arguments...));
      return enter(name, firstHandle, [&] { implementation(convertArgument<Parameters>(arguments)...); });
    };
  }
};

void bindDevices(ze_dditable_t &tables);
void bindMemory(ze_dditable_t &tables);
void bindEvents(ze_dditable_t &tables);
void bindLists(ze_dditable_t &tables);
void bindListSynchronize(ze_result_t (*&slot)(ze_command_list_handle_t, uint64_t));
void bindTransfers(ze_dditable_t &tables);
void bindModules(ze_dditable_t &tables);
void bindKernels(ze_dditable_t &tables);
void bindImages(ze_dditable_t &tables);

} // namespace urchin::ze_test

#define ZE_BIND(table, function, implementation)                                                             \
  Entry<implementation>::bind(tables.table.pfn##function, "ze" #table #function)
