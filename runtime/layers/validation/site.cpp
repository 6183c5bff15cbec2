#include "runtime/layers/validation/site.hpp"

#include "backends/common/error.hpp"
#include "runtime/layers/validation/state.hpp"
#include "runtime/layers/validation/symbols.hpp"
#include "runtime/print/reflection.hpp"

#include <array>
#include <execinfo.h>
#include <mutex>
#include <unordered_map>

namespace urchin::validation {

struct Place {
  std::string source;
  std::vector<void *> stack;
};

namespace {

// Places are kept for good, so their number is limited. Later ones go unrecorded.
constexpr size_t mostPlaces = 65536;
constexpr size_t mostFrames = 32;

struct Places {
  std::mutex mutex;
  // By a hash of their contents, because the application's strings need not outlive the call.
  std::unordered_map<size_t, Place> byHash;
};

std::string_view orEmpty(const char *text) { return text ? text : ""; }

std::string sourceText(const ur_code_location_t &location) {
  const std::string_view file = orEmpty(location.sourceFile), function = orEmpty(location.functionName);
  if (file.empty())
    return function.empty() ? "" : concat(" in ", function);
  const std::string text = concat(" at ", file, ':', location.lineNumber, ':', location.columnNumber);
  return function.empty() ? text : concat(text, " (", function, ')');
}

const Place *currentPlace() {
  const ur_code_location_t location = settings.codeLocator.locate();
  std::array<void *, mostFrames> frames;
  const size_t depth = settings.stacks ? backtrace(frames.data(), mostFrames) : 0;
  if (depth == 0 && orEmpty(location.sourceFile).empty() && orEmpty(location.functionName).empty())
    return nullptr;

  size_t hash = size_t{location.lineNumber} << 32 | location.columnNumber;
  const std::string_view stackBytes(reinterpret_cast<const char *>(frames.data()), depth * sizeof(void *));
  for (const std::string_view part :
       {orEmpty(location.sourceFile), orEmpty(location.functionName), stackBytes})
    hash = hash * 0x9e3779b97f4a7c15 + std::hash<std::string_view>()(part);

  Places &places = instance<Places>();
  const std::lock_guard lock(places.mutex);
  if (const auto known = places.byHash.find(hash); known != places.byHash.end())
    return &known->second;
  if (places.byHash.size() == mostPlaces)
    return nullptr;
  Place place{sourceText(location), std::vector<void *>(frames.begin(), frames.begin() + depth)};
  return &places.byHash.emplace(hash, std::move(place)).first->second;
}

} // namespace

Site Site::here(ur_function_t function) {
  Site site;
  site.place_ = settings.stacks || settings.codeLocator.callback ? currentPlace() : nullptr;
  site.function_ = function;
  site.isKnown_ = true;
  return site;
}

std::string Site::text() const { return print::paramsOf(function_)->name + placeText(); }

std::string Site::placeText() const {
  if (!place_)
    return "";
  std::string text = place_->source;
  size_t number = 0;
  // The first frame is the layer's own, or that of a sanitizer's wrapper around backtrace.
  for (size_t index = 1; index < place_->stack.size(); ++index)
    if (const void *frame = place_->stack[index]; number != 0 || !isInThisLibrary(frame))
      text += concat("\n      #", number++, ' ', describeReturnAddress(frame));
  return text;
}

std::string history(const Site &made, const char *verb, const Site &ended) {
  std::string text = concat("\n    made by ", made.text());
  return ended.isKnown() ? concat(text, "\n    ", verb, " by ", ended.text()) : text;
}

} // namespace urchin::validation
