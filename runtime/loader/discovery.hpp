// Finds the adapters, and remembers why each candidate was left out.
#pragma once

#include "runtime/loader/adapter_library.hpp"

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
  std::vector<LeftOut> leftOut;
  // Handles that the search needed, to be released at teardown.
  std::vector<ur_adapter_handle_t> held;
};

Discovery discoverAdapters(bool mockOnly);

} // namespace urchin::loader
