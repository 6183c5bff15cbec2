// The events of a queue's latest launches, which nobody else wants any more.
//
// Intel's CPU driver destroys a command on the thread that lets go of it last. If that is its worker, the two
// threads fight over the heap, which makes a launch a third slower. So an event is held until it has ended.
#pragma once

#include "backends/opencl/driver.hpp"

#include <deque>
#include <mutex>

namespace urchin::opencl {

// Thread-safe. The event of a command that has ended keeps none of its buffers alive.
class RecentEvents {
public:
  void keep(Native<cl_event> event) noexcept;

private:
  bool mayReleaseOldest();

  std::mutex mutex_;
  std::deque<Native<cl_event>> events_;
  unsigned unchecked_ = 0;
};

} // namespace urchin::opencl
