// What the tracing layer observes. Times are nanoseconds of the host's monotonic clock.
#pragma once

#include "runtime/layers/tracing/clock.hpp"

#include <ur_api.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <unistd.h>

namespace urchin::tracing {

// Zero until it is asked for, and again in a forked child.
inline constinit thread_local uint32_t knownThread = 0;

// The system's id of the calling thread.
inline uint32_t currentThread() {
  return knownThread ? knownThread : knownThread = static_cast<uint32_t>(gettid());
}

struct HostCall {
  const char *function;
  int64_t start;
  int64_t end;
  ur_result_t result;
  uint32_t thread;
};

// Made once for each name, and kept until the process ends.
struct KernelName {
  std::string readable;
  std::string json;
};

struct Work {
  const char *function;
  uint64_t bytes;
  bool isCopy;
  const KernelName *kernel;
  // The file and line that submitted it, as a JSON string that lasts; null if unknown.
  const std::string *source;
};

// USMMemcpy for urEnqueueUSMMemcpy.
inline std::string_view commandName(const Work &work) {
  const std::string_view name = std::string_view(work.function).substr(2);
  return name.starts_with("Enqueue") ? name.substr(7) : name;
}

struct DeviceCommand {
  Work work;
  uint32_t submitter;
  int64_t submitted;
  int64_t start;
  int64_t end;
};

} // namespace urchin::tracing
