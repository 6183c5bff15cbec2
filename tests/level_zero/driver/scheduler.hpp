// Runs commands as late, and as far out of order, as Level Zero allows. Nothing runs until the host waits
// or polls, and then only what the awaited thing depends on, newest first. So a missing dependency gives
// wrong data every time.
#pragma once

#include "tests/level_zero/driver/state.hpp"

#include <functional>

namespace urchin::ze_test {

struct Job;
using JobRef = std::shared_ptr<Job>;

// An event or a fence.
struct Signal : Owned {
  bool signalled = false;
  JobRef producer; // the unfinished job that will signal it
  uint64_t start = 0, end = 0;
};

struct Event : Signal {
  uint32_t index = 0;
  bool hostVisible = false, flushesToHost = false, timestamps = false;
};

struct Command {
  std::function<void()> work; // called without the driver's lock
  std::vector<Signal *> waits;
  Signal *signal = nullptr, *reset = nullptr;
  std::vector<std::shared_ptr<Resource>> uses; // the events above among them
  bool afterEarlier = false, blocksLater = false;
};

// The commands of one queue or immediate list.
class Engine {
public:
  bool inOrder = false;

  void submit(Command command);

  // A job that ends when everything submitted so far has ended.
  JobRef marker();

private:
  JobRef gate_;               // the last job that blocks later ones
  std::vector<JobRef> loose_; // those since the last that waited for all earlier ones
};

// Both throw NOT_READY after `timeout` nanoseconds. A limited wait leaves the work running on a thread.
void await(const JobRef &job, uint64_t timeout);
void await(Signal &signal, uint64_t timeout);

void runAllWork();
void discardAllWork();

} // namespace urchin::ze_test
