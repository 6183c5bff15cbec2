// ${notice}
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/${backend.name}/api.hpp"
#include "generated/adapters/checks.hpp"

namespace urchin::${backend.name}::thunk {
% for thunk in thunks:

ur_result_t ${thunk.function.name}(${thunk.function.signature}) noexcept try {
  % for param in thunk.function.params:
    % if param.cleared:
  if (${param.name})
    *${param.name} = nullptr;
    % endif
  % endfor
  if (const rule::Breach breach = urchin::precondition::${thunk.function.name}(${thunk.function.arguments}))
    return recordError(__func__, breach.result, breach.text);
  % if thunk.answers:
  const InfoWriter out(__func__, ${thunk.writer_arguments});
  // clang-format off
  switch (${thunk.selector}) {
    % for answer in thunk.answers:
  case ${answer.query.name}:
      % if not answer.support.works:
    return out.unsupported(${c_string(answer.support.reason)});
      % elif answer.support.status is Status.ZERO:
    return out.write(std::type_identity_t<${answer.type}>{});
      % else:
    return out.${"writeIfKnown" if answer.query.optional else "write"}(${answer.call});
      % endif
    % endfor
  default:
    return out.unknown();
  }
  // clang-format on
  % else:
  ${"" if thunk.support.status is Status.SHARED else f"{backend.name}::"}${thunk.call};
  return UR_RESULT_SUCCESS;
  % endif
} catch (...) {
  return recordException(__func__);
}
% endfor

} // namespace urchin::${backend.name}::thunk
