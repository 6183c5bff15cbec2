#include "backends/common/dynamic_library.hpp"

#include "backends/common/error.hpp"

#include <climits>
#include <cstdlib>
#include <dlfcn.h>
#include <link.h>

namespace urchin {

DynamicLibrary::DynamicLibrary(const std::vector<std::string> &candidates) {
  std::string faults;
  for (const std::string &candidate : candidates) {
    if (candidate.empty())
      continue;
    library_ = dlopen(candidate.c_str(), RTLD_LAZY | RTLD_LOCAL);
    if (library_)
      return;
    faults += concat(faults.empty() ? "" : "; ", dlerror());
  }
  fail(UR_RESULT_ERROR_UNINITIALIZED, faults);
}

const char *DynamicLibrary::path() const {
  link_map *map = nullptr;
  return dlinfo(library_, RTLD_DI_LINKMAP, &map) == 0 ? map->l_name : "";
}

void *DynamicLibrary::address(const char *symbol, bool required) const {
  void *const found = dlsym(library_, symbol);
  if (!found && required)
    fail(UR_RESULT_ERROR_UNINITIALIZED, path(), " lacks ", symbol);
  return found;
}

std::string ownFolder() {
  Dl_info info;
  link_map *map = nullptr;
  if (!dladdr1(reinterpret_cast<void *>(&ownFolder), &info, reinterpret_cast<void **>(&map), RTLD_DL_LINKMAP))
    return {};
  // The main program's entry has an empty name.
  std::string name = *map->l_name ? map->l_name : "/proc/self/exe";
  char path[PATH_MAX];
  // A relative name starts at the folder that was current at loading, which the origin remembers.
  if (!name.starts_with('/') && dlinfo(map, RTLD_DI_ORIGIN, path) == 0)
    name = concat(static_cast<const char *>(path), '/', name.substr(name.rfind('/') + 1));
  if (!realpath(name.c_str(), path))
    return {};
  const std::string_view file = path;
  return std::string(file.substr(0, file.rfind('/')));
}

} // namespace urchin
