// ${notice}
// Each function builds a valid call, applies the attempt's violations, and makes the call.
#include "backends/common/rule.hpp"
#include "tests/validation/fixtures.hpp"
#include "tests/validation/trial.hpp"

#include <dlfcn.h>

// clang-format off
namespace urchin::test {

% for enum in (enum for enum in spec.enums.values() if not enum.is_flags):
void fill(Attempt &, ${enum.name} &value) { value = ${enum.values[0].name}; }
% endfor

% for name in records:
void fill(Attempt &attempt, ${name} &record);
% endfor
% for name, lines in records.items():

void fill([[maybe_unused]] Attempt &attempt, ${name} &record) {
  % for line in lines:
  ${line}
  % endfor
  completeRecord(&record);
}
% endfor

namespace {
% for trial in trials:
<% function = trial.function; violations = [code for _, codes in trial.rules for code in codes] %>
ur_result_t try_${function.name}(Attempt &attempt) {
  % for param in function.params:
  std::remove_const_t<${param.type}> ${param.name}{};
  % endfor
  % for line in trial.arguments:
  ${line}
  % endfor
  for (const int violation : attempt.violations) switch (violation) {
  % for code in violations:
    case ${loop.index}: ${code} break;
  % endfor
  }
  ${function.params_type} params{${", ".join(f"&{param.name}" for param in function.params)}};
  attempt.beforeCall(&params);
  % if function.section.extension:
  // Other loaders lack it, and would refuse to start a program that links it.
  return reinterpret_cast<decltype(&${function.name})>(dlsym(RTLD_DEFAULT, "${function.name}"))(${function.arguments});
  % else:
  return ${function.name}(${function.arguments});
  % endif
}

constexpr TrialRule rules_${function.name}[] = {
  % for rule, codes in trial.rules:
  {"${rule.id}", ${rule.result or "UR_RESULT_SUCCESS"}, ${len(codes)}, ${str(rule.stage in needs_history).lower()}},
  % endfor
};
% endfor

constexpr Trial trials[] = {
% for function in (trial.function for trial in trials):
  {"${function.name}", ${function.enumerator}, ${"Owner::loader" if not function.slot else "Owner::extension" if function.section.extension else "Owner::adapter"}, try_${function.name}, rules_${function.name}},
% endfor
};

} // namespace

std::span<const Trial> allTrials() { return trials; }

} // namespace urchin::test
