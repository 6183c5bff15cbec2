// The layers that are built into the loader, and the chain that they form.
#pragma once

#include "runtime/layers/layer.hpp"

namespace urchin::loader {

// The names of all layers, separated by semicolons.
std::string availableLayers();

// Whether a layer has this name. If none has, tells the user.
bool checkLayerName(std::string_view name);

// Puts the layers that the settings or UR_ENABLE_LAYERS name between the application and the adapters.
void startLayers(LayerSettings settings);

void stopLayers() noexcept;

} // namespace urchin::loader
