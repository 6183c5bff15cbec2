// Writes events in Chrome's trace format. Not thread-safe.
#pragma once

#include "runtime/layers/tracing/events.hpp"
#include "runtime/layers/tracing/trace_file.hpp"

#include <vector>

namespace urchin::tracing {

class ChromeTrace {
public:
  // What follows the last event.
  static constexpr std::string_view ending = "\n]}\n";

  void open(std::string_view destination);
  bool isOpen() const { return file_.isOpen(); }

  void nameRow(uint32_t row, const std::string &title);
  void add(const HostCall &call);

  // A slice in the row, and an arrow to it from the call that submitted it.
  void add(const DeviceCommand &command, uint32_t row);

  void flush();
  void close();

private:
  template <typename... Parts>
  void put(const Parts &...parts);
  void flushIfFull();

  TraceFile file_;
  std::vector<char> buffer_;
  size_t used_ = 0;
  // What each event starts with.
  std::string opening_;
  uint64_t arrows_ = 0;
};

} // namespace urchin::tracing
