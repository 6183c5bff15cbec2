// Environment variables. spec/options.yml lists them, and generated/common/options.hpp has a constant for
// each.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>
#include <vector>

namespace urchin {

// Each method reads the environment anew. A malformed value is reported on stderr and counts as unset.
struct Option {
  const char *name;

  // Empty when the variable is not set.
  std::string_view text() const;

  // Takes 1, true, yes, on and 0, false, no, off.
  bool flag(bool fallback = false) const;

  // Takes a decimal number, with K, M or G after it for powers of 1024.
  uint64_t number(uint64_t fallback) const;

  // The word among `words` that the value equals, or the first of them.
  std::string_view choice(std::initializer_list<std::string_view> words) const;

  // Tells the user that the value is ignored, and why.
  void reject(std::string_view why) const;
};

// The pieces between separators, empty ones included; none for an empty text.
std::vector<std::string_view> splitText(std::string_view text, char separator);

bool equalIgnoringCase(std::string_view left, std::string_view right);

} // namespace urchin
