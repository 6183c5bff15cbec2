#include "runtime/layers/tracing/queue_track.hpp"

#include "runtime/layers/tracing/tracer.hpp"
#include "runtime/loader/calls.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace urchin::tracing {
namespace {

// An event that is released soon is still in the processor's cache, and its memory serves the next command.
// Behind a backlog most attempts would find nothing finished, so they are made less often.
constexpr size_t shortestInterval = 2, longestInterval = 64;

// The command that was just submitted has hardly ever finished.
constexpr size_t newestSpared = 1;

// Bounds the memory behind a command that does not finish.
constexpr size_t mostPending = 1 << 18;

} // namespace

QueueTrack::QueueTrack(const ur_dditable_t &api, ur_queue_handle_t queue, uint64_t number)
    : api_(api), collectAt_(shortestInterval) {
  const auto device =
      askValue<ur_device_handle_t>(api.Queue.pfnGetInfo, queue, UR_QUEUE_INFO_DEVICE).value_or(nullptr);
  const auto flags = askValue<ur_queue_flags_t>(api.Queue.pfnGetInfo, queue, UR_QUEUE_INFO_FLAGS);
  isInOrder_ = flags && !(*flags & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  rows_.number = number;
  rows_.title = concat("Queue ", number, " on ", askText(api.Device.pfnGetInfo, device, UR_DEVICE_INFO_NAME));

  // Twice, because the first call may be slow.
  for (int round = 0; round < 2; ++round) {
    uint64_t deviceTime = 0;
    uint64_t hostTime = 0;
    const int64_t before = now();
    if (api.Device.pfnGetGlobalTimestamps(device, &deviceTime, &hostTime) == UR_RESULT_SUCCESS)
      hostMinusDevice_ = std::midpoint(before, now()) - static_cast<int64_t>(deviceTime);
  }
}

void QueueTrack::add(const Pending &pending) {
  std::unique_lock lock(mutex_);
  const bool full = backlog_ + added_.size() >= mostPending;
  if (!full)
    added_.push_back(pending);
  const bool due = added_.size() >= collectAt_;
  lock.unlock();
  if (full) {
    api_.Event.pfnRelease(pending.event);
    outputs().summary.addUntimed(pending.command.work);
  }
  if (due || full)
    collect(Reach::older);
}

// The lock is not held over calls to the adapter, which may run the application's callbacks.
bool QueueTrack::collect(Reach reach) {
  std::unique_lock lock(mutex_);
  if (collecting_)
    return false;
  waiting_.insert(waiting_.end(), added_.begin(), added_.end());
  added_.clear();
  backlog_ = waiting_.size();
  collecting_ = true;
  lock.unlock();

  if (reach == Reach::all)
    std::erase_if(waiting_, [this](Pending &pending) { return settle(pending); });
  else
    settleFront(reach == Reach::older ? newestSpared : 0);

  lock.lock();
  collecting_ = false;
  backlog_ = waiting_.size();
  collectAt_ = std::clamp(backlog_ - std::min(backlog_, newestSpared), shortestInterval, longestInterval);
  return backlog_ + added_.size() == 0;
}

void QueueTrack::abandon(bool driverIsUsable) {
  std::unique_lock lock(mutex_);
  std::vector<Pending> unfinished = std::exchange(added_, {});
  if (!collecting_) {
    unfinished.insert(unfinished.end(), waiting_.begin(), waiting_.end());
    waiting_.clear();
    backlog_ = 0;
  }
  lock.unlock();
  for (const Pending &pending : unfinished) {
    outputs().summary.addUntimed(pending.command.work);
    if (driverIsUsable)
      api_.Event.pfnRelease(pending.event);
  }
}

ur_event_status_t QueueTrack::statusOf(const Pending &pending) const {
  return askValue<ur_event_status_t>(api_.Event.pfnGetInfo, pending.event,
                                     UR_EVENT_INFO_COMMAND_EXECUTION_STATUS)
      .value_or(UR_EVENT_STATUS_ERROR);
}

void QueueTrack::settleFront(size_t spared) {
  if (waiting_.size() <= spared)
    return;
  // A command of an in-order queue ends after those that its thread submitted before, which saves asking.
  const Pending last = waiting_[waiting_.size() - spared - 1];
  const bool vouches = isInOrder_ && statusOf(last) == UR_EVENT_STATUS_COMPLETE;
  while (waiting_.size() > spared &&
         settle(waiting_.front(), vouches && waiting_.front().command.submitter == last.command.submitter))
    waiting_.pop_front();
}

bool QueueTrack::settle(Pending &pending, bool hasEnded) {
  const ur_event_status_t status = hasEnded ? UR_EVENT_STATUS_COMPLETE : statusOf(pending);
  if (status != UR_EVENT_STATUS_COMPLETE && status != UR_EVENT_STATUS_ERROR)
    return false;
  guarded([&] {
    Outputs &all = outputs();
    if (status == UR_EVENT_STATUS_ERROR || !placeOnHostClock(pending)) {
      all.summary.addUntimed(pending.command.work);
      return;
    }
    if (all.timeline.enabled())
      all.timeline.add(pending.command, rows_);
    if (all.summary.enabled())
      all.summary.add(pending.command);
  });
  api_.Event.pfnRelease(pending.event);
  return true;
}

bool QueueTrack::placeOnHostClock(Pending &pending) {
  const auto deviceTime = [&](ur_profiling_info_t moment) {
    return askValue<int64_t>(api_.Event.pfnGetProfilingInfo, pending.event, moment);
  };
  const std::optional<int64_t> start = deviceTime(UR_PROFILING_INFO_COMMAND_START);
  const std::optional<int64_t> end = deviceTime(UR_PROFILING_INFO_COMMAND_END);
  if (!start || !end || *start <= 0 || *end < *start)
    return false;

  // A command runs after its submission and before it is seen to be over. Clocks drift, and some drivers
  // profile in another epoch than their timer's, so the offset yields to these two facts.
  DeviceCommand &command = pending.command;
  const int64_t least = command.submitted - *start;
  // An earlier reading of the clock will do, unless it would hold the offset down.
  if (!hostMinusDevice_ || std::max(*hostMinusDevice_, least) > lastReading_ - *end)
    lastReading_ = now();
  const int64_t most = std::max(least, lastReading_ - *end);
  constexpr int64_t largestDrift = 1'000'000'000;
  if (!hostMinusDevice_ || *hostMinusDevice_ > most + largestDrift ||
      *hostMinusDevice_ < least - largestDrift)
    hostMinusDevice_ = command.submitted - deviceTime(UR_PROFILING_INFO_COMMAND_QUEUED).value_or(*start);
  hostMinusDevice_ = std::clamp(*hostMinusDevice_, least, most);

  command.start = *start + *hostMinusDevice_;
  // An arrow cannot end in a slice of no length.
  command.end = std::max(*end + *hostMinusDevice_, command.start + 1);
  return true;
}

} // namespace urchin::tracing
