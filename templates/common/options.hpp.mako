// ${notice}
// Every environment variable; spec/options.yml says what each means.
#pragma once

#include "backends/common/options.hpp"

namespace urchin::option {

% for variable, name in options.items():
inline constexpr Option ${name}{"${variable}"};
% endfor

} // namespace urchin::option
