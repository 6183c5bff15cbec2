// ${notice}
// Takes an event from each command, from which its time on the device is read later.
#include "runtime/layers/tracing/device_timing.hpp"

// clang-format off
namespace urchin::tracing {
namespace timed {
% for command in commands:
<% function = command.function %>
static ur_result_t ${function.name}(${function.signature}) {
  Submission submission(${command.queue}, ${command.event});
  const ur_result_t result = belowTiming.${function.slot.path}(${command.arguments});
  if (result == UR_RESULT_SUCCESS)
    submission.finish({"${function.name}", ${command.bytes}, ${str(command.is_copy).lower()}}, ${command.kernel});
  return result;
}
% endfor

} // namespace timed

void timeCommands(ur_extended_dditable_t &table, const Filter &wanted) {
% for function in (command.function for command in commands):
  if (wanted("${function.name}"))
    table.${function.slot.path} = timed::${function.name};
% endfor
}

} // namespace urchin::tracing
