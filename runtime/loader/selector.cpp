#include "runtime/loader/selector.hpp"

#include "backends/common/error.hpp"
#include "backends/common/options.hpp"
#include "generated/loader/tables.hpp"

#include <algorithm>
#include <charconv>

namespace urchin::loader {
namespace {

constexpr size_t deepestPartition = 3;

template <typename... Parts>
[[noreturn]] void refuseTerm(const Parts &...parts) {
  fail(UR_RESULT_ERROR_INVALID_VALUE, parts...);
}

std::optional<ur_backend_t> parseBackend(std::string_view word) {
  if (word == "*")
    return std::nullopt;
  std::string known = "*";
  for (const NamedBackend &backend : namedBackends) {
    if (equalIgnoringCase(word, backend.name))
      return backend.value;
    known += concat(", ", backend.name);
  }
  refuseTerm("'", word, "' is not a backend; use one of ", known);
}

std::optional<ur_device_type_t> parseDeviceType(std::string_view word) {
  if (equalIgnoringCase(word, "cpu"))
    return UR_DEVICE_TYPE_CPU;
  if (equalIgnoringCase(word, "gpu"))
    return UR_DEVICE_TYPE_GPU;
  if (equalIgnoringCase(word, "fpga"))
    return UR_DEVICE_TYPE_FPGA;
  return std::nullopt;
}

uint32_t parseDeviceIndex(std::string_view word, const char *expected) {
  uint32_t index = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), index);
  if (error != std::errc() || end != word.data() + word.size())
    refuseTerm("'", word, "' is not ", expected);
  return index;
}

} // namespace

Selector::Selector(std::string_view text) {
  std::vector<std::string_view> heads;
  for (const std::string_view term : splitText(text, ';')) {
    if (term.empty())
      continue;
    try {
      parseTerm(term);
      const std::string_view head = term.substr(0, term.find(':'));
      if (std::ranges::any_of(heads, [&](std::string_view seen) { return equalIgnoringCase(seen, head); }))
        refuseTerm("'", head, "' has a term already; join their devices with commas");
      heads.push_back(head);
    } catch (const Error &error) {
      refuseTerm("ONEAPI_DEVICE_SELECTOR has the bad term '", term, "': ", error.what());
    }
  }
  if (heads.empty() && !text.empty())
    refuseTerm("ONEAPI_DEVICE_SELECTOR is '", text, "', which has no term");
  if (accepted_.empty())
    accepted_.push_back(parsePattern(std::nullopt, "*"));
}

void Selector::parseTerm(std::string_view term) {
  std::vector<Pattern> &patterns = term.starts_with('!') ? discarded_ : accepted_;
  const std::vector<std::string_view> halves = splitText(term.substr(term.starts_with('!') ? 1 : 0), ':');
  if (halves.size() != 2 || halves[1].empty())
    refuseTerm("expected backend:devices, such as opencl:0 or *:gpu");
  const std::optional<ur_backend_t> backend = parseBackend(halves[0]);
  for (const std::string_view device : splitText(halves[1], ','))
    patterns.push_back(parsePattern(backend, device));
}

Selector::Pattern Selector::parsePattern(std::optional<ur_backend_t> backend, std::string_view text) {
  const std::vector<std::string_view> levels = splitText(text, '.');
  if (levels.empty())
    refuseTerm("its list of devices has an empty item");
  if (levels.size() > deepestPartition)
    refuseTerm("'", text, "' goes deeper than device.sub.subsub");

  Pattern pattern{backend, parseDeviceType(levels[0]), {}};
  for (size_t depth = 0; depth < levels.size(); ++depth) {
    if (levels[depth] == "*" || (depth == 0 && pattern.rootType))
      pattern.indices.emplace_back();
    else if (depth > 0 && levels[depth - 1] == "*")
      refuseTerm("only * may follow *. in '", text, "'");
    else
      pattern.indices.emplace_back(
          parseDeviceIndex(levels[depth], depth == 0 ? "*, cpu, gpu, fpga or an index" : "* or an index"));
  }
  return pattern;
}

bool Selector::Pattern::agreesWith(const DevicePlace &place) const {
  for (size_t depth = 0; depth < std::min(indices.size(), place.indices.size()); ++depth)
    if (indices[depth] && indices[depth] != place.indices[depth])
      return false;
  return backend.value_or(place.backend) == place.backend &&
         rootType.value_or(place.rootType) == place.rootType;
}

// Discarding a device discards its partitions too.
bool Selector::discards(const DevicePlace &place) const {
  return std::ranges::any_of(discarded_, [&](const Pattern &pattern) {
    return pattern.indices.size() <= place.indices.size() && pattern.agreesWith(place);
  });
}

bool Selector::selects(const DevicePlace &place) const {
  return !discards(place) && std::ranges::any_of(accepted_, [&](const Pattern &pattern) {
    return pattern.indices.size() == place.indices.size() && pattern.agreesWith(place);
  });
}

bool Selector::selectsBelow(const DevicePlace &place) const {
  return !discards(place) && std::ranges::any_of(accepted_, [&](const Pattern &pattern) {
    return pattern.indices.size() > place.indices.size() && pattern.agreesWith(place);
  });
}

bool Selector::mayUse(ur_backend_t backend) const {
  const auto applies = [&](const Pattern &pattern) { return pattern.backend.value_or(backend) == backend; };
  const auto coversAll = [&](const Pattern &pattern) {
    return applies(pattern) && !pattern.rootType && pattern.indices.size() == 1 && !pattern.indices[0];
  };
  return std::ranges::any_of(accepted_, applies) && std::ranges::none_of(discarded_, coversAll);
}

std::string_view backendName(ur_backend_t backend) {
  const auto *found = std::ranges::find(namedBackends, backend, &NamedBackend::value);
  return found == std::end(namedBackends) ? "unknown" : found->name;
}

} // namespace urchin::loader
