#include "runtime/loader/dispatch.hpp"

#include <atomic>

namespace urchin::loader {
namespace {

// A list that only grows, so readers need no lock. Its tables stay valid: adapters are never unloaded.
struct ExtendedTable {
  const ur_dditable_t *table;
  const ExtendedTable *next;
};

std::atomic<const ExtendedTable *> extendedTables;

bool isExtended(const ur_dditable_t &table) {
  for (const ExtendedTable *entry = extendedTables; entry; entry = entry->next)
    if (entry->table == &table)
      return true;
  return false;
}

} // namespace

const ur_urchin_dditable_t &extensionsOf(const void *handle) {
  static constexpr ur_urchin_dditable_t none{};
  const ur_dditable_t &table = tableOf(handle);
  return isExtended(table) ? reinterpret_cast<const ur_extended_dditable_t &>(table).Urchin : none;
}

// Writers hold the loader's lock.
void rememberExtended(ur_adapter_handle_t adapter) {
  if (!isExtended(tableOf(adapter)))
    extendedTables = new ExtendedTable{&tableOf(adapter), extendedTables};
}

} // namespace urchin::loader
