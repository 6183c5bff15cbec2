// What an application chooses before urLoaderInit.
#pragma once

#include "runtime/layers/layer.hpp"

namespace urchin::loader {

struct Choices {
  LayerSettings layers;
  bool mocking = false;
};

// The defaults for a null handle.
Choices choicesOf(ur_loader_config_handle_t config);

// Reads UR_LOG_LOADER. Warnings show by default, since each is something that the user asked for in vain.
void configureLog();

} // namespace urchin::loader
