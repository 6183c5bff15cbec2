#include "runtime/layers/tracing/tracer.hpp"

#include "generated/common/options.hpp"
#include "runtime/layers/layer.hpp"

#include <memory>
#include <pthread.h>
#include <regex.h>
#include <unistd.h>
#include <utility>

namespace urchin {
namespace tracing {
namespace {

// The process that opened the outputs.
pid_t tracedProcess = 0;
bool outputsAreOpen = false;

Filter readFilter() {
  const std::string pattern(option::traceFilter.text());
  if (auto compiled = std::make_unique<regex_t>(); !pattern.empty()) {
    const int error = regcomp(compiled.get(), concat("^(", pattern, ")$").c_str(), REG_EXTENDED | REG_NOSUB);
    if (error == 0) {
      const std::shared_ptr<regex_t> regex(compiled.release(), [](regex_t *owned) {
        regfree(owned);
        delete owned;
      });
      return [regex](const char *function) { return regexec(regex.get(), function, 0, nullptr, 0) == 0; };
    }
    char reason[128];
    regerror(error, compiled.get(), reason, sizeof reason);
    option::traceFilter.reject(reason);
  }
  return [](const char *) { return true; };
}

Filter &currentFilter() {
  static Filter &filter = *new Filter;
  return filter;
}

// The outputs' locks are held over a fork, so that the child finds them free.
void beforeFork() {
  outputs().text.beforeFork();
  outputs().summary.beforeFork();
  outputs().timeline.beforeFork();
}

void afterFork(bool inChild) {
  if (inChild)
    knownThread = 0;
  outputs().timeline.afterFork(inChild);
  outputs().summary.afterFork(inChild);
  outputs().text.afterFork();
}

void startTracing(ur_extended_dditable_t &table, const LayerSettings &) {
  openOutputs();
  if (outputs().text.enabled() || outputs().timeline.enabled() || outputs().summary.enabled())
    traceCalls(table, functionFilter());
}

void stopTracing() noexcept {
  outputsAreOpen = false;
  if (tracedProcess != getpid())
    return;
  guarded([] {
    outputs().text.flush();
    outputs().timeline.flush();
    outputs().summary.print();
  });
}

// The timeline spans all rounds of init and teardown. The priority puts this after the loader's destructor.
[[gnu::destructor(101)]] void closeTimeline() {
  if (tracedProcess == getpid())
    guarded([] { outputs().timeline.close(); });
}

} // namespace

void openOutputs() {
  if (std::exchange(outputsAreOpen, true))
    return;
  if (tracedProcess == 0)
    pthread_atfork(beforeFork, [] { afterFork(false); }, [] { afterFork(true); });
  tracedProcess = getpid();
  currentFilter() = readFilter();
  outputs().text.open();
  outputs().timeline.open(option::traceTimeline.text());
  outputs().summary.open(option::traceSummary.text());
}

const Filter &functionFilter() { return currentFilter(); }

Call::Call(ur_function_t id, const char *function, const void *parameters) noexcept
    : id_(id), function_(function), parameters_(parameters) {
  if (TextTrace &text = outputs().text; text.enabled())
    guarded([&] { text.enter(function); });
  latestCallStart = start_ = now();
}

ur_result_t Call::finish(ur_result_t result) const noexcept {
  const HostCall call{function_, start_, now(), result, currentThread()};
  guarded([&] {
    Outputs &all = outputs();
    if (all.timeline.enabled())
      all.timeline.add(call);
    if (all.summary.enabled())
      all.summary.add(call);
    if (all.text.enabled())
      all.text.leave(call, id_, parameters_);
  });
  return result;
}

} // namespace tracing

extern constinit const Layer tracingLayer{tracing::layerNames, tracing::startTracing, tracing::stopTracing};

} // namespace urchin
