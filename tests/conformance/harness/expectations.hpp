// Expectation files and manifests: headings of the form `kind: reason`, each followed by indented globs.
#pragma once

#include <initializer_list>
#include <string>
#include <vector>

namespace conformance {

struct Expectations {
  struct Entry {
    std::string kind;
    std::string reason;
    std::string pattern;
    // The file and the line.
    std::string origin;
  };
  std::vector<Entry> entries;

  // Adds a file's entries. Throws std::runtime_error, naming the line, for a mistake in it.
  void read(const std::string &path, std::initializer_list<std::string> kinds);

  const Entry *find(const char *kind, const std::string &name) const;
};

bool matches(const std::string &pattern, const std::string &name);

} // namespace conformance
