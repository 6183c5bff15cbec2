// Short forms of the API's two-step and typed calls, for the loader, its layers and the tools.
#pragma once

#include <ur_api.h>

#include <optional>
#include <string>
#include <vector>

namespace urchin {

// The answer of a getter, given its arguments up to the query; empty if the call fails.
template <typename T, typename Getter, typename... Arguments>
std::optional<T> askValue(Getter getter, Arguments... arguments) {
  T answer{};
  if (getter(arguments..., sizeof(T), &answer, nullptr) != UR_RESULT_SUCCESS)
    return std::nullopt;
  return answer;
}

template <typename Getter, typename... Arguments>
std::optional<std::string> askBytes(Getter getter, Arguments... arguments) {
  size_t size = 0;
  if (getter(arguments..., 0, nullptr, &size) != UR_RESULT_SUCCESS)
    return std::nullopt;
  std::string answer(size, '\0');
  if (size != 0 && getter(arguments..., size, answer.data(), nullptr) != UR_RESULT_SUCCESS)
    return std::nullopt;
  return answer;
}

// Without the terminator; empty if the call fails.
template <typename Getter, typename... Arguments>
std::string askText(Getter getter, Arguments... arguments) {
  return askBytes(getter, arguments...).value_or("").c_str();
}

// The handles that a function such as urPlatformGet lists; none if it fails.
template <typename Handle, typename Lister, typename... Arguments>
std::vector<Handle> askHandles(Lister lister, Arguments... arguments) {
  uint32_t count = 0;
  if (lister(arguments..., 0, nullptr, &count) != UR_RESULT_SUCCESS || count == 0)
    return {};
  std::vector<Handle> handles(count);
  if (lister(arguments..., count, handles.data(), nullptr) != UR_RESULT_SUCCESS)
    return {};
  return handles;
}

} // namespace urchin
