// ${notice}
// Each function passes its call to the adapter that made its first required handle.
#include "runtime/loader/dispatch.hpp"
#include "generated/adapters/checks.hpp"

// clang-format off
namespace urchin::loader {
namespace dispatch {
% for function in filter(route, spec.dispatched):
<% table = "extensionsOf({})" if function.slot.is_extension else "tableOf({})." + function.slot.table %>
static ur_result_t ${function.name}(${function.signature}) {
  if (${route(function).present}) [[likely]]
    return callSlot(${table.format(route(function).handle)}.${function.slot.member}, ${function.arguments});
  return withoutHandle(precondition::${function.name}(${function.arguments}).result);
}
% endfor

static constexpr ur_extended_dditable_t makeTable() {
  ur_extended_dditable_t table{};
% for function in spec.dispatched:
  table.${function.slot.path} = ${function.name if route(function) else local_name(function)};
% endfor
  return table;
}

} // namespace dispatch

constinit const ur_extended_dditable_t dispatchTable = dispatch::makeTable();
constinit ur_extended_dditable_t entryTable = dispatch::makeTable();

} // namespace urchin::loader
