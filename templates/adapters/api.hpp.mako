// ${notice}
// What backends/${backend.name} must define, according to its manifest.
#pragma once

#include "backends/${backend.name}/objects.hpp"
#include "generated/adapters/arguments.hpp"

namespace urchin::${backend.name} {
% for section, lines in declarations.items():

${comment(section.title, marker="//")}
  % for line in lines:
${line};
  % endfor
% endfor

} // namespace urchin::${backend.name}
