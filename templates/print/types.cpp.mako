// ${notice}
#include "generated/print/print.hpp"

// clang-format off
namespace urchin::print {
% for enum in spec.enums.values():

static const Enumerator ${stem(enum.name)}_values[] = {
  % for value in sorted((value for value in enum.values if not value.same_as), key=lambda value: value.value):
  {${value.name}, "${value.name}"${f", {tables.shape(value.type)}" if value.name in spec.queries else ""}},
  % endfor
};
const Type types::${stem(enum.name)}{Kind::${"Flags" if enum.is_flags else "Enum"}, sizeof(${enum.name}), "${enum.name}", ${stem(enum.name)}_values};
% endfor
% for record in spec.records.values():

static const Member ${stem(record.name)}_fields[] = {
  % for field in record.fields:
  ${tables.member(record, field)},
  % endfor
};
const Type types::${stem(record.name)}{Kind::${"Union" if record.is_union else "Struct"}, sizeof(${record.name}), "${record.name}", {}, ${stem(record.name)}_fields};
% endfor
% for function in spec.functions.values():
<% name = stem(function.params_type) %>
  % if function.params:
static const Member ${name}_fields[] = {
    % for param in function.params:
  ${tables.member(function, param)},
    % endfor
};
  % endif
const Type types::${name}{Kind::Params, sizeof(${function.params_type}), "${function.name}", {}, ${f"{name}_fields" if function.params else "{}"}};
% endfor

const Type *paramsOf(ur_function_t function) {
  switch (function) {
% for function in spec.functions.values():
  case ${function.enumerator}: return &types::${stem(function.params_type)};
% endfor
  default: return nullptr;
  }
}

const Type *recordOf(ur_structure_type_t stype) {
  switch (stype) {
% for record in (record for record in spec.records.values() if record.stype):
  case ${record.stype}: return &types::${stem(record.name)};
% endfor
  default: return nullptr;
  }
}

} // namespace urchin::print
