// Tracks USM. Memory that the layer never saw, such as host memory or the driver's own, passes all checks.
#pragma once

#include "runtime/layers/validation/handles.hpp"

namespace urchin::validation {

// `source` is the handle that decides the context. `isPlain` tells that no pool or queue had a part in it.
void trackAllocation(const Call &call, const void *start, size_t size, Handle source, bool isPlain);

// Comes before the adapter's free, as trackRelease does. Returns false if the memory was freed already.
bool trackFree(Check check, const void *start);
void finishFree(const void *start, ur_result_t result);

bool isInAllocation(Check check, const void *pointer, size_t size);
bool isAllocationStart(Check check, const void *pointer, Handle source);

// With `anyKind` false the rule is for device USM only; to another context the other kinds are host memory.
bool isMemoryInContextOf(Check check, const void *pointer, Handle source, bool anyKind);

// What `pointer` points into, if that is USM that has been freed. With `mayBeEnd` it may also point just
// past a live allocation, as the end of a range does.
std::optional<std::string> freedMemoryAt(const void *pointer, bool mayBeEnd);
bool isNotFreed(Check check, const void *pointer, bool mayBeEnd);

// The size of the live allocation that holds `pointer`.
std::optional<size_t> allocationSizeAt(const void *pointer);

// For the quarantine. `holdFreed` gives the size, and marks the allocation as held, if it is being freed, is
// plain, and is no larger than `mostBytes`.
std::optional<size_t> holdFreed(const void *start, size_t mostBytes);
bool isHeld(const void *pointer);
void stopHolding(const void *start);

// The adapter has put something else in this range, so freed allocations there are history.
void forgetFreed(const void *start, size_t size);

void reportLeakedAllocations();
void forgetAllocations() noexcept;

} // namespace urchin::validation
