// ${notice}
/// @file
${comment(f"The dispatch tables through which the loader calls an adapter, in the layout of {spec.abi.release}.")}
#ifndef UR_DDI_H_INCLUDED
#define UR_DDI_H_INCLUDED

#include "ur_api.h"

#ifdef __cplusplus
extern "C" {
#endif
% for table in spec.abi.all_tables:

  % for function in (spec.functions[slot.function] for slot in table.slots if slot.function):
typedef ur_result_t(UR_APICALL *${function.pointer_type})(${", ".join(str(param.type) for param in function.params)});
  % endfor

typedef struct ${table.type} {
  % for slot in table.slots:
  ${spec.functions[slot.function].pointer_type if slot.function else "void *"} ${slot.member};
  % endfor
} ${table.type};

/// Fills `pDdiTable`, or returns UR_RESULT_ERROR_UNSUPPORTED_VERSION.
UR_DLLEXPORT ur_result_t UR_APICALL ${table.getter}(ur_api_version_t version, ${table.type} *pDdiTable);
typedef ur_result_t(UR_APICALL *ur_pfnGet${table.member}ProcAddrTable_t)(ur_api_version_t, ${table.type} *);
% endfor

/// What the first word of every handle points to.
typedef struct ur_dditable_t {
% for table in spec.abi.tables:
  ${table.type} ${table.member};
% endfor
} ur_dditable_t;

/// What that word points to in an adapter that exports ${spec.abi.extension_table.getter}.
typedef struct ur_extended_dditable_t {
  ur_dditable_t base;
  ${spec.abi.extension_table.type} ${spec.abi.extension_table.member};
} ur_extended_dditable_t;

#ifdef __cplusplus
}
#endif

#endif
