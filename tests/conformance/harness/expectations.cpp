#include "tests/conformance/harness/expectations.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <fstream>
#include <stdexcept>

namespace conformance {
namespace {

std::string trimmed(const std::string &text) {
  const size_t first = text.find_first_not_of(" \t\r");
  return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t\r") - first + 1);
}

} // namespace

bool matches(const std::string &pattern, const std::string &name) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

void Expectations::read(const std::string &path, std::initializer_list<std::string> kinds) {
  std::ifstream file(path);
  if (!file)
    throw std::runtime_error("cannot read " + path);
  std::string line, kind, reason;
  for (int number = 1; std::getline(file, line); ++number) {
    const std::string origin = path + ":" + std::to_string(number), text = trimmed(line);
    if (text.empty() || text[0] == '#')
      continue;
    if (line[0] == ' ' || line[0] == '\t') {
      if (kind.empty())
        throw std::runtime_error(origin + ": a name must follow a heading such as `unsupported: reason`");
      entries.push_back({kind, reason, text, origin});
      continue;
    }
    const size_t colon = text.find(':');
    kind = text.substr(0, colon);
    reason = colon == std::string::npos ? "" : trimmed(text.substr(colon + 1));
    if (std::find(kinds.begin(), kinds.end(), kind) == kinds.end())
      throw std::runtime_error(origin + ": unknown heading '" + kind + "'; names must be indented");
    if (reason.empty())
      throw std::runtime_error(origin + ": give the reason after '" + kind + ":'");
  }
}

const Expectations::Entry *Expectations::find(const char *kind, const std::string &name) const {
  for (const Entry &entry : entries)
    if (entry.kind == kind && matches(entry.pattern, name))
      return &entry;
  return nullptr;
}

} // namespace conformance
