// ${notice}
// The description of every type of the API, for the functions of runtime/print/print.hpp.
#pragma once

#include "runtime/print/print.hpp"

namespace urchin::print {

namespace types {
% for name in (*spec.enums, *spec.records, *(function.params_type for function in spec.functions.values())):
extern const Type ${stem(name)};
% endfor
} // namespace types

% for name in (*spec.enums, *spec.records):
inline const Type &typeOf(const ${name} &) { return types::${stem(name)}; }
% endfor

// The name of an enumerator, or nothing for a value that has none.
template <typename Enum>
std::string_view nameOf(Enum value) {
  const Enumerator *enumerator = find(typeOf(value), value);
  return enumerator ? enumerator->name : "";
}

template <typename T>
std::string textOf(const T &value) {
  std::string text;
  append(text, typeOf(value), &value);
  return text;
}

} // namespace urchin::print
