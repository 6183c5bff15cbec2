// ${notice}
#include "tests/conformance/harness/registry.hpp"

namespace conformance {

std::span<const Postcondition> postconditions() {
  // clang-format off
  static constexpr Postcondition all[] = {
% for function in spec.functions.values():
  % for postcondition in function.ensures:
    {"${postcondition.id}", ${c_string(" ".join(postcondition.doc.split()))}},
  % endfor
% endfor
  };
  // clang-format on
  return all;
}

} // namespace conformance
