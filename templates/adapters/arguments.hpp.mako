// ${notice}
// The types in which thunks pass arguments to every backend.
#pragma once

#include <ur_api.h>

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace urchin {
% for name, members in bundles.items():

struct ${name} {
  % for member in members:
  ${member.declaration}{};
  % endfor
};
% endfor

// Each tag selects the overload of `query` for the info queries that end in its name.
namespace info {
% for tag in tags:
struct ${tag} {};
% endfor
} // namespace info

} // namespace urchin
