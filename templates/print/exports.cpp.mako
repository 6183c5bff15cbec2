// ${notice}
#include "generated/print/print.hpp"

#include <ur_print.h>

using namespace urchin::print;

// clang-format off
ur_result_t urPrintFunctionParams(ur_function_t function, const void *params, char *buffer, const size_t size, size_t *needed) {
  const Type *type = paramsOf(function);
  return type ? copyOut(*type, params, buffer, size, needed) : UR_RESULT_ERROR_INVALID_ENUMERATION;
}
% for printer in printers:

ur_result_t ${printer.name}(${printer.signature}) {
  return copyOut(types::${printer.description}, ${"" if printer.by_pointer else "&"}value, buffer, size, needed);
}
% endfor
