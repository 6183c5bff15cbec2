// ${notice}
// Reports each call, with its arguments and its result, to the tracer.
#include "runtime/layers/tracing/tracer.hpp"

// clang-format off
namespace urchin::tracing {
namespace traced {

static ur_extended_dditable_t below;
% for function in spec.dispatched:

static ur_result_t ${function.name}(${function.signature}) {
  const ${function.params_type} traceParams{${", ".join(f"&{param.name}" for param in function.params)}};
  const Call traceCall(${function.enumerator}, "${function.name}", &traceParams);
  return traceCall.finish(below.${function.slot.path}(${function.arguments}));
}
% endfor

} // namespace traced

void traceCalls(ur_extended_dditable_t &table, const Filter &wanted) {
  traced::below = table;
% for function in spec.dispatched:
  if (wanted("${function.name}"))
    table.${function.slot.path} = traced::${function.name};
% endfor
}

} // namespace urchin::tracing
