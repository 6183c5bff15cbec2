// Calls that come after a driver's own exit handlers, such as from the destructor of a global object.
#pragma once

#include <atomic>
#include <cstdlib>

namespace urchin::opencl {

enum class Stage { Running, Exiting, DriverGone };
inline std::atomic<Stage> stage{Stage::Running};

// Nothing is released any more: the driver may have destroyed what that needs, and the process is ending.
inline bool isExiting() { return stage.load(std::memory_order_relaxed) != Stage::Running; }

// Intel's CPU driver crashes on any late call, so waits return at once and other calls fail.
inline bool driverIsAlive() { return stage.load(std::memory_order_relaxed) != Stage::DriverGone; }

// Call it once the drivers are loaded. Exit handlers run in reverse, so this one runs just before theirs.
inline void watchForExit(bool driverShutsDown) {
  std::atexit(driverShutsDown ? +[] { stage = Stage::DriverGone; } : +[] { stage = Stage::Exiting; });
}

} // namespace urchin::opencl
