#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace urchin {

// A JSON string, quotes included. Bytes that are not UTF-8 become U+FFFD, so the document always parses.
std::string jsonString(std::string_view text);

// These take values that are JSON already.
using JsonMembers = std::vector<std::pair<std::string_view, std::string>>;
std::string jsonObject(const JsonMembers &members);
std::string jsonArray(const std::vector<std::string> &items);

} // namespace urchin
