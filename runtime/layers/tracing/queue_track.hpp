// The commands of one queue, from their submission until the device's times for them are known.
#pragma once

#include "runtime/layers/tracing/timeline.hpp"

#include <ur_ddi.h>

#include <deque>
#include <optional>

namespace urchin::tracing {

class QueueTrack {
public:
  struct Pending {
    // One reference, which the track releases.
    ur_event_handle_t event;
    DeviceCommand command;
  };

  QueueTrack(const ur_dditable_t &api, ur_queue_handle_t queue, uint64_t number);

  void add(const Pending &pending);

  // Which finished commands to look for: those at the front without the newest, those at the front, or
  // all.
  enum class Reach { older, front, all };

  // Records finished commands. Never waits for the device. Returns whether none is left.
  bool collect(Reach reach);

  // Gives up the unfinished commands. Their events are released only if the driver is still there.
  void abandon(bool driverIsUsable);

private:
  ur_event_status_t statusOf(const Pending &pending) const;
  void settleFront(size_t spared);
  bool settle(Pending &pending, bool hasEnded = false);
  bool placeOnHostClock(Pending &pending);

  const ur_dditable_t &api_;
  bool isInOrder_;

  std::mutex mutex_;
  // Since the last collection, which left `backlog_` commands waiting.
  std::vector<Pending> added_;
  size_t backlog_ = 0;
  size_t collectAt_;
  bool collecting_ = false;

  // Only the thread that is collecting uses these.
  std::deque<Pending> waiting_;
  QueueRows rows_;
  std::optional<int64_t> hostMinusDevice_;
  int64_t lastReading_ = 0;
};

} // namespace urchin::tracing
