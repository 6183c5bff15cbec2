// What a layer gives the loader, and what it gets from it.
#pragma once

#include <ur_ddi.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace urchin {

// The application's way to say which line of its source is making the current call.
struct CodeLocator {
  ur_code_location_callback_t callback = nullptr;
  void *userData = nullptr;

  // All null and zero when the application gave no callback.
  ur_code_location_t locate() const { return callback ? callback(userData) : ur_code_location_t{}; }
};

struct LayerSettings {
  // From the loader config and UR_ENABLE_LAYERS together.
  std::vector<std::string> names;
  CodeLocator codeLocator;

  bool enabled(std::string_view name) const { return std::ranges::find(names, name) != names.end(); }
};

// A layer sees every function that has a slot. The loader checks its own functions by itself.
struct Layer {
  std::span<const std::string_view> names;

  // Runs in the first urLoaderInit if one of `names` is enabled. `table` leads to the next layer and
  // has no null slot: the layer keeps a copy, and overwrites the slots that it wants to see.
  void (*start)(ur_extended_dditable_t &table, const LayerSettings &settings);

  // Runs in the last urLoaderTearDown, or when the process ends without one. Drivers may be gone by
  // then, and other threads may still be inside the layer. `start` may follow again.
  void (*stop)() noexcept;
};

} // namespace urchin
