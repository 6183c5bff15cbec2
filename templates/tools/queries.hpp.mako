// ${notice}
// The queries that urinfo asks of each kind of object.
#pragma once

#include <ur_api.h>

// clang-format off
namespace urchin::tools {

template <typename Info>
struct ListedQuery {
  Info value;
  const char *name;
  const char *unit;
  bool isBoolean;
};
% for subject, queries in lists.items():

inline constexpr ListedQuery<${enums[subject]}> ${subject}Queries[] = {
  % for name, query in queries.items():
  {${query.name}, "${name}", ${c_string(query.unit or "")}, ${str(query.type.base == "ur_bool_t").lower()}},
  % endfor
};
% endfor

} // namespace urchin::tools
