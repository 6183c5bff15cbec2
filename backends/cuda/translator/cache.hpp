// Compiled code on disk. A fault of the cache never fails a build: at worst the code is compiled again.
#pragma once

#include "backends/cuda/translator/digest.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace urchin::translator {

// Threads and processes may share a folder. They need no lock, because entries appear by renaming.
class Cache {
public:
  // A limit of 0 turns the cache off, as does a folder that another user owns or may write to.
  Cache(const std::string &folder, uint64_t limit);
  Cache(const Cache &) = delete;
  Cache &operator=(const Cache &) = delete;
  ~Cache();

  // The one that the environment describes. It lasts until the process ends.
  static const Cache &ofUser();

  // Empty if the entry is missing or damaged.
  std::optional<std::vector<uint8_t>> find(const Digest &key) const;
  // Then removes the entries that have gone unused the longest, until the rest are within the limit.
  void store(const Digest &key, std::span<const uint8_t> code) const;

private:
  void trim() const;

  int folder_ = -1;
  uint64_t limit_;
};

} // namespace urchin::translator
