// ${notice}
// Typed access to the queries and the reference counts, for conformance tests.
#pragma once

#include "tests/conformance/harness/question.hpp"

namespace conformance {

namespace ask {
% for getter in getters:
Question ${getter.function.name}(${getter.selector.type.declare("query")}, ${", ".join(subject.type.declare(subject.name) for subject in getter.subjects)});
% endfor
} // namespace ask

// Hand-written: each makes the object that the generated tests of a getter ask about.
namespace subject {
% for getter in {test.getter.function.name: test.getter for test in tests}.values():
void ${getter.function.name}(${getter.selector.type.declare("query")}, ${", ".join(subject.type.declare("&" + subject.name) for subject in getter.subjects)});
% endfor
} // namespace subject

// clang-format off
% for test in tests:
template <> struct Answer<${test.query.name}> : AnswerFrom<ask::${test.getter.function.name}> { using Type = ${test.type}; };
% endfor

% for verb, function in counters:
inline ur_result_t ${verb.removesuffix("s")}Handle(${function.signature}) { return ${function.name}(${function.arguments}); }
% endfor
// clang-format on

} // namespace conformance
