#include "backends/common/memory/residency.hpp"

#include "backends/common/memory/buffer_storage.hpp"

#include <algorithm>

namespace urchin {
namespace {

// Drops ended commands only when the list is full, so that a deep queue is not polled again for each one.
void addUser(std::vector<self::EventRef> &users, const self::EventRef &event) {
  if (users.size() == users.capacity()) {
    std::erase_if(users, [](const self::EventRef &user) { return self::hasEnded(user.get()); });
    users.reserve(2 * users.size());
  }
  users.push_back(event);
}

} // namespace

// The whole storage moves, after every earlier command on it. Writes to different parts on different devices
// are thus all kept, even when the application does not order them.
void Residency::update(Buffer::Storage &storage, ur_device_handle_t device, const Migrate &migrate) {
  std::byte *address = storage.allocateOn(device);
  Buffer::Storage::Replica &replica = storage.replicaFor(device);
  if (replica.current)
    return;
  const auto source = std::find_if(storage.replicas.begin(), storage.replicas.end(),
                                   [](const Buffer::Storage::Replica &other) { return other.current; });
  std::vector<ur_event_handle_t> earlier;
  for (const self::EventRef &user : storage.users)
    earlier.push_back(user.get());
  migrate(Copy::linear(address, source->address, storage.size), Sync{earlier, replica.arrival.out()});
  storage.users = {replica.arrival};
  replica.current = true;
}

void Residency::submit(std::span<const Use> uses, ur_device_handle_t device, const Sync &sync,
                       const Migrate &migrate, const std::function<void(const Sync &)> &command) {
  // The map's order is also the order of locking.
  std::map<Buffer::Storage *, bool> written;
  for (const Use &use : uses)
    if (use.buffer->storage_->replicas.size() > 1)
      written[use.buffer->storage_.get()] |= use.access == Access::Write;

  std::vector<std::unique_lock<std::mutex>> locks;
  std::vector<ur_event_handle_t> waitList(sync.eventWaitList.begin(), sync.eventWaitList.end());
  for (const auto &[storage, writes] : written) {
    locks.emplace_back(storage->mutex);
    update(*storage, device, migrate);
    self::EventRef &arrival = storage->replicaFor(device).arrival;
    if (arrival && self::hasEnded(arrival.get()))
      arrival = {};
    if (arrival)
      waitList.push_back(arrival.get());
  }

  self::EventRef event;
  command(Sync{waitList, event.out()});

  for (const auto &[storage, writes] : written) {
    addUser(storage->users, event);
    if (writes)
      for (Buffer::Storage::Replica &replica : storage->replicas)
        replica.current = &replica == &storage->replicaFor(device);
  }
  if (sync.event)
    *sync.event = std::move(event).handOut();
}

} // namespace urchin
