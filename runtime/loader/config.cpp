#include "runtime/loader/config.hpp"

#include "backends/common/info.hpp"
#include "backends/common/log.hpp"
#include "generated/loader/functions.hpp"
#include "runtime/loader/layers.hpp"

#include <atomic>
#include <mutex>

struct ur_loader_config_handle_t_ {
  std::atomic<uint32_t> references{1};
  std::mutex mutex;
  urchin::loader::Choices choices;
};

namespace urchin {

// Names the loader's log.
extern const char *const adapterName = "loader";

namespace loader {

void configureLog() { libraryLog().configure(UR_LOGGER_LEVEL_WARN); }

Choices choicesOf(ur_loader_config_handle_t config) {
  if (!config)
    return {};
  const std::lock_guard lock(config->mutex);
  return config->choices;
}

ur_result_t loaderConfigCreate(ur_loader_config_handle_t *config) {
  *config = new ur_loader_config_handle_t_;
  return UR_RESULT_SUCCESS;
}

ur_result_t loaderConfigRetain(ur_loader_config_handle_t config) {
  ++config->references;
  return UR_RESULT_SUCCESS;
}

ur_result_t loaderConfigRelease(ur_loader_config_handle_t config) {
  if (--config->references == 0)
    delete config;
  return UR_RESULT_SUCCESS;
}

ur_result_t loaderConfigGetInfo(ur_loader_config_handle_t config, ur_loader_config_info_t query,
                                size_t capacity, void *value, size_t *size) {
  const InfoWriter writer("urLoaderConfigGetInfo", capacity, value, size);
  switch (query) {
  case UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS: return writer.write(availableLayers());
  case UR_LOADER_CONFIG_INFO_REFERENCE_COUNT: return writer.write(config->references.load());
  default: return writer.unknown();
  }
}

ur_result_t loaderConfigEnableLayer(ur_loader_config_handle_t config, const char *name) {
  configureLog();
  if (!checkLayerName(name))
    return UR_RESULT_ERROR_LAYER_NOT_PRESENT;
  const std::lock_guard lock(config->mutex);
  config->choices.layers.names.emplace_back(name);
  return UR_RESULT_SUCCESS;
}

ur_result_t loaderConfigSetCodeLocationCallback(ur_loader_config_handle_t config,
                                                ur_code_location_callback_t callback, void *userData) {
  const std::lock_guard lock(config->mutex);
  config->choices.layers.codeLocator = {callback, userData};
  return UR_RESULT_SUCCESS;
}

ur_result_t loaderConfigSetMockingEnabled(ur_loader_config_handle_t config, ur_bool_t enable) {
  const std::lock_guard lock(config->mutex);
  config->choices.mocking = enable != 0;
  return UR_RESULT_SUCCESS;
}

} // namespace loader
} // namespace urchin
