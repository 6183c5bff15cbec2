#include "runtime/layers/validation/quarantine.hpp"

#include "runtime/layers/validation/allocations.hpp"
#include "runtime/layers/validation/state.hpp"

#include <list>
#include <mutex>

namespace urchin::validation {
namespace {

constexpr size_t mostHeldAllocations = 1024;

struct Held {
  ur_context_handle_t context;
  void *start;
  size_t size;
};

struct Quarantine {
  std::mutex mutex;
  // Oldest first.
  std::list<Held> held;
  size_t bytes = 0;
};

// The application's free has long succeeded, so nobody is left to hear of a failure.
void giveBack(const Held &entry) {
  stopHolding(entry.start);
  below.base.USM.pfnFree(entry.context, entry.start);
}

ur_result_t freeLater(ur_context_handle_t context, void *start) {
  std::list<Held> added{{context, start, 0}};
  const std::optional<Identity> owner = identify(context);
  const std::optional<size_t> size =
      owner && owner->isOwned ? holdFreed(start, settings.quarantineBytes) : std::nullopt;
  if (!size)
    return below.base.USM.pfnFree(context, start);
  added.front().size = *size;

  std::list<Held> expired;
  {
    Quarantine &quarantine = instance<Quarantine>();
    const std::lock_guard lock(quarantine.mutex);
    quarantine.held.splice(quarantine.held.end(), added);
    quarantine.bytes += *size;
    while (quarantine.bytes > settings.quarantineBytes || quarantine.held.size() > mostHeldAllocations) {
      quarantine.bytes -= quarantine.held.front().size;
      // Another thread may release the context before this one has given the memory back.
      below.base.Context.pfnRetain(quarantine.held.front().context);
      expired.splice(expired.end(), quarantine.held, quarantine.held.begin());
    }
  }
  for (const Held &entry : expired) {
    giveBack(entry);
    below.base.Context.pfnRelease(entry.context);
  }
  return UR_RESULT_SUCCESS;
}

ur_result_t releaseContext(ur_context_handle_t context) {
  if (const std::optional<Identity> identity = identify(context); !identity || !identity->isOwned) {
    std::list<Held> expired;
    {
      Quarantine &quarantine = instance<Quarantine>();
      const std::lock_guard lock(quarantine.mutex);
      for (auto entry = quarantine.held.begin(); entry != quarantine.held.end();) {
        const auto current = entry++;
        if (current->context == context) {
          quarantine.bytes -= current->size;
          expired.splice(expired.end(), quarantine.held, current);
        }
      }
    }
    for (const Held &entry : expired)
      giveBack(entry);
  }
  return below.base.Context.pfnRelease(context);
}

// Held memory gets the adapter's own answer for memory that is not USM.
ur_result_t getAllocationInfo(ur_context_handle_t context, const void *pointer, ur_usm_alloc_info_t query,
                              size_t room, void *value, size_t *size) {
  static const char notUsm = 0;
  return below.base.USM.pfnGetMemAllocInfo(context, isHeld(pointer) ? &notUsm : pointer, query, room, value,
                                           size);
}

ur_result_t mapVirtualMemory(ur_context_handle_t context, const void *start, size_t size,
                             ur_physical_mem_handle_t memory, size_t offset,
                             ur_virtual_mem_access_flags_t flags) {
  const ur_result_t result = below.base.VirtualMem.pfnMap(context, start, size, memory, offset, flags);
  if (result == UR_RESULT_SUCCESS)
    forgetFreed(start, size);
  return result;
}

} // namespace

void installQuarantine(ur_dditable_t &table) {
  table.VirtualMem.pfnMap = mapVirtualMemory;
  if (settings.quarantineBytes == 0)
    return;
  table.USM.pfnFree = freeLater;
  table.USM.pfnGetMemAllocInfo = getAllocationInfo;
  table.Context.pfnRelease = releaseContext;
}

void abandonQuarantine() noexcept {
  Quarantine &quarantine = instance<Quarantine>();
  const std::lock_guard lock(quarantine.mutex);
  quarantine.held.clear();
  quarantine.bytes = 0;
}

} // namespace urchin::validation
