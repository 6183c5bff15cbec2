// Lists as text, for queries and messages.
#pragma once

#include <string>
#include <string_view>

namespace urchin {

template <typename Texts>
std::string joinText(const Texts &texts, std::string_view separator) {
  std::string joined;
  std::string_view before;
  for (const auto &text : texts) {
    joined.append(before).append(text);
    before = separator;
  }
  return joined;
}

} // namespace urchin
