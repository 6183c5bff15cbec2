// ${notice}
// What the loader expects of an adapter's file: its name, its getters and the size of their tables.
#pragma once

#include <ur_api.h>

#include <string_view>

namespace urchin::loader {

inline constexpr std::string_view abiRelease = "${spec.abi.release}";

struct TableLayout {
  const char *getter;
  // Counted in pointers from the start of ur_extended_dditable_t.
  size_t firstSlot;
  size_t slotCount;
  bool extension;
};

inline constexpr TableLayout tableLayouts[] = {
% for table, first in first_slots:
    {"${table.getter}", ${first}, ${len(table.slots)}, ${str(table is spec.abi.extension_table).lower()}},
% endfor
};

struct NamedBackend {
  std::string_view name;
  ur_backend_t value;
};

inline constexpr NamedBackend namedBackends[] = {
% for name, enumerator in backends.items():
    {"${name}", ${enumerator}},
% endfor
};

// The adapters that this project builds.
inline constexpr std::string_view ownAdapterFiles[] = {
    "libur_adapter_mock.so.0",
% for backend in spec.backends:
    "libur_adapter_${backend.name}.so.0",
% endfor
};

} // namespace urchin::loader
