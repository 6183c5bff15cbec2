// ${notice}
// One test for each query: its size, type, terminator and range, and what the spec says of its value.
#include "backends/common/rule.hpp"
#include "tests/conformance/harness/suite.hpp"

namespace conformance {

namespace rule = urchin::rule;
% for getter in getters:

Question ask::${getter.function.name}(${getter.selector.type.declare("query")}, ${", ".join(subject.type.declare(subject.name) for subject in getter.subjects)}) {
  return {"${getter.function.name}", [=](size_t${" room" if getter.takes_room else ""}, void *answer, size_t *needed) {
    return ::${getter.function.name}(${getter.arguments}, query, ${"room, " if getter.takes_room else ""}answer, needed);
  }};
}
% endfor
% for test in tests:

QUERY_TEST(${test.getter.function.name}, ${test.query.name}) {
  % for subject in test.getter.subjects:
  ${subject.type.declare(subject.name)}{};
  % endfor
  subject::${test.getter.function.name}(${test.query.name}, ${test.getter.arguments});
  const Shape shape{${", ".join(f".{name} = {value}" for name, value in test.shape.items())}};
  % if test.holds:
  if (!checkAnswer(ask::${test.getter.function.name}(${test.query.name}, ${test.getter.arguments}), "${test.query.name}", shape))
    return;
  const auto value = info<${test.query.name}>(${test.getter.arguments});
  HOLDS(${test.holds});
  % else:
  checkAnswer(ask::${test.getter.function.name}(${test.query.name}, ${test.getter.arguments}), "${test.query.name}", shape);
  % endif
}
% endfor

} // namespace conformance
