#include "backends/common/log.hpp"

#include "backends/common/object.hpp"
#include "backends/common/options.hpp"
#include "backends/common/rank.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cerrno>
#include <cstring>
#include <tuple>
#include <unistd.h>

namespace urchin {
namespace {

static_assert(std::is_trivially_destructible_v<Logger>);

// In the order of ur_logger_level_t.
constexpr std::array<std::string_view, 5> logLevelNames = {"DEBUG", "INFO", "WARNING", "ERROR", "QUIET"};

ur_logger_level_t parseLogLevel(std::string_view word) {
  for (size_t level = 0; level < logLevelNames.size(); ++level)
    if (equalIgnoringCase(word, logLevelNames[level]))
      return static_cast<ur_logger_level_t>(level);
  fail(UR_RESULT_ERROR_INVALID_VALUE, "'", word, "' is not debug, info, warning, error or quiet");
}

void checkLogLevel(ur_logger_level_t level) {
  if (static_cast<size_t>(level) >= logLevelNames.size())
    fail(UR_RESULT_ERROR_INVALID_ENUMERATION, level, " is not a log level");
}

std::string upperCaseLogName(std::string name) {
  std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::toupper(letter); });
  return name;
}

} // namespace

std::string Logger::variable() const { return "UR_LOG_" + upperCaseLogName(name_); }

void Logger::configure(ur_logger_level_t fallback) noexcept {
  const std::lock_guard lock(mutex_);
  const auto useDefaults = [&] {
    closeOutput();
    output_ = stderr;
    outputLevel_ = fallback;
    flushLevel_ = UR_LOGGER_LEVEL_ERROR;
  };
  useDefaults();
  try {
    const std::string name = variable();
    const Option option{name.c_str()};
    // The same settings again, as at a second urLoaderInit, continue the file and repeat no complaint.
    const size_t hash = std::hash<std::string_view>()(option.text());
    const bool repeated = std::exchange(lastSettingsHash_, hash) == hash;
    try {
      apply(option.text(), repeated);
    } catch (const Error &error) {
      useDefaults();
      if (!repeated)
        option.reject(error.what());
    }
  } catch (const std::bad_alloc &) {
    useDefaults();
  }
  updateLowest();
}

void Logger::apply(std::string_view settings, bool append) {
  std::string path;
  for (const std::string_view setting : splitText(settings, ';')) {
    const auto valueAfter = [&](std::string_view key) {
      return setting.starts_with(key) ? setting.substr(key.size()) : std::string_view();
    };
    if (setting.starts_with("level:"))
      outputLevel_ = parseLogLevel(valueAfter("level:"));
    else if (setting.starts_with("flush:"))
      flushLevel_ = parseLogLevel(valueAfter("flush:"));
    else if (setting == "output:stdout" || setting == "output:stderr")
      output_ = setting == "output:stdout" ? stdout : stderr;
    else if (!valueAfter("output:file,").empty())
      path = valueAfter("output:file,");
    // Messages name the API function in place of a source line, so `fileline` has nothing to change.
    else if (!setting.empty() && !setting.starts_with("fileline:"))
      fail(UR_RESULT_ERROR_INVALID_VALUE, "'", setting,
           "' is not level:LEVEL, flush:LEVEL, output:stdout, output:stderr or output:file,PATH");
  }
  if (path.empty())
    return;
  path = pathForRank(path);
  // Always appending lets processes share the file. If it cannot be emptied, opening it says why.
  if (!append && !writtenInThisRun(path))
    std::ignore = truncate(path.c_str(), 0);
  output_ = std::fopen(path.c_str(), "ae");
  if (!output_)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "cannot write ", path, ": ", std::strerror(errno));
}

void Logger::write(ur_logger_level_t level, std::string_view message) noexcept {
  try {
    std::string line;
    if (prefix_ == Prefix::nameAndLevel)
      line = concat('<', upperCaseLogName(name_), ">[", logLevelNames.at(level), "]: ");
    line.append(message).push_back('\n');

    std::unique_lock lock(mutex_);
    if (output_ && level >= outputLevel_ &&
        (std::fwrite(line.data(), line.size(), 1, output_) != 1 ||
         (level >= flushLevel_ && std::fflush(output_) != 0)))
      abandonOutput();
    const ur_logger_callback_t callback = level >= callbackLevel_ ? callback_ : nullptr;
    void *const userData = userData_;
    // The callback may call the API, which may log.
    lock.unlock();
    if (callback)
      callback(level, line.c_str(), userData);
  } catch (...) {
    // There is nowhere left to report that a report failed.
  }
}

void Logger::flush() noexcept {
  const std::lock_guard lock(mutex_);
  if (output_ && outputLevel_ != UR_LOGGER_LEVEL_QUIET && std::fflush(output_) != 0)
    abandonOutput();
}

void Logger::setCallback(ur_logger_callback_t callback, void *userData, ur_logger_level_t level) {
  checkLogLevel(level);
  const std::lock_guard lock(mutex_);
  callback_ = callback;
  userData_ = userData;
  callbackLevel_ = level;
  updateLowest();
}

void Logger::setCallbackLevel(ur_logger_level_t level) {
  checkLogLevel(level);
  const std::lock_guard lock(mutex_);
  callbackLevel_ = level;
  updateLowest();
}

void Logger::closeOutput() {
  if (output_ && output_ != stdout && output_ != stderr)
    std::fclose(output_);
  output_ = nullptr;
}

void Logger::abandonOutput() {
  std::fprintf(stderr, "urchin: cannot write the %s log: %s; the rest of it is dropped\n", name_,
               std::strerror(errno));
  closeOutput();
  outputLevel_ = UR_LOGGER_LEVEL_QUIET;
  updateLowest();
}

void Logger::updateLowest() { lowest_ = callback_ ? std::min(outputLevel_, callbackLevel_) : outputLevel_; }

Logger &libraryLog() noexcept {
  static Logger log(adapterName);
  [[maybe_unused]] static const bool configured = (log.configure(), true);
  return log;
}

void explainLeftOut(const std::string &reasons) noexcept {
  if (!reasons.empty())
    recordError("urPlatformGet", UR_RESULT_SUCCESS, reasons.c_str());
}

} // namespace urchin
