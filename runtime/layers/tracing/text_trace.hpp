// One line for each entry to a function and each return, in the form that scripts for SYCL_UR_TRACE parse.
#pragma once

#include "backends/common/log.hpp"
#include "runtime/layers/tracing/events.hpp"
#include "runtime/layers/tracing/trace_file.hpp"

namespace urchin::tracing {

class TextTrace {
public:
  // Reads UR_LOG_TRACING and the options of the text.
  void open();
  bool enabled() const { return enabled_.load(std::memory_order_relaxed); }

  void enter(const char *function);
  void leave(const HostCall &call, ur_function_t id, const void *parameters);
  void flush() { log_.flush(); }

  void beforeFork() { mutex_.lock(); }
  void afterFork() { mutex_.unlock(); }

private:
  void writeLine(std::string line);

  std::atomic<bool> enabled_ = false;
  Logger log_{"tracing", Logger::Prefix::none};
  std::mutex mutex_;
  TraceFile file_;
  bool showEntries_ = true;
  bool showArguments_ = true;
  std::string_view timeUnit_;
};

} // namespace urchin::tracing
