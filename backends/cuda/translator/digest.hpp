// A 128-bit hash for the cache's keys and checksums. It guards against accidents, not against an attacker,
// and is some thirty times as fast as SHA-256, which would take longer than loading a cubin does.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace urchin::translator {

class Digest {
public:
  // The size is hashed too, so the boundaries between parts count.
  Digest &add(const void *data, size_t size) {
    const auto *bytes = static_cast<const char *>(data);
    uint64_t block[2];
    for (size_t at = 0; at + sizeof block <= size; at += sizeof block) {
      std::memcpy(block, bytes + at, sizeof block);
      mix(block[0], block[1]);
    }
    block[0] = block[1] = 0;
    if (const size_t rest = size % sizeof block)
      std::memcpy(block, bytes + size - rest, rest);
    mix(block[0], block[1]);
    mix(size, 0);
    return *this;
  }

  Digest &add(std::string_view text) { return add(text.data(), text.size()); }
  Digest &add(uint64_t number) { return add(&number, sizeof number); }
  Digest &add(const Digest &other) { return add(other.words_.data(), sizeof other.words_); }

  const std::array<uint64_t, 2> &words() const { return words_; }
  bool operator==(const Digest &) const = default;

private:
  static uint64_t fold(uint64_t value, uint64_t factor) {
    const __uint128_t product = static_cast<__uint128_t>(value) * factor;
    return static_cast<uint64_t>(product) ^ static_cast<uint64_t>(product >> 64);
  }

  // Two Feistel rounds, which are reversible: inputs that differ in one block never collide.
  void mix(uint64_t first, uint64_t second) {
    words_[0] ^= first;
    words_[1] = (words_[1] ^ second) + fold(words_[0], 0x9e3779b97f4a7c15);
    words_[0] += fold(words_[1], 0xd1b54a32d192ed03);
  }

  std::array<uint64_t, 2> words_{0x243f6a8885a308d3, 0x13198a2e03707344};
};

} // namespace urchin::translator
