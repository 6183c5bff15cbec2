// The outer half of the tracing layer, which times each call on the host, and the outputs of both halves.
#pragma once

#include "runtime/layers/tracing/summary.hpp"
#include "runtime/layers/tracing/text_trace.hpp"
#include "runtime/layers/tracing/timeline.hpp"

#include <ur_ddi.h>

#include <functional>

namespace urchin::tracing {

inline constexpr std::string_view layerNames[] = {"UR_LAYER_TRACING"};

struct Outputs {
  TextTrace text;
  Timeline timeline;
  Summary summary;
};

// Never destroyed.
inline Outputs &outputs() {
  static Outputs &all = *new Outputs;
  return all;
}

// Opens the outputs that the environment asks for, unless they are open.
void openOutputs();

// Says which functions UR_TRACE_FILTER lets through.
using Filter = std::function<bool(const char *function)>;
const Filter &functionFilter();

// Runs the tracer's own work. If memory runs out, an event is lost, and the application's call is not.
template <typename Work>
void guarded(Work &&work) noexcept {
  try {
    work();
  } catch (...) {
    recordException("tracing");
  }
}

// When this thread's latest traced call began.
inline constinit thread_local int64_t latestCallStart = 0;

// One traced call, from its entry to `finish`.
class Call {
public:
  Call(ur_function_t id, const char *function, const void *parameters) noexcept;
  ur_result_t finish(ur_result_t result) const noexcept;

private:
  ur_function_t id_;
  const char *function_;
  const void *parameters_;
  int64_t start_;
};

// Generated: puts a traced function into each slot that the filter lets through.
void traceCalls(ur_extended_dditable_t &table, const Filter &wanted);

} // namespace urchin::tracing
