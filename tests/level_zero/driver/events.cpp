// Event pools, events, and the host's side of events.
#include "tests/level_zero/driver/entry.hpp"
#include "tests/level_zero/driver/scheduler.hpp"

namespace urchin::ze_test {
namespace {

struct EventPool : Owned {
  ze_event_pool_flags_t flags = 0;
  std::vector<bool> taken;
};

void createEventPool(Context &context, const ze_event_pool_desc_t &description, uint32_t deviceCount,
                     ze_device_handle_t *devices, ze_event_pool_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_EVENT_POOL_DESC);
  const auto pool = makeOwned<EventPool>(context, deviceCount == 1 ? &find<Device>(devices[0]) : nullptr);
  pool->flags = description.flags;
  pool->taken.resize(description.count);
  publish(pool, context, handle);
}

void createEvent(EventPool &pool, const ze_event_desc_t &description, ze_event_handle_t &handle) {
  requireType(description, ZE_STRUCTURE_TYPE_EVENT_DESC);
  require(description.index < pool.taken.size() && !pool.taken[description.index], "place ",
          description.index, " of the pool is taken or does not exist");
  pool.taken[description.index] = true;
  const auto event = makeOwned<Event>(*pool.context, pool.device);
  event->index = description.index;
  event->hostVisible = pool.flags & ZE_EVENT_POOL_FLAG_HOST_VISIBLE;
  event->timestamps = pool.flags & ZE_EVENT_POOL_FLAG_KERNEL_TIMESTAMP;
  event->flushesToHost = description.signal & ZE_EVENT_SCOPE_FLAG_HOST;
  publish(event, pool, handle);
}

void destroyEvent(Event &event) {
  std::vector<bool>::reference place = static_cast<EventPool &>(*event.parent).taken[event.index];
  retire(event);
  place = false;
}

void signalEventFromHost(Event &event) {
  require(event.hostVisible, "the event's pool is not visible to the host");
  event.signalled = true;
  state().progress.notify_all();
}

void awaitEvent(Event &event, uint64_t timeout) {
  require(event.hostVisible, "the event's pool is not visible to the host");
  require(event.flushesToHost || !event.producer, "the event's signal scope leaves out the host");
  await(event, timeout);
}

void pollEvent(Event &event) { awaitEvent(event, 0); }

void resetEventFromHost(Event &event) {
  require(event.uses == 0, "an unfinished command signals the event or waits for it");
  event.signalled = false;
}

void getEventTimestamps(Event &event, ze_kernel_timestamp_result_t &result) {
  require(event.timestamps, "the event's pool has no kernel timestamps");
  refuseIf(!event.signalled, ZE_RESULT_NOT_READY);
  constexpr uint64_t period = uint64_t{1} << kernelTimestampBits;
  result.global = {event.start % period, event.end % period};
  // A context's own clock has another origin.
  result.context = {0, (event.end - event.start) % period};
}

} // namespace

void bindEvents(ze_dditable_t &tables) {
  ZE_BIND(EventPool, Create, createEventPool);
  ZE_BIND(EventPool, Destroy, destroy<EventPool>);
  ZE_BIND(Event, Create, createEvent);
  ZE_BIND(Event, Destroy, destroyEvent);
  ZE_BIND(Event, HostSignal, signalEventFromHost);
  ZE_BIND(Event, HostSynchronize, awaitEvent);
  ZE_BIND(Event, QueryStatus, pollEvent);
  ZE_BIND(Event, HostReset, resetEventFromHost);
  ZE_BIND(Event, QueryKernelTimestamp, getEventTimestamps);
}

} // namespace urchin::ze_test
