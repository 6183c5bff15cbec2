#include "backends/common/options.hpp"

#include "backends/common/error.hpp"

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <strings.h>

namespace urchin {

std::string_view Option::text() const {
  const char *value = std::getenv(name);
  return value ? value : "";
}

bool Option::flag(bool fallback) const {
  const auto isOneOf = [value = text()](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return equalIgnoringCase(value, word); });
  };
  if (isOneOf({"1", "true", "yes", "on"}))
    return true;
  if (isOneOf({"0", "false", "no", "off"}))
    return false;
  if (!text().empty())
    reject("expected 0 or 1");
  return fallback;
}

uint64_t Option::number(uint64_t fallback) const {
  std::string_view digits = text();
  if (digits.empty())
    return fallback;
  size_t shift = 0;
  if (const size_t unit = std::string_view("KMG").find(digits.back()); unit != std::string_view::npos) {
    shift = 10 * (unit + 1);
    digits.remove_suffix(1);
  }
  uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
  if (error == std::errc() && end == digits.end() && value <= UINT64_MAX >> shift)
    return value << shift;
  reject("expected a number below 2^64, such as 4096 or 64M");
  return fallback;
}

std::string_view Option::choice(std::initializer_list<std::string_view> words) const {
  std::string expected;
  for (const std::string_view word : words) {
    if (equalIgnoringCase(text(), word))
      return word;
    expected += concat(expected.empty() ? "expected one of " : ", ", word);
  }
  if (!text().empty())
    reject(expected);
  return *words.begin();
}

void Option::reject(std::string_view why) const {
  std::fputs(concat("urchin: ignoring ", name, "='", text(), "': ", why, '\n').c_str(), stderr);
}

std::vector<std::string_view> splitText(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (size_t start = 0; !text.empty() && start <= text.size();) {
    const size_t end = std::min(text.find(separator, start), text.size());
    pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

bool equalIgnoringCase(std::string_view left, std::string_view right) {
  return left.size() == right.size() &&
         (left.empty() || strncasecmp(left.data(), right.data(), left.size()) == 0);
}

} // namespace urchin
