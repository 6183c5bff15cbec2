// ${notice}
// Every function of the mock adapter. It checks no argument.
#include "backends/common/rule.hpp"
#include "backends/common/table.hpp"
#include "runtime/mock/hooks.hpp"
#include "runtime/mock/objects.hpp"
#include "runtime/mock/special.hpp"

#include <algorithm>
#include <cstring>

// clang-format off
namespace urchin::mock {
namespace {

constinit Hooks hooks[] = {
% for function in spec.dispatched:
  {"${function.name}"},
% endfor
};
% for enum, rows in queries.items():

Query queryOf(${enum} name) {
  switch (name) {
  % for query, row in rows:
  case ${query}: return {"${query}", ${row}};
  % endfor
  default: return {};
  }
}
% endfor
% for index, (function, used, steps, result) in enumerate(behaviours):

ur_result_t ${function.name}(${function.signature}) noexcept {
  ${function.params_type} params{${", ".join(f"&{param.name}" for param in function.params)}};
  return perform(hooks[${index}], &params, [](void *untyped) {
    const auto *call = static_cast<${function.params_type} *>(untyped);
  % for name in used:
    const auto ${name} = *call->p${name};
  % endfor
  % for step in steps:
    ${step}
  % endfor
    complete(call);
    return ${result};
  });
}
% endfor

} // namespace

std::span<Hooks> allHooks() { return hooks; }

constinit const ur_extended_dditable_t table = [] {
  ur_extended_dditable_t slots{};
% for function in spec.dispatched:
  slots.${function.slot.path} = ${function.name};
% endfor
  return slots;
}();

} // namespace urchin::mock
% for table in spec.abi.all_tables:

ur_result_t ${table.getter}(ur_api_version_t version, ${table.type} *pDdiTable) {
  return urchin::copyTable(urchin::mock::table.${"" if table is spec.abi.extension_table else "base."}${table.member}, version, pDdiTable);
}
% endfor
