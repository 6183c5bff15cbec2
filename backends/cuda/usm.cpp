// What backends/common leaves to the driver: foreign memory, moving managed memory, and the host's access.
#include "backends/cuda/enqueuing.hpp"
#include "backends/cuda/location.hpp"
#include "generated/adapters/cuda/api.hpp"

namespace urchin::cuda {
namespace {

// Later releases of the API give this value to a prefetch towards the host.
constexpr ur_usm_migration_flags_t migrateToHost = 2;

struct Advice {
  ur_usm_advice_flags_t flags;
  CUmem_advise advice;
  bool aboutHost;
};

// The default undoes all other advice. CUDA has no match for the flags that are missing here.
constexpr Advice adviceTable[] = {
    {UR_USM_ADVICE_FLAG_CLEAR_READ_MOSTLY | UR_USM_ADVICE_FLAG_DEFAULT, CU_MEM_ADVISE_UNSET_READ_MOSTLY,
     false},
    {UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION | UR_USM_ADVICE_FLAG_DEFAULT,
     CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION, false},
    {UR_USM_ADVICE_FLAG_CLEAR_PREFERRED_LOCATION_HOST, CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION, true},
    {UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_DEVICE | UR_USM_ADVICE_FLAG_DEFAULT,
     CU_MEM_ADVISE_UNSET_ACCESSED_BY, false},
    {UR_USM_ADVICE_FLAG_CLEAR_ACCESSED_BY_HOST | UR_USM_ADVICE_FLAG_DEFAULT, CU_MEM_ADVISE_UNSET_ACCESSED_BY,
     true},
    {UR_USM_ADVICE_FLAG_SET_READ_MOSTLY, CU_MEM_ADVISE_SET_READ_MOSTLY, false},
    {UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, false},
    {UR_USM_ADVICE_FLAG_SET_PREFERRED_LOCATION_HOST, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, true},
    {UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_DEVICE, CU_MEM_ADVISE_SET_ACCESSED_BY, false},
    {UR_USM_ADVICE_FLAG_SET_ACCESSED_BY_HOST, CU_MEM_ADVISE_SET_ACCESSED_BY, true},
};

bool takesHints(Queue &queue, const void *memory, size_t size) {
  queue.context().usm().requireWithin(memory, size);
  const Current current(queue.device());
  return size != 0 && queue.device().migratesOnDemand() && locate(memory).isManaged;
}

} // namespace

std::optional<Allocation> Context::findForeign(const void *address) {
  const Location location = locate(address);
  if (location.isPageable())
    return std::nullopt;
  Allocation foreign;
  CUpointer_attribute attributes[] = {CU_POINTER_ATTRIBUTE_RANGE_START_ADDR, CU_POINTER_ATTRIBUTE_RANGE_SIZE};
  void *values[] = {&foreign.base, &foreign.size};
  driver().cuPointerGetAttributes(2, attributes, values, deviceAddress(address));
  if (isPoolChunk(foreign.base) || pinned_.startsAt(foreign.base))
    return std::nullopt;
  if (location.type == CU_MEMORYTYPE_HOST && !location.isManaged) {
    foreign.placement = {UR_USM_TYPE_HOST};
    return foreign;
  }
  for (const ur_device_handle_t device : usm_.devices())
    if (as<Device>(device).native() == location.ordinal) {
      foreign.placement = {location.isManaged ? UR_USM_TYPE_SHARED : UR_USM_TYPE_DEVICE, device};
      return foreign;
    }
  return std::nullopt;
}

void enqueueUSMPrefetch(Queue &queue, const void *memory, size_t size, ur_usm_migration_flags_t flags,
                        const Sync &sync) {
  const bool moves = takesHints(queue, memory, size);
  Enqueuing command(queue, {UR_COMMAND_USM_PREFETCH, sync});
  if (moves)
    driver().cuMemPrefetchAsync(deviceAddress(memory), size,
                                flags == migrateToHost ? CU_DEVICE_CPU : queue.device().native(),
                                command.native());
  command.finish();
}

void enqueueUSMAdvise(Queue &queue, const void *memory, size_t size, ur_usm_advice_flags_t flags,
                      ur_event_handle_t *event) {
  const bool applies = takesHints(queue, memory, size);
  Enqueuing command(queue, {UR_COMMAND_USM_ADVISE, {{}, event}});
  for (const Advice &entry : adviceTable)
    if (applies && (flags & entry.flags))
      driver().cuMemAdvise(deviceAddress(memory), size, entry.advice,
                           entry.aboutHost ? CU_DEVICE_CPU : queue.device().native());
  command.finish();
}

void usmContextMemcpyExp(Context &context, void *to, const void *from, size_t size) {
  const auto destination = context.usm().find(to), source = context.usm().find(from);
  const Placement placement = destination && destination->placement.device ? destination->placement
                              : source                                     ? source->placement
                                                                           : Placement{};
  if (size != 0)
    context.usm().driver().upload(placement, to, from, size);
}

void usmImportExp(Context &context, void *memory, size_t size) {
  const Current current(context.firstDevice());
  context.pinned().pin(memory, size);
}

void usmReleaseExp(Context &context, void *memory) {
  if (const std::unique_ptr<Fence> fence = context.workInFlight())
    fence->wait();
  const Current current(context.firstDevice());
  context.pinned().unpin(memory);
}

} // namespace urchin::cuda
