// ${notice}
// The API as lists, from which the loader's tests make one case for each entry.
#pragma once

// clang-format off
// Every function that the loader dispatches through a handle.
#define URCHIN_ROUTED_FUNCTIONS(X) ${"\\"}
% for function in filter(route, spec.dispatched):
  X(${function.name}) ${"\\"}
% endfor

// Every table of ur_dditable_t: its getter, its type and its member.
#define URCHIN_TABLES(X) ${"\\"}
% for table in spec.abi.tables:
  X(${table.getter}, ${table.type}, ${table.member}) ${"\\"}
% endfor

// clang-format on
