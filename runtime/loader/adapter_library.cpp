#include "runtime/loader/adapter_library.hpp"

#include "backends/common/error.hpp"
#include "backends/common/options.hpp"
#include "generated/loader/tables.hpp"
#include "runtime/loader/dispatch.hpp"

#include <algorithm>
#include <array>
#include <dlfcn.h>
#include <link.h>

namespace urchin::loader {
namespace {

using TableGetter = ur_result_t (*)(ur_api_version_t, void *);
using Slots = std::array<uintptr_t, sizeof(ur_extended_dditable_t) / sizeof(uintptr_t)>;

template <typename... Parts>
[[noreturn]] void refuseLayout(const Parts &...parts) {
  fail(UR_RESULT_ERROR_UNSUPPORTED_VERSION, "it has another table layout: ", parts...);
}

const link_map *objectAt(const void *address) {
  Dl_info info;
  link_map *object = nullptr;
  return dladdr1(address, &info, reinterpret_cast<void **>(&object), RTLD_DL_LINKMAP) ? object : nullptr;
}

// The names in an object's dynamic symbol table, with a null character after each.
std::string_view symbolNames(const link_map &object) {
  uintptr_t start = 0;
  size_t size = 0;
  for (const ElfW(Dyn) *entry = object.l_ld; entry->d_tag != DT_NULL; ++entry) {
    if (entry->d_tag == DT_STRTAB)
      start = entry->d_un.d_ptr;
    else if (entry->d_tag == DT_STRSZ)
      size = entry->d_un.d_val;
  }
  // The dynamic linker relocates this entry only where the section is writable.
  return {reinterpret_cast<const char *>(start < object.l_addr ? start + object.l_addr : start), size};
}

using Getters = std::array<TableGetter, std::size(tableLayouts)>;

// In the order of the layouts; only an extension's may be null.
Getters findGetters(const DynamicLibrary &library) {
  Getters getters{};
  for (size_t index = 0; index < getters.size(); ++index) {
    const TableLayout &layout = tableLayouts[index];
    getters[index] = library.find<TableGetter>(layout.getter);
    if (!getters[index] && !layout.extension)
      fail(UR_RESULT_ERROR_UNSUPPORTED_VERSION, "it does not export ", layout.getter);
  }

  const link_map *object = objectAt(reinterpret_cast<void *>(getters[0]));
  if (objectAt(library.find<void *>("urLoaderInit")) == object)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "it is a loader, not an adapter");
  for (const std::string_view name : splitText(symbolNames(*object), '\0'))
    if (name.starts_with("urGet") && name.ends_with("ProcAddrTable") &&
        std::ranges::find(tableLayouts, name, &TableLayout::getter) == std::end(tableLayouts))
      refuseLayout("it exports ", name, ", which ", abiRelease, " does not have");
  return getters;
}

// Stores one table in its place, and returns whether the getter wrote its last slot.
bool fetchTable(TableGetter getter, const TableLayout &layout, Slots &slots) {
  // Far larger than any table, so that a getter of another layout shows how far it writes.
  constexpr uintptr_t untouched = UINTPTR_MAX;
  Slots room;
  room.fill(untouched);
  if (const ur_result_t result = getter(UR_API_VERSION_CURRENT, room.data()); result != UR_RESULT_SUCCESS)
    fail(result, layout.getter, " refuses API version ", UR_MAJOR_VERSION(UR_API_VERSION_CURRENT), '.',
         UR_MINOR_VERSION(UR_API_VERSION_CURRENT), " with result ", result);

  size_t written = room.size();
  while (written > 0 && room[written - 1] == untouched)
    --written;
  if (written > layout.slotCount)
    refuseLayout(layout.getter, " writes ", written, " slots, where ", abiRelease, " has ", layout.slotCount);
  std::replace_copy(room.begin(), room.begin() + written, slots.begin() + layout.firstSlot, untouched,
                    uintptr_t{0});
  return written == layout.slotCount;
}

// A getter that stops early has either a shorter table or no use for its last slots. In the first case
// all later slots have moved in the table that the adapter's handles point to.
void checkShortTable(const AdapterLibrary &adapter, const Slots &slots, const TableLayout &layout) {
  constexpr size_t baseSlots = sizeof(ur_dditable_t) / sizeof(uintptr_t);
  const bool isLast = layout.firstSlot + layout.slotCount >= baseSlots;
  const ur_adapter_handle_t handle = isLast ? nullptr : adapter.acquire();
  bool inPlace = handle != nullptr;
  if (handle) {
    const auto *live = reinterpret_cast<const uintptr_t *>(&tableOf(handle));
    for (size_t slot = 0; inPlace && slot < baseSlots; ++slot)
      inPlace = slots[slot] == 0 || slots[slot] == live[slot];
    adapter.table.base.Adapter.pfnRelease(handle);
  }
  if (!inPlace)
    refuseLayout(layout.getter, " writes fewer than the ", layout.slotCount, " slots that ", abiRelease,
                 " has");
}

} // namespace

ur_adapter_handle_t AdapterLibrary::acquire() const {
  ur_adapter_handle_t handle = nullptr;
  uint32_t count = 0;
  return table.base.Adapter.pfnGet(1, &handle, &count) == UR_RESULT_SUCCESS && count != 0 ? handle : nullptr;
}

AdapterLibrary checkAdapter(const DynamicLibrary &library) {
  const Getters getters = findGetters(library);

  AdapterLibrary adapter{library.path(), {}, false};
  Slots slots{};
  const TableLayout *lastShort = nullptr;
  for (const TableLayout &layout : tableLayouts) {
    const TableGetter getter = getters[&layout - tableLayouts];
    if (getter && !fetchTable(getter, layout, slots))
      lastShort = &layout;
    adapter.extended |= getter && layout.extension;
  }
  std::memcpy(&adapter.table, slots.data(), sizeof adapter.table);

  if (!adapter.table.base.Adapter.pfnGet || !adapter.table.base.Adapter.pfnRelease)
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "its table lacks urAdapterGet or urAdapterRelease");
  if (lastShort)
    checkShortTable(adapter, slots, *lastShort);
  return adapter;
}

} // namespace urchin::loader
