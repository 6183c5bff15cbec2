// Command lists, and how a command gets into one.
#pragma once

#include "tests/level_zero/driver/scheduler.hpp"

namespace urchin::ze_test {

struct List : Owned {
  uint32_t ordinal = 0;
  bool immediate = false, synchronous = false, closed = false;
  bool endsInWork = false;       // rather than in a barrier, or in nothing
  Engine engine;                 // of an immediate list
  std::vector<Command> recorded; // of a regular one
};

// Checks that the list may use the resource, and keeps that from being destroyed under the command.
void use(const List &list, Command &command, Owned &resource);

// The same for a range of memory. The driver knows nothing of plain host memory, which copies may use.
// Returns whether the driver allocated the range.
bool useMemory(const List &list, Command &command, const void *start, size_t size);

void append(List &list, Command command, ze_event_handle_t signal, uint32_t waitCount,
            const ze_event_handle_t *waits);

} // namespace urchin::ze_test
