// The state that a buffer shares with its sub-buffers. Only buffer.cpp and residency.cpp include this.
#pragma once

#include "backends/common/memory/buffer.hpp"

#include <atomic>

namespace urchin {

struct Buffer::Storage {
  struct Replica {
    // Written once, under the mutex.
    std::atomic<std::byte *> address{nullptr};
    bool owned = false;
    // Whether it has the contents, once `arrival` and the commands enqueued so far have ended.
    bool current = false;
    self::EventRef arrival;
  };

  Storage(Usm &usm, size_t size, bool onHost);
  ~Storage();

  Replica &replicaFor(ur_device_handle_t device) {
    return replicas[replicas.size() == 1 ? 0 : usm.indexOf(device)];
  }
  // The caller holds the mutex.
  std::byte *allocateOn(ur_device_handle_t device);

  Usm &usm;
  const size_t size;
  // One replica then serves the host and all devices.
  const bool onHost;
  std::mutex mutex;
  std::vector<Replica> replicas;

  // The first replica to be allocated gets these contents.
  const void *initial = nullptr;
  std::vector<std::byte> initialCopy;

  // Maps point into this: the application's memory, or host USM from the first map on.
  std::byte *host = nullptr;
  bool ownsHost = false;
  struct LiveMapping {
    const Buffer *buffer;
    Mapping mapping;
  };
  std::vector<LiveMapping> mappings;

  // With several replicas, the commands that a migration must wait for.
  std::vector<self::EventRef> users;
  std::function<void()> releaseImport;
};

} // namespace urchin
