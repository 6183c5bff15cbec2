#include "backends/cuda/translator/embedded.hpp"

namespace urchin::translator {
namespace {
#include "embedded.inc"
}

std::span<const Header> builtinHeaders() { return headers; }

std::string_view translatorVersion() { return sourceHash; }

} // namespace urchin::translator
