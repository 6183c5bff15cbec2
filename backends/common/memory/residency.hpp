// Brings buffers to the device that is about to use them.
#pragma once

#include "backends/common/memory/buffer.hpp"
#include "backends/common/region.hpp"
#include "backends/common/shared.hpp"

namespace urchin {

// How one command joins a queue.
struct Submission {
  ur_command_t type;
  Sync sync;
  bool blocking = false;
};

// The part of withBuffers for contexts of several devices.
class Residency {
public:
  struct Use {
    Buffer *buffer;
    Access access;
  };

  using Migrate = std::function<void(const Copy &, const Sync &)>;

  static void submit(std::span<const Use> uses, ur_device_handle_t device, const Sync &sync,
                     const Migrate &migrate, const std::function<void(const Sync &)> &command);

private:
  static void update(Buffer::Storage &storage, ur_device_handle_t device, const Migrate &migrate);
};

// Calls `command(sync)`, which enqueues work on `buffers`, after enqueueing the copies that update them on
// the queue's device. With one device in the context, that is all. Otherwise the Sync that it gets has more
// to wait for and always asks for an event, and it should not block.
//
// Needs `Buffer &Mem::buffer()`, `bool Mem::isBuffer()` and the Queue of transfers.hpp.
template <typename Mem, typename Queue, typename Command>
void withBuffers(Queue &queue, std::span<const BufferAccess> buffers, const Sync &sync, Command &&command) {
  if (buffers.empty() || queue.context().usm().devices().size() == 1)
    return command(sync);
  std::vector<Residency::Use> uses;
  for (const BufferAccess &use : buffers)
    if (Mem &mem = as<Mem>(use.buffer); mem.isBuffer())
      uses.push_back({&mem.buffer(), use.access});
  const auto migrate = [&queue](const Copy &copy, const Sync &after) {
    queue.copy(copy, Submission{UR_COMMAND_MEM_BUFFER_COPY, after});
  };
  Residency::submit(uses, queue.device().handle(), sync, migrate, command);
}

} // namespace urchin
