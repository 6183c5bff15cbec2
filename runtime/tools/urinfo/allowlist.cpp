#include "runtime/tools/urinfo/allowlist.hpp"

#include "backends/common/error.hpp"
#include "backends/common/options.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <regex>
#include <unistd.h>

namespace urchin::tools {
namespace {

std::string syclConfigFile() {
  if (const std::string_view named = Option{"SYCL_CONFIG_FILE_NAME"}.text(); !named.empty())
    return std::string(named);
  for (const std::string_view folder : splitText(Option{"LD_LIBRARY_PATH"}.text(), ':'))
    if (std::string file = concat(folder, "/sycl.conf"); access(file.c_str(), R_OK) == 0)
      return file;
  return {};
}

} // namespace

std::optional<Allowlist> Allowlist::find() {
  if (const char *text = std::getenv("SYCL_DEVICE_ALLOWLIST"))
    return Allowlist(text, "");
  const std::string file = syclConfigFile();
  std::ifstream config(file);
  if (!config)
    return std::nullopt;
  constexpr std::string_view setting = "SYCL_DEVICE_ALLOWLIST=";
  for (std::string line; std::getline(config >> std::ws, line);)
    if (line.starts_with(setting))
      return Allowlist(line.substr(setting.size(), line.find('\r') - setting.size()), file);
  return Allowlist("", file);
}

// The form is `Key:word,Key:{{pattern}}|Key:word`, and a pattern may hold commas and bars.
Allowlist::Allowlist(std::string_view text, std::string file) : file_(std::move(file)) {
  for (char separator = '|'; !text.empty();) {
    if (separator == '|')
      alternatives_.emplace_back();
    const size_t colon = text.find(':');
    const bool braced = colon != text.npos && text.substr(colon + 1).starts_with("{{");
    const size_t closing = braced ? text.find("}}", colon) : colon;
    if (closing == text.npos)
      fail(UR_RESULT_ERROR_INVALID_VALUE, "'", text, "' is neither Key:word nor Key:{{pattern}}");
    const size_t end = std::min(text.find_first_of(",|", closing), text.size());
    const size_t braces = braced ? 2 : 0;
    alternatives_.back()[std::string(text.substr(0, colon))] =
        text.substr(colon + 1 + braces, end - colon - 1 - 2 * braces);
    separator = end < text.size() ? text[end] : '|';
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

bool Allowlist::allows(const Traits &device) const {
  const auto matches = [&](const Traits::value_type &pattern) {
    const auto trait = device.find(pattern.first);
    if (trait == device.end())
      fail(UR_RESULT_ERROR_INVALID_VALUE, "'", pattern.first, "' is not one of its keys");
    return pattern.second == "*" ||
           std::regex_match(trait->second, std::regex(pattern.second == "fpga" ? "acc" : pattern.second));
  };
  return alternatives_.empty() || std::ranges::any_of(alternatives_, [&](const Traits &patterns) {
           return std::ranges::all_of(patterns, matches);
         });
}

} // namespace urchin::tools
