// A running loader with validation, and objects of every type on its first device.
#pragma once

#include "generated/common/handle_types.hpp"

#include <ur_mock.h>

#include <map>
#include <string>
#include <vector>

namespace urchin::test {

// The size of every buffer and allocation.
inline constexpr size_t roomSize = 4096;

// Throws unless the result is success.
void must(ur_result_t result);

// Keeps LeakSanitizer from counting what this thread allocates meanwhile.
struct DeliberateLeaks {
  DeliberateLeaks();
  ~DeliberateLeaks();
};

struct WorldOptions {
  const char *layer = "UR_LAYER_FULL_VALIDATION";
  // Otherwise the adapter is the one in UR_ADAPTERS_FORCE_LOAD.
  bool mock = true;
  ur_code_location_callback_t locate = nullptr;
};

class World {
public:
  explicit World(const WorldOptions &options = {});
  World(const World &) = delete;
  ~World();

  // Releases what the world owns, and tears the loader down.
  void end();

  // What the layer has printed since the last call.
  std::string takeReports();

  // The caller owns these.
  void *create(HandleType type, ur_context_handle_t owner = nullptr);
  char *newUsm(size_t size = roomSize, ur_context_handle_t owner = nullptr);
  ur_result_t release(HandleType type, void *handle);

  template <typename Handle>
  Handle create() {
    return static_cast<Handle>(create(handleTypeOf(Handle{})));
  }

  // The world owns these. Each `index` gives another object.
  void *own(HandleType type, void *handle);
  void *object(HandleType type, size_t index = 0);
  void *foreign(HandleType type);
  void *unlike(HandleType type);
  char *usm();
  char *foreignUsm();

  template <typename Handle>
  Handle get() {
    return static_cast<Handle>(object(handleTypeOf(Handle{})));
  }

  void *released(HandleType type);
  char *freedUsm();

  ur_adapter_handle_t adapter = nullptr;
  ur_platform_handle_t platform = nullptr;
  ur_device_handle_t device = nullptr;
  ur_context_handle_t context = nullptr;

private:
  ur_context_handle_t otherContext();

  int log_;
  off_t logRead_ = 0;
  std::vector<std::pair<HandleType, void *>> owned_;
  std::map<std::pair<HandleType, size_t>, void *> objects_;
  ur_context_handle_t otherContext_ = nullptr;
  char *usm_ = nullptr;
  char *foreignUsm_ = nullptr;
};

// The ids of the rules that the reports name, separated by spaces.
std::string idsIn(const std::string &reports);

} // namespace urchin::test
