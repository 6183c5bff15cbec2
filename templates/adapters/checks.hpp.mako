// ${notice}
// The rules that every adapter checks even without validation, because breaking them would crash it.
#pragma once

#include "backends/common/rule.hpp"

#include <ur_api.h>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"

// clang-format off
namespace urchin::precondition {
% for function in spec.dispatched:

[[gnu::always_inline]] inline rule::Breach ${function.name}(${function.signature}) {
  % for check in checks[function.name]:
  if (!(${check.holds})) [[unlikely]]
    return {${check.result}, ${c_string(check.text)}};
  % endfor
  return {};
}
% endfor

} // namespace urchin::precondition

#pragma GCC diagnostic pop
