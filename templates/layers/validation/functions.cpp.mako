// ${notice}
// Each function checks its rules in order, passes the call on, and tracks what came of it.
#include "backends/common/rule.hpp"
#include "generated/layers/validation/hooks.hpp"
#include "generated/print/print.hpp"
#include "runtime/layers/validation/allocations.hpp"
#include "runtime/layers/validation/last_error.hpp"
#include "runtime/layers/validation/state.hpp"

#include <array>

// clang-format off
namespace urchin::validation {
namespace {

constexpr Rule rules[] = {
% for (id, text, result, reads_through), index in rows.items():
  /* ${index} */ {"${id}", ${c_string(text)}, ${result}, ${hex(reads_through)}},
% endfor
};
% for function, before, groups, passing, after in functions:

ur_result_t ${function.name}(${function.signature}) noexcept try {
  const ${function.params_type} params{${", ".join(f"&{param.name}" for param in function.params)}};
  [[maybe_unused]] const Call call{${function.enumerator}, &params};
  % for line in before:
  ${line}
  % endfor
  % for setting, lines in groups:
  if (settings.${setting}) {
    % for line in lines:
    ${line}
    % endfor
  }
  % endfor
  % for line in passing:
  ${line}
  % endfor
  const ur_result_t result = next.${function.slot.path}(${function.arguments});
  % for line in after:
  ${line}
  % endfor
  return passedOn(result);
} catch (...) {
  return recordException(__func__);
}
% endfor

} // namespace

bool extends(ur_structure_type_t link, ur_structure_type_t head) {
  switch (link) {
% for link, heads in extensions.items():
  case ${link}: return ${" || ".join(f"head == {head}" for head in heads)};
% endfor
  default: return false;
  }
}

void installChecks(ur_extended_dditable_t &table) {
% for function in spec.dispatched:
  table.${function.slot.path} = ${function.name};
% endfor
}

} // namespace urchin::validation
