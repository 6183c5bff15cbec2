// Writes values of the API as text, in the form that scripts know from upstream's traces.
#pragma once

#include "runtime/print/reflection.hpp"

#include <string>
#include <string_view>

namespace urchin::print {

// Before a call, or after a failed one, output parameters point to memory that must not be read.
enum class Outputs : bool { Unwritten, Written };

void append(std::string &text, const Type &type, const void *value, Outputs outputs = Outputs::Written);

// One member of a record or one parameter of a `ur_*_params_t`, without its name.
void appendMember(std::string &text, const Type &owner, const Member &member, const void *record,
                  Outputs outputs = Outputs::Written);

// The `size` bytes that a query answered, decoded by the query's type.
void appendAnswer(std::string &text, const Enumerator &query, const void *answer, size_t size);

// The protocol of the functions in ur_print.h.
ur_result_t copyOut(const Type &type, const void *value, char *buffer, size_t size, size_t *needed) noexcept;

} // namespace urchin::print
