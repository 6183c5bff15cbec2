#include "runtime/layers/validation/allocations.hpp"

#include "backends/common/rule.hpp"
#include "runtime/layers/validation/report.hpp"
#include "runtime/layers/validation/site.hpp"
#include "runtime/layers/validation/state.hpp"

#include <cerrno>
#include <deque>
#include <map>
#include <mutex>
#include <sys/uio.h>
#include <unistd.h>

namespace urchin::validation {
namespace {

constexpr size_t mostFreedAllocations = 16384;

struct Allocation {
  enum class State : uint8_t {
    live,
    // A thread is freeing it.
    freeing,
    // Freed, and kept from reuse by the quarantine.
    held,
    // Freed and back with the adapter, so the address may have a new use that the layer cannot see.
    returned,
  };

  uintptr_t start;
  size_t size;
  Serial serial;
  Handle source;
  Serial context;
  bool isPlain;
  State state = State::live;
  Site made;
  Site freed;
};

uintptr_t numberOf(const void *pointer) { return reinterpret_cast<uintptr_t>(pointer); }

struct Allocations {
  std::mutex mutex;
  // No two overlap.
  std::map<uintptr_t, Allocation> byStart;
  std::deque<std::pair<uintptr_t, Serial>> freed;
  Serial lastSerial = 0;

  Allocation *holding(uintptr_t address) {
    auto after = byStart.upper_bound(address);
    if (after == byStart.begin())
      return nullptr;
    Allocation &allocation = (--after)->second;
    return address - allocation.start < std::max<size_t>(allocation.size, 1) ? &allocation : nullptr;
  }

  Allocation *startingAt(const void *start) {
    const auto found = byStart.find(numberOf(start));
    return found != byStart.end() ? &found->second : nullptr;
  }

  template <typename Test>
  void eraseOverlapping(uintptr_t start, size_t size, Test test) {
    const Allocation *first = holding(start);
    const uintptr_t end = rule::add(start, std::max<size_t>(size, 1));
    for (auto entry = byStart.lower_bound(first ? first->start : start);
         entry != byStart.end() && entry->first < end;)
      entry = test(entry->second) ? byStart.erase(entry) : std::next(entry);
  }
};

// A copy, so that the caller needs no lock.
std::optional<Allocation> allocationAt(uintptr_t address) {
  Allocations &allocations = instance<Allocations>();
  const std::lock_guard lock(allocations.mutex);
  const Allocation *allocation = allocations.holding(address);
  return allocation ? std::optional(*allocation) : std::nullopt;
}

std::optional<Allocation> liveAllocationAt(uintptr_t address) {
  const std::optional<Allocation> allocation = allocationAt(address);
  return allocation && allocation->state == Allocation::State::live ? allocation : std::nullopt;
}

std::string describeAllocation(const Allocation &allocation) {
  return concat("the allocation of ", allocation.size, " bytes at ",
                reinterpret_cast<void *>(allocation.start),
                history(allocation.made, "freed", allocation.freed));
}

std::string describePointer(const void *pointer, const Allocation &allocation) {
  const size_t offset = numberOf(pointer) - allocation.start;
  return concat(pointer, offset == 0 ? " is the start of " : concat(" is ", offset, " bytes into "),
                describeAllocation(allocation));
}

// What the adapter takes the memory for; nothing if it cannot be asked or cannot tell.
std::optional<ur_usm_type_t> kindOf(const void *pointer, Handle source) {
  auto *address = const_cast<void *>(source.address);
  std::optional<ur_context_handle_t> context;
  if (source.type == HandleType::Context)
    context = static_cast<ur_context_handle_t>(address);
  else if (source.type == HandleType::Queue)
    context = ask<ur_context_handle_t>(below.base.Queue.pfnGetInfo, static_cast<ur_queue_handle_t>(address),
                                       UR_QUEUE_INFO_CONTEXT);
  if (!context || !identify(*context))
    return std::nullopt;
  ur_usm_type_t kind = UR_USM_TYPE_UNKNOWN;
  const ur_result_t result = below.base.USM.pfnGetMemAllocInfo(*context, pointer, UR_USM_ALLOC_INFO_TYPE,
                                                               sizeof kind, &kind, nullptr);
  return result == UR_RESULT_SUCCESS || result == UR_RESULT_ERROR_INVALID_VALUE ? std::optional(kind)
                                                                                : std::nullopt;
}

// False if the system will not say.
bool isUnreadable(const void *pointer) {
  char byte = 0;
  const iovec destination{&byte, 1}, source{const_cast<void *>(pointer), 1};
  return process_vm_readv(getpid(), &destination, 1, &source, 1, 0) < 0 && errno == EFAULT;
}

// Whether the driver has given the address of a returned allocation to USM that the layer did not see.
bool isUsmAgain(const void *pointer, const Allocation &old) {
  return kindOf(pointer, old.source).value_or(UR_USM_TYPE_UNKNOWN) != UR_USM_TYPE_UNKNOWN;
}

} // namespace

void trackAllocation(const Call &call, const void *start, size_t size, Handle source, bool isPlain) {
  if (!start)
    return;
  const Site site = Site::here(call.function);
  const std::optional<Identity> owner = identify(source);
  Allocations &allocations = instance<Allocations>();
  const std::lock_guard lock(allocations.mutex);
  allocations.eraseOverlapping(numberOf(start), size, [](const Allocation &) { return true; });
  allocations.byStart[numberOf(start)] = {.start = numberOf(start),
                                          .size = size,
                                          .serial = ++allocations.lastSerial,
                                          .source = source,
                                          .context = owner ? owner->context : 0,
                                          .isPlain = isPlain,
                                          .made = site};
}

bool trackFree(Check check, const void *start) {
  const Site site = Site::here(check.call.function);
  Allocations &allocations = instance<Allocations>();
  std::unique_lock lock(allocations.mutex);
  Allocation *allocation = allocations.startingAt(start);
  if (!allocation)
    return true;
  if (allocation->state != Allocation::State::live) {
    const Allocation old = *allocation;
    lock.unlock();
    const bool isAnother = old.state == Allocation::State::returned && isUsmAgain(start, old);
    return !settings.lifetime || isAnother || check.fail(describePointer(start, old));
  }
  allocation->state = Allocation::State::freeing;
  allocation->freed = site;
  allocations.freed.emplace_back(allocation->start, allocation->serial);
  if (allocations.freed.size() > mostFreedAllocations) {
    const auto [oldest, serial] = allocations.freed.front();
    allocations.freed.pop_front();
    const auto found = allocations.byStart.find(oldest);
    if (found != allocations.byStart.end() && found->second.serial == serial &&
        found->second.state != Allocation::State::live)
      allocations.byStart.erase(found);
  }
  return true;
}

void finishFree(const void *start, ur_result_t result) {
  Allocations &allocations = instance<Allocations>();
  const std::lock_guard lock(allocations.mutex);
  Allocation *allocation = allocations.startingAt(start);
  if (!allocation || allocation->state != Allocation::State::freeing)
    return;
  allocation->state = result == UR_RESULT_SUCCESS ? Allocation::State::returned : Allocation::State::live;
  if (result != UR_RESULT_SUCCESS)
    allocation->freed = {};
}

bool isInAllocation(Check check, const void *pointer, size_t size) {
  const std::optional<Allocation> allocation = liveAllocationAt(numberOf(pointer));
  return !allocation || rule::fits(numberOf(pointer) - allocation->start, size, allocation->size) ||
         check.fail("the call needs ", size, " bytes, and ", describePointer(pointer, *allocation));
}

bool isAllocationStart(Check check, const void *pointer, Handle source) {
  const std::optional<Allocation> allocation = allocationAt(numberOf(pointer));
  if (!pointer || (allocation && allocation->start == numberOf(pointer)))
    return true;
  if (allocation && allocation->state == Allocation::State::live)
    return check.fail(describePointer(pointer, *allocation));
  return kindOf(pointer, source) != UR_USM_TYPE_UNKNOWN || check.fail(pointer, " is not USM");
}

bool isMemoryInContextOf(Check check, const void *pointer, Handle source, bool anyKind) {
  const std::optional<Allocation> allocation = liveAllocationAt(numberOf(pointer));
  if (!allocation || allocation->context == 0)
    return true;
  const std::optional<Identity> user = identify(source);
  if (!user || user->context == 0 || user->context == allocation->context)
    return true;
  // A context that was released cannot be asked, and may have taken its memory with it.
  const auto isHostMemory = [&] {
    const std::optional<ur_usm_type_t> kind = kindOf(pointer, allocation->source);
    return kind ? kind != UR_USM_TYPE_DEVICE : !isUnreadable(pointer);
  };
  return (!anyKind && isHostMemory()) ||
         check.fail("it belongs to another: ", describePointer(pointer, *allocation), "\n  the call is for ",
                    describeHandle(source));
}

std::optional<std::string> freedMemoryAt(const void *pointer, bool mayBeEnd) {
  const std::optional<Allocation> allocation = allocationAt(numberOf(pointer));
  // While the adapter is freeing it, another thread may already have the address from malloc.
  if (!allocation || allocation->state == Allocation::State::live ||
      allocation->state == Allocation::State::freeing)
    return std::nullopt;
  if (mayBeEnd && liveAllocationAt(numberOf(pointer) - 1))
    return std::nullopt;
  if (allocation->state == Allocation::State::returned &&
      (!isUnreadable(pointer) || isUsmAgain(pointer, *allocation)))
    return std::nullopt;
  return describePointer(pointer, *allocation);
}

bool isNotFreed(Check check, const void *pointer, bool mayBeEnd) {
  const std::optional<std::string> freed = freedMemoryAt(pointer, mayBeEnd);
  return !freed || check.fail(*freed);
}

std::optional<size_t> allocationSizeAt(const void *pointer) {
  const std::optional<Allocation> allocation = liveAllocationAt(numberOf(pointer));
  return allocation ? std::optional(allocation->size) : std::nullopt;
}

std::optional<size_t> holdFreed(const void *start, size_t mostBytes) {
  Allocations &allocations = instance<Allocations>();
  const std::lock_guard lock(allocations.mutex);
  Allocation *allocation = allocations.startingAt(start);
  if (!allocation || allocation->state != Allocation::State::freeing || !allocation->isPlain ||
      allocation->size > mostBytes)
    return std::nullopt;
  allocation->state = Allocation::State::held;
  return allocation->size;
}

bool isHeld(const void *pointer) {
  const std::optional<Allocation> allocation = allocationAt(numberOf(pointer));
  return allocation && allocation->state == Allocation::State::held;
}

void stopHolding(const void *start) {
  Allocations &allocations = instance<Allocations>();
  const std::lock_guard lock(allocations.mutex);
  if (Allocation *allocation = allocations.startingAt(start);
      allocation && allocation->state == Allocation::State::held)
    allocation->state = Allocation::State::returned;
}

void forgetFreed(const void *start, size_t size) {
  Allocations &allocations = instance<Allocations>();
  const std::lock_guard lock(allocations.mutex);
  allocations.eraseOverlapping(
      numberOf(start), size, [](const Allocation &old) { return old.state == Allocation::State::returned; });
}

void reportLeakedAllocations() {
  std::map<Serial, Allocation> leaked;
  {
    Allocations &allocations = instance<Allocations>();
    const std::lock_guard lock(allocations.mutex);
    for (const auto &[start, allocation] : allocations.byStart)
      if (allocation.state == Allocation::State::live)
        leaked.emplace(allocation.serial, allocation);
  }
  size_t bytes = 0;
  std::vector<std::string> listed;
  for (const auto &[serial, allocation] : leaked) {
    bytes += allocation.size;
    if (listed.size() < mostLeaksListed)
      listed.push_back(describeAllocation(allocation));
  }
  if (!leaked.empty())
    reportLeaks(concat(bytes, " bytes of USM in ", leaked.size(),
                       leaked.size() == 1 ? " allocation" : " allocations", " were never freed"),
                listed, leaked.size());
}

void forgetAllocations() noexcept {
  Allocations &allocations = instance<Allocations>();
  const std::lock_guard lock(allocations.mutex);
  allocations.byStart.clear();
  allocations.freed.clear();
}

} // namespace urchin::validation
