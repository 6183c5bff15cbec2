#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

ur_loader_config_handle_t makeConfig() {
  auto &config = owned<ur_loader_config_handle_t>();
  OK(urLoaderConfigCreate(&config));
  return config;
}

} // namespace

ENSURES(urLoaderConfigCreate, has_one_owner) {
  EQUAL(info<UR_LOADER_CONFIG_INFO_REFERENCE_COUNT>(makeConfig()), 1);
}

ENSURES(urLoaderConfigRetain, count_rises) {
  checkRetainCounts<UR_LOADER_CONFIG_INFO_REFERENCE_COUNT>(makeConfig());
}

ENSURES(urLoaderConfigRelease, count_falls) {
  checkReleaseCounts<UR_LOADER_CONFIG_INFO_REFERENCE_COUNT>(makeConfig());
}

ENSURES(urLoaderConfigEnableLayer, takes_listed_names) {
  ur_loader_config_handle_t config = makeConfig();
  const std::string layers = info<UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS>(config);
  CHECK(contains(layers, "UR_LAYER_FULL_VALIDATION"));
  for (const std::string &layer : split(layers, ';'))
    OK(urLoaderConfigEnableLayer(config, layer.c_str()));
  GIVES(urLoaderConfigEnableLayer(config, "UR_LAYER_NO_SUCH"), UR_RESULT_ERROR_LAYER_NOT_PRESENT);
}

ENSURES(urLoaderInit, calls_are_counted) {
  Counters counters;
  OK(urLoaderInit(0, nullptr));
  OK(urLoaderTearDown());
  wait(counters.step(queue));
  counters.check();
}

ENSURES_ALONE(urLoaderTearDown, can_start_again) {
  start();
  const std::string before = describeDevice();
  stop();
  start();
  beginTest();
  EQUAL(describeDevice(), before);
  checkWorks(queue);
  stop();
}
