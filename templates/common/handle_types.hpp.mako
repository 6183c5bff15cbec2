// ${notice}
// The types of handle, as values.
#pragma once

#include <ur_api.h>

#include <cstdint>

namespace urchin {

enum class HandleType : uint8_t {
  none,
% for handle in spec.handles.values():
  ${handle.object},
% endfor
};

struct HandleTypeInfo {
  const char *name;
  HandleType parent;
};

inline constexpr HandleTypeInfo handleTypes[] = {
  {"void *", HandleType::none},
% for handle in spec.handles.values():
  {"${handle.name}", HandleType::${spec.handles[handle.parent].object if handle.parent else "none"}},
% endfor
};

constexpr const HandleTypeInfo &describe(HandleType type) { return handleTypes[static_cast<uint8_t>(type)]; }

% for handle in spec.handles.values():
constexpr HandleType handleTypeOf(${handle.name}) { return HandleType::${handle.object}; }
% endfor

} // namespace urchin
