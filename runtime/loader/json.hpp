#pragma once

#include <string>
#include <string_view>

namespace urchin {

// A JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD, so the document always parses.
std::string jsonString(std::string_view text);

} // namespace urchin
