#include "runtime/loader/json.hpp"

#include "backends/common/text.hpp"

#include <cstdio>

namespace urchin {
namespace {

// The length of the multi-byte character that starts the text, or 0 if it is malformed.
size_t utf8Length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const size_t length = lead >= 0xF8 ? 0 : lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 0;
  if (length == 0 || length > text.size())
    return 0;
  char32_t point = lead & (0x7F >> length);
  for (const char next : text.substr(1, length - 1)) {
    if ((next & 0xC0) != 0x80)
      return 0;
    point = point << 6 | (next & 0x3F);
  }
  constexpr char32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = point >= 0xD800 && point <= 0xDFFF;
  return point >= smallest[length] && point <= 0x10FFFF && !surrogate ? length : 0;
}

} // namespace

std::string jsonString(std::string_view text) {
  std::string json = "\"";
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text[0]);
    const size_t length = byte < 0x80 ? 1 : utf8Length(text);
    if (length == 0 || byte < 0x20) {
      char escape[8];
      std::snprintf(escape, sizeof escape, "\\u%04x", length == 0 ? 0xFFFDU : byte);
      json += escape;
    } else {
      if (byte == '"' || byte == '\\')
        json += '\\';
      json += text.substr(0, length);
    }
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return json + '"';
}

std::string jsonObject(const JsonMembers &members) {
  std::string json;
  for (const auto &[name, value] : members)
    json += (json.empty() ? "" : ", ") + jsonString(name) + ": " + value;
  return '{' + json + '}';
}

std::string jsonArray(const std::vector<std::string> &items) { return '[' + joinText(items, ", ") + ']'; }

} // namespace urchin
