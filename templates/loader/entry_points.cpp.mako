// ${notice}
// The functions that the library exports.
#include "backends/common/error.hpp"
#include "backends/common/rule.hpp"
#include "backends/common/table.hpp"
#include "generated/loader/functions.hpp"
#include "runtime/loader/dispatch.hpp"

namespace rule = urchin::rule;

// clang-format off
% for function in own:

ur_result_t ${function.name}(${function.signature}) try {
  % for holds, result in null_checks(function):
  if (!(${holds}))
    return ${result};
  % endfor
  return urchin::loader::${local_name(function)}(${function.arguments});
} catch (...) {
  return urchin::recordException(__func__);
}
% endfor
% for function in spec.dispatched:

ur_result_t ${function.name}(${function.signature}) {
  return urchin::loader::entryTable.${function.slot.path}(${function.arguments});
}
% endfor
% for table in spec.abi.tables:

ur_result_t ${table.getter}(ur_api_version_t version, ${table.type} *pDdiTable) {
  return urchin::copyTable(urchin::loader::entryTable.base.${table.member}, version, pDdiTable);
}
% endfor
