// Logs, set by UR_LOG_<NAME>, and the callback through which an application receives an adapter's log.
#pragma once

#include "backends/common/error.hpp"

#include <atomic>
#include <cstdio>
#include <mutex>
#include <string_view>

namespace urchin {

// Thread-safe, and usable until the process ends: it has no destructor.
class Logger {
public:
  enum class Prefix { nameAndLevel, none };

  // `name` ends the variable's name, in either case. Nothing is logged before `configure`.
  constexpr explicit Logger(const char *name, Prefix prefix = Prefix::nameAndLevel)
      : name_(name), prefix_(prefix) {}

  // Reads the variable. `fallback` is the level when it gives none.
  void configure(ur_logger_level_t fallback = UR_LOGGER_LEVEL_QUIET) noexcept;

  bool enabled(ur_logger_level_t level) const { return level >= lowest_.load(std::memory_order_relaxed); }

  // Writes one line. If the output fails, says so once on stderr and drops later lines.
  void write(ur_logger_level_t level, std::string_view message) noexcept;

  template <typename... Parts>
  void log(ur_logger_level_t level, const Parts &...parts) noexcept {
    if (!enabled(level))
      return;
    try {
      write(level, concat(parts...));
    } catch (const std::bad_alloc &) {
      write(level, "a message was lost, because the host is out of memory");
    }
  }

  void flush() noexcept;

  // A null callback removes the current one.
  void setCallback(ur_logger_callback_t callback, void *userData, ur_logger_level_t level);
  void setCallbackLevel(ur_logger_level_t level);

private:
  std::string variable() const;
  void apply(std::string_view settings, bool append);
  void closeOutput();
  void abandonOutput();
  void updateLowest();

  const char *name_;
  Prefix prefix_;
  std::atomic<ur_logger_level_t> lowest_{UR_LOGGER_LEVEL_QUIET};

  std::mutex mutex_;
  std::FILE *output_ = nullptr;
  size_t lastSettingsHash_ = 0;
  ur_logger_level_t outputLevel_ = UR_LOGGER_LEVEL_QUIET;
  ur_logger_level_t flushLevel_ = UR_LOGGER_LEVEL_ERROR;
  ur_logger_level_t callbackLevel_ = UR_LOGGER_LEVEL_QUIET;
  ur_logger_callback_t callback_ = nullptr;
  void *userData_ = nullptr;
};

// The log of this library, named by `adapterName` and configured on first use.
Logger &libraryLog() noexcept;

template <typename... Parts>
void logDebug(const Parts &...parts) noexcept {
  libraryLog().log(UR_LOGGER_LEVEL_DEBUG, parts...);
}

template <typename... Parts>
void logInfo(const Parts &...parts) noexcept {
  libraryLog().log(UR_LOGGER_LEVEL_INFO, parts...);
}

// SYCL prints an adapter's warnings unasked, so they are for what a user should act on.
template <typename... Parts>
void logWarning(const Parts &...parts) noexcept {
  libraryLog().log(UR_LOGGER_LEVEL_WARN, parts...);
}

template <typename... Parts>
void logError(const Parts &...parts) noexcept {
  libraryLog().log(UR_LOGGER_LEVEL_ERROR, parts...);
}

// Says which drivers or devices the adapter left out: one line each, with the cause and what to do.
// platformGet calls this every time and still succeeds; `urinfo --why` then reads urAdapterGetLastError.
void explainLeftOut(const std::string &reasons) noexcept;

namespace shared {

template <typename Adapter>
void adapterSetLoggerCallback(Adapter &, ur_logger_callback_t callback, void *userData,
                              ur_logger_level_t level) {
  libraryLog().setCallback(callback, userData, level);
}

template <typename Adapter>
void adapterSetLoggerCallbackLevel(Adapter &, ur_logger_level_t level) {
  libraryLog().setCallbackLevel(level);
}

} // namespace shared
} // namespace urchin
