// ${notice}
// The functions that the loader implements itself. Their entry points refuse nulls and catch exceptions.
#pragma once

#include <ur_api.h>

namespace urchin::loader {

% for function in own:
ur_result_t ${local_name(function)}(${function.signature});
% endfor

} // namespace urchin::loader
