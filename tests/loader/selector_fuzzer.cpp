// Any text is either refused with INVALID_VALUE, or gives a selector whose answers agree with each other.
#include "backends/common/error.hpp"
#include "generated/loader/tables.hpp"
#include "runtime/loader/selector.hpp"

#include <cstdlib>

namespace {

using namespace urchin::loader;

void require(bool condition) {
  if (!condition)
    std::abort();
}

// A selected device must be reachable: its adapter is loaded, and each ancestor gets partitioned.
void checkTree(const Selector &selector, DevicePlace &place, bool reachable) {
  require(reachable || !selector.selects(place));
  if (place.indices.size() == 3)
    return require(!selector.selectsBelow(place));
  reachable = reachable && selector.selectsBelow(place);
  for (place.indices.push_back(0); place.indices.back() < 2; ++place.indices.back())
    checkTree(selector, place, reachable);
  place.indices.pop_back();
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) try {
  const Selector selector(std::string_view(reinterpret_cast<const char *>(data), size));
  for (const NamedBackend &backend : namedBackends)
    for (const ur_device_type_t type : {UR_DEVICE_TYPE_CPU, UR_DEVICE_TYPE_GPU}) {
      DevicePlace root{backend.value, type, {type == UR_DEVICE_TYPE_CPU}};
      checkTree(selector, root, selector.mayUse(backend.value));
    }
  return 0;
} catch (const urchin::Error &error) {
  require(error.result() == UR_RESULT_ERROR_INVALID_VALUE);
  require(std::string_view(error.what()).starts_with("ONEAPI_DEVICE_SELECTOR "));
  return 0;
}
