// Compiles only if the headers on the include path agree with the spec, as C or as C++.
#include <ur_api.h>
#ifndef FOREIGN_HEADER
#include <ur_ddi.h>
#include <ur_print.h>
#endif

#include <assert.h>
#include <stddef.h>

#ifdef __cplusplus
#include <type_traits>
#define TYPE(actual, expected) static_assert(std::is_same<actual, expected>::value, #actual)
#else
#define TYPE(actual, expected) static_assert(__builtin_types_compatible_p(actual, expected), #actual)
#endif

#define VALUE(actual, expected) static_assert((actual) == (expected), #actual)
#define FIELD(record, field, offset, type)                                                                   \
  VALUE(offsetof(record, field), offset);                                                                    \
  TYPE(__typeof__(((record *)0)->field), type)

#include "generated/tests/abi.inc"
