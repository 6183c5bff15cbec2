// Finds the adapters, and remembers why each candidate was left out.
#pragma once

#include "runtime/loader/adapter_library.hpp"

#include <deque>
#include <string>
#include <vector>

namespace urchin::loader {

struct LeftOut {
  std::string candidate;
  std::string cause;
  std::string remedy;
};

struct Discovery {
  std::vector<AdapterLibrary> adapters;
  // Grows after the search too, and its texts must stay in place.
  std::deque<LeftOut> leftOut;
  // Handles that the search needed, to be released at teardown.
  std::vector<ur_adapter_handle_t> held;

  // For an adapter that loaded, and then gave no handle.
  void noteIdle(const AdapterLibrary &adapter);
};

Discovery discoverAdapters(bool mockOnly);

} // namespace urchin::loader
