// One adapter's file, checked against the table layout that this loader dispatches through.
#pragma once

#include "backends/common/dynamic_library.hpp"

#include <ur_ddi.h>

#include <string>

namespace urchin::loader {

struct AdapterLibrary {
  std::string path;
  // As the getters filled it in.
  ur_extended_dditable_t table;
  bool extended;

  // A retained handle, or null if the adapter offers none on this machine.
  ur_adapter_handle_t acquire() const;
};

// Throws an Error that says how the library differs from an adapter of this ABI.
AdapterLibrary checkAdapter(const DynamicLibrary &library);

} // namespace urchin::loader
