// ${notice}
/// @file
/// Writes values of the API as null-terminated text, in the form that traces use.
///
/// Each function stores the size of the text, with its terminator, in `needed` unless that is null. It copies
/// the text to `buffer` unless that is null, and returns UR_RESULT_ERROR_INVALID_SIZE if `size` is too small.
#ifndef UR_PRINT_H_INCLUDED
#define UR_PRINT_H_INCLUDED

#include "ur_api.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Prints the `ur_*_params_t` record of any function.
UR_APIEXPORT ur_result_t UR_APICALL urPrintFunctionParams(ur_function_t function, const void *params, char *buffer, const size_t size, size_t *needed);

% for printer in printers:
UR_APIEXPORT ur_result_t UR_APICALL ${printer.name}(${printer.signature});
% endfor

#ifdef __cplusplus
}
#endif

#endif
