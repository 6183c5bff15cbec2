// ${notice}
/// @file
/// The Unified Runtime API, version ${spec.abi.api_version}, as C11 and C++17.
/// A pointer or handle may be null only where it is marked optional.
#ifndef UR_API_H_INCLUDED
#define UR_API_H_INCLUDED

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifndef UR_MAKE_VERSION
#define UR_MAKE_VERSION(major, minor) (((major) << 16) | ((minor) & 0xffff))
#endif
#ifndef UR_MAJOR_VERSION
#define UR_MAJOR_VERSION(version) ((version) >> 16)
#endif
#ifndef UR_MINOR_VERSION
#define UR_MINOR_VERSION(version) ((version) & 0xffff)
#endif
#ifndef UR_BIT
#define UR_BIT(index) (1 << (index))
#endif
#ifndef UR_APICALL
#define UR_APICALL
#endif
#ifndef UR_APIEXPORT
#define UR_APIEXPORT __attribute__((visibility("default")))
#endif
#ifndef UR_DLLEXPORT
#define UR_DLLEXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

% for constant in spec.constants.values():
${comment(constant.doc)}
#define ${constant.name} ${c_string(constant.value) if isinstance(constant.value, str) else f"({constant.value})"}
% endfor

% for alias in spec.aliases.values():
${comment(alias.doc)}
typedef ${alias.type.declare(alias.name)};
% endfor

% for handle in spec.handles.values():
${comment(handle.doc)}
typedef struct ${handle.name}_ *${handle.name};
% endfor
% for enum in spec.enums.values():

${comment(enum.doc)}
typedef enum ${enum.name} {
  % for value in enum.values:
${comment(value_doc(value), indent=2)}
  ${value.name} = ${value_text(enum, value)},
  % endfor
  ${sentinel(enum)} = 0x7fffffff
} ${enum.name};
  % if enum.is_flags:
/// A combination of `${enum.name}` values.
typedef uint32_t ${enum.flags_type};
/// The bits that no flag uses.
#define ${enum.mask_name} ${f"{enum.mask:#010x}"}
  % endif
% endfor
% for type in types:

  % if type.name in spec.records:
${comment(type.doc, f"Its `stype` is `{type.stype}`." if type.stype else "")}
typedef ${"union" if type.is_union else "struct"} ${type.name} {
    % for field in type.fields:
${comment(member_doc(field), indent=2)}
  ${field.type.declare(field.name)};
    % endfor
} ${type.name};
  % else:
${comment(type.doc, *(f"@param {param.name} {member_doc(param)}" for param in type.params))}
typedef ${type.returns} (*${type.name})(${", ".join(param.type.declare(param.name) for param in type.params) or "void"});
  % endif
% endfor
% for section, functions in functions_by_section.items():

${comment(f"---- {section.title}{' (experimental)' if section.experimental else ''} ----", marker="//")}
  % for function in functions:

${comment(function.doc, *(f"@param {param.name} {member_doc(param)}" for param in function.params), *contract(function))}
UR_APIEXPORT ur_result_t UR_APICALL ${function.name}(${function.signature});
  % endfor
% endfor

// ---- The arguments of each function, as layers and hooks see them: one pointer per parameter ----
% for function in spec.functions.values():

typedef struct ${function.params_type} {
  % for param in function.params:
  ${param.type.declare(f"*p{param.name}")};
  % endfor
  % if not function.params:
  /// C has no empty records.
  char unused;
  % endif
} ${function.params_type};
% endfor

#ifdef __cplusplus
}
#endif

#endif
