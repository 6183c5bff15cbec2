#include "tests/conformance/kernels/native.hpp"

#include <bit>
#include <cstring>
#include <type_traits>
#include <utility>

namespace conformance {
namespace {

using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned int;
using ulong = unsigned long;

thread_local const ur_native_cpu_state_t *group;

struct Item {
  uint id[3] = {};

  bool isInGroup() const { return id[2] < group->localSize[2]; }
  void next() {
    for (int d = 0; ++id[d] == group->localSize[d] && d < 2; ++d)
      id[d] = 0;
  }
};

#define KERNEL void
#define FUNCTION
#define GLOBAL
#define LOCAL_PARAMETER(name) uint *name
#define LOCAL_AREA(name) name
#define ATTRIBUTE(attribute)
#define RACES_ON_PURPOSE __attribute__((no_sanitize("thread")))
#define EACH_ITEM for (Item each; each.isInGroup(); each.next())
#define BARRIER
#define GLOBAL_ID(dimension) static_cast<uint>(group->globalId[dimension] + LOCAL_ID(dimension))
#define GLOBAL_SIZE(dimension) group->globalSize[dimension]
#define GROUP_ID(dimension) group->groupId[dimension]
#define LOCAL_ID(dimension) each.id[dimension]
#define LOCAL_SIZE(dimension) group->localSize[dimension]
#define SUB_GROUP_SIZE group->subGroupSize
#define FLOAT_BITS(value) std::bit_cast<uint>(value)

#include "tests/conformance/kernels/core.cl"
#include "tests/conformance/kernels/sub_groups.cl"

template <typename T>
T unpack(void *argument) {
  if constexpr (std::is_pointer_v<T>)
    return static_cast<T>(argument);
  else
    return *static_cast<const T *>(argument);
}

template <typename... Parameters>
void call(void (*kernel)(Parameters...), void *const *arguments) {
  [&]<size_t... Index>(std::index_sequence<Index...>) {
    kernel(unpack<Parameters>(arguments[Index])...);
  }(std::index_sequence_for<Parameters...>());
}

template <auto Kernel>
void entry(void *const *arguments, const ur_native_cpu_state_t *state) {
  group = state;
  call(Kernel, arguments);
}

#define ENTRY(kernel) {#kernel, entry<kernel>}

const ur_native_cpu_entry_t small[] = {ENTRY(advance), UR_NATIVE_CPU_END};
const ur_native_cpu_entry_t subGroups[] = {ENTRY(sub_groups), UR_NATIVE_CPU_END};
const ur_native_cpu_entry_t core[] = {
    ENTRY(advance),    ENTRY(toggle),      ENTRY(accumulate),  ENTRY(advance_slowly), ENTRY(wait_for_host),
    ENTRY(record_ids), ENTRY(take_values), ENTRY(take_block),  ENTRY(use_local),      ENTRY(follow_pointer),
    ENTRY(is_null),    ENTRY(required_1d), ENTRY(required_2d), ENTRY(required_3d),    ENTRY(hinted),
    ENTRY(bounded),    UR_NATIVE_CPU_END};

} // namespace

std::span<const ur_native_cpu_entry_t> nativeModule(const std::string &name) {
  if (name == "core")
    return core;
  if (name == "small")
    return small;
  if (name == "sub_groups")
    return subGroups;
  return {};
}

} // namespace conformance
