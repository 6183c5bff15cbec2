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
  std::string file;
  std::string function;
  uint32_t line;
  uint32_t column;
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

std::string sourceText(const Place &place) {
  if (place.file.empty())
    return place.function.empty() ? "" : concat(" in ", place.function);
  const std::string text = concat(" at ", place.file, ':', place.line, ':', place.column);
  return place.function.empty() ? text : concat(text, " (", place.function, ')');
}

thread_local const Place *lastPlace = nullptr;

const Place *currentPlace() {
  const ur_code_location_t location = settings.codeLocator.locate();
  const std::string_view file = orEmpty(location.sourceFile), function = orEmpty(location.functionName);
  std::array<void *, mostFrames> frames;
  const size_t depth = settings.stacks ? backtrace(frames.data(), mostFrames) : 0;
  if (depth == 0 && file.empty() && function.empty())
    return nullptr;
  if (const Place *last = lastPlace;
      last && depth == 0 && last->stack.empty() && last->line == location.lineNumber &&
      last->column == location.columnNumber && last->file == file && last->function == function)
    return last;

  size_t hash = size_t{location.lineNumber} << 32 | location.columnNumber;
  const std::string_view stackBytes(reinterpret_cast<const char *>(frames.data()), depth * sizeof(void *));
  for (const std::string_view part : {file, function, stackBytes})
    hash = hash * 0x9e3779b97f4a7c15 + std::hash<std::string_view>()(part);

  Places &places = instance<Places>();
  const std::lock_guard lock(places.mutex);
  if (const auto known = places.byHash.find(hash); known != places.byHash.end())
    return lastPlace = &known->second;
  if (places.byHash.size() == mostPlaces)
    return nullptr;
  Place place{std::string(file), std::string(function), location.lineNumber, location.columnNumber,
              std::vector<void *>(frames.begin(), frames.begin() + depth)};
  return lastPlace = &places.byHash.emplace(hash, std::move(place)).first->second;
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
  std::string text = sourceText(*place_);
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
