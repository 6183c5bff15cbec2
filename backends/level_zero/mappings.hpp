// Which physical memory is mapped where. Level Zero forbids destroying it while it is, and the API allows
// that.
#pragma once

#include "backends/level_zero/driver.hpp"

#include <map>
#include <mutex>

namespace urchin::level_zero {

// Thread-safe.
class Mappings {
public:
  explicit Mappings(ze_context_handle_t context) : context_(context) {}
  ~Mappings();

  void map(const void *start, size_t size, const Owned<ze_physical_mem_handle_t> &memory, size_t offset,
           ze_memory_access_attribute_t access);
  // The range may hold several mappings and parts of them.
  void unmap(const void *start, size_t size);

private:
  struct Mapping {
    const std::byte *end;
    Owned<ze_physical_mem_handle_t> memory;
  };

  void splitAt(const std::byte *address);

  ze_context_handle_t context_;
  std::mutex mutex_;
  std::map<const std::byte *, Mapping> byStart_;
};

} // namespace urchin::level_zero
