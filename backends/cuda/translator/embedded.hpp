// What the build copies from the translator's own sources into the library.
#pragma once

#include <span>
#include <string_view>

namespace urchin::translator {

struct Header {
  const char *name, *text;
};

std::span<const Header> builtinHeaders();

// Changes with any edit of the translator, so that a cache never serves the work of another version.
std::string_view translatorVersion();

} // namespace urchin::translator
