// ${notice}
// The adapter's dispatch table, its getters, and stubs for what the backend lacks.
#include "backends/common/error.hpp"
#include "backends/common/object.hpp"
#include "backends/common/table.hpp"

// clang-format off
namespace urchin::${backend.name}::thunk {

% for function in (function for function in spec.dispatched if backend.support[function.name].works):
ur_result_t ${function.name}(${", ".join(str(param.type) for param in function.params)}) noexcept;
% endfor
% for function in (function for function in spec.dispatched if not backend.support[function.name].works):

static ur_result_t ${function.name}(${", ".join(str(param.type) for param in function.params)}) noexcept {
  return recordError(__func__, UR_RESULT_ERROR_UNSUPPORTED_FEATURE, ${c_string(backend.support[function.name].reason)});
}
% endfor

} // namespace urchin::${backend.name}::thunk

namespace urchin {

const char *const adapterName = "${backend.name}";

constinit const ur_extended_dditable_t adapterTable = [] {
  ur_extended_dditable_t table{};
% for function in spec.dispatched:
  table.${function.slot.path} = ${backend.name}::thunk::${function.name};
% endfor
  return table;
}();

} // namespace urchin
% for table in spec.abi.all_tables:

ur_result_t ${table.getter}(ur_api_version_t version, ${table.type} *pDdiTable) {
  return urchin::copyTable(urchin::adapterTable.${"" if table is spec.abi.extension_table else "base."}${table.member}, version, pDdiTable);
}
% endfor
