#include "runtime/loader/discovery.hpp"

#include "backends/common/log.hpp"
#include "generated/common/options.hpp"
#include "generated/loader/tables.hpp"
#include "runtime/loader/calls.hpp"
#include "runtime/loader/selector.hpp"

#include <algorithm>
#include <unistd.h>

namespace urchin::loader {
namespace {

std::string adapterFile(std::string_view name) { return concat("libur_adapter_", name, ".so.0"); }

// Paths between commas. A path in single or double quotes may hold commas too.
std::vector<std::string> pathsIn(const Option &option) {
  std::vector<std::string> paths(1);
  char quote = 0;
  for (const char character : option.text()) {
    if (quote && character == quote)
      quote = 0;
    else if (!quote && paths.back().empty() && (character == '"' || character == '\''))
      quote = character;
    else if (!quote && character == ',')
      paths.emplace_back();
    else
      paths.back() += character;
  }
  std::erase(paths, "");
  return paths;
}

Selector preloadFilter() {
  try {
    return Selector(option::loaderPreloadFilter.flag(true) ? option::oneapiDeviceSelector.text() : "");
  } catch (const Error &error) {
    // SYCL reads the variable by its own, wider rules, and reports its own errors.
    logInfo(error.what(), "; so no adapter is filtered out");
    return Selector("");
  }
}

class Search {
public:
  Search() { folders_.push_back(ownFolder()); }

  Discovery run(bool mockOnly) && {
    if (mockOnly) {
      loadFirst(adapterFile("mock"), UR_LOGGER_LEVEL_WARN);
    } else if (const std::vector<std::string> forced = pathsIn(option::adaptersForceLoad); !forced.empty()) {
      for (const std::string &file : forced)
        loadForced(file);
    } else {
      loadSelected();
    }
    keepOneLevelZero();
    return std::move(found_);
  }

private:
  void leaveOut(ur_logger_level_t level, LeftOut note) {
    libraryLog().log(level, "left out ", note.candidate, ": ", note.cause, "; ", note.remedy);
    found_.leftOut.push_back(std::move(note));
  }

  void loadSelected() {
    const Selector selector = preloadFilter();
    for (const NamedBackend &backend : namedBackends) {
      // When it takes SPIR-V, the CUDA adapter's platform reports another backend.
      const bool disguised = backend.value == UR_BACKEND_CUDA && option::cudaSpirv.flag();
      if (!disguised && !selector.mayUse(backend.value)) {
        leaveOut(UR_LOGGER_LEVEL_INFO, {adapterFile(backend.name),
                                        concat("ONEAPI_DEVICE_SELECTOR='",
                                               option::oneapiDeviceSelector.text(), "' excludes its devices"),
                                        concat("unset the variable, or let it accept ", backend.name, ":*")});
        continue;
      }
      loadFirst(adapterFile(backend.name), UR_LOGGER_LEVEL_INFO);
      if (backend.value == UR_BACKEND_LEVEL_ZERO)
        loadFirst(adapterFile("level_zero_v2"), UR_LOGGER_LEVEL_INFO);
    }
  }

  void loadForced(const std::string &file) {
    if (file.find('/') == std::string::npos)
      loadFirst(file, UR_LOGGER_LEVEL_WARN);
    else if (load(file) == Outcome::absent)
      leaveOut(UR_LOGGER_LEVEL_WARN, {file, "there is no such file", "correct UR_ADAPTERS_FORCE_LOAD"});
  }

  // Loads the first usable file of this name. If there is no file at all, logs that at `level`.
  void loadFirst(const std::string &file, ur_logger_level_t level) {
    std::vector<std::string> paths;
    std::string places;
    for (const std::string &folder : folders_) {
      paths.push_back(concat(folder, '/', file));
      places += concat(places.empty() ? "" : " or ", folder);
    }
    if (searchSystem_) {
      paths.push_back(file);
      places += " or the system's library path";
    }
    bool seen = false;
    for (const std::string &path : paths) {
      const Outcome outcome = load(path);
      if (outcome == Outcome::loaded)
        return;
      seen |= outcome == Outcome::refused;
    }
    if (seen)
      return;
    const char *remedy =
        std::ranges::count(ownAdapterFiles, file) != 0
            ? "install it, or name its folder in UR_ADAPTERS_SEARCH_PATH"
            : "Urchin has no such adapter; to use another's, name its folder in UR_ADAPTERS_SEARCH_PATH";
    leaveOut(level, {file, "it is not in " + places, remedy});
  }

  enum class Outcome { absent, refused, loaded };

  Outcome load(const std::string &path) {
    const bool bareName = path.find('/') == std::string::npos;
    if (!bareName && access(path.c_str(), F_OK) != 0)
      return Outcome::absent;
    std::optional<DynamicLibrary> library;
    try {
      library.emplace(std::vector{path});
      admit(checkAdapter(*library));
      return Outcome::loaded;
    } catch (const Error &error) {
      // A file that the system found is named by its whole path, and a missing dependency by its own name.
      if (bareName && std::string_view(error.what()).starts_with(path + ':'))
        return Outcome::absent;
      if (library)
        refuse({library->path(), error.what(), concat("use an adapter built for ", abiRelease)});
      else
        refuse(
            {path, error.what(), "replace the file, or put the libraries that it needs on LD_LIBRARY_PATH"});
      return Outcome::refused;
    }
  }

  // One file is often reached twice, through a folder and through the system's path.
  void refuse(LeftOut note) {
    const auto same = [&](const LeftOut &earlier) {
      return earlier.cause == note.cause && earlier.candidate.ends_with(note.candidate);
    };
    if (std::ranges::none_of(found_.leftOut, same))
      leaveOut(UR_LOGGER_LEVEL_WARN, std::move(note));
  }

  void admit(AdapterLibrary adapter) {
    if (std::ranges::find(found_.adapters, adapter.path, &AdapterLibrary::path) != found_.adapters.end())
      return;
    logInfo("loaded adapter ", adapter.path);
    found_.adapters.push_back(std::move(adapter));
  }

  bool hasPlatforms(const AdapterLibrary &adapter) {
    const ur_adapter_handle_t handle = adapter.acquire();
    if (!handle)
      return false;
    found_.held.push_back(handle);
    const auto platformGet = adapter.table.base.Platform.pfnGet;
    return platformGet && !askHandles<ur_platform_handle_t>(platformGet, handle).empty();
  }

  // All Level Zero adapters drive the same devices, so the first that has any keeps them.
  void keepOneLevelZero() {
    const auto isLevelZero = [](const AdapterLibrary &adapter) {
      return adapter.path.find("libur_adapter_level_zero", adapter.path.rfind('/') + 1) != std::string::npos;
    };
    std::vector<AdapterLibrary> &adapters = found_.adapters;
    if (std::ranges::count_if(adapters, isLevelZero) < 2)
      return;
    std::string keeper;
    for (auto adapter = adapters.begin(); adapter != adapters.end();) {
      if (isLevelZero(*adapter) && !keeper.empty()) {
        leaveOut(UR_LOGGER_LEVEL_INFO, {adapter->path, keeper + " already serves the Level Zero devices",
                                        "name it in UR_ADAPTERS_FORCE_LOAD to use it instead"});
        adapter = adapters.erase(adapter);
        continue;
      }
      if (isLevelZero(*adapter) && hasPlatforms(*adapter))
        keeper = adapter->path;
      ++adapter;
    }
  }

  std::vector<std::string> folders_ = pathsIn(option::adaptersSearchPath);
  bool searchSystem_ = option::loaderSearchSystem.flag(true);
  Discovery found_;
};

} // namespace

void Discovery::noteIdle(const AdapterLibrary &adapter) {
  if (std::ranges::find(leftOut, adapter.path, &LeftOut::candidate) == leftOut.end())
    leftOut.push_back(
        {adapter.path, "it loads, but its urAdapterGet offers nothing", "install the driver that it needs"});
}

Discovery discoverAdapters(bool mockOnly) { return Search().run(mockOnly); }

} // namespace urchin::loader
