#include "runtime/loader/layers.hpp"

#include "backends/common/log.hpp"
#include "generated/common/options.hpp"
#include "runtime/loader/dispatch.hpp"

#include <array>
#include <utility>

namespace urchin {

extern const Layer deviceTimingLayer;
extern const Layer tracingLayer;
extern const Layer validationLayer;

namespace loader {
namespace {

// From the adapters outwards. Device timing is innermost, so that no other layer sees its events.
constexpr std::array builtInLayers = {&deviceTimingLayer, &validationLayer, &tracingLayer};

std::array<bool, builtInLayers.size()> layerIsRunning;

std::vector<std::string_view> layerNames() {
  std::vector<std::string_view> names;
  for (const Layer *layer : builtInLayers)
    for (const std::string_view name : layer->names)
      if (std::ranges::find(names, name) == names.end())
        names.push_back(name);
  return names;
}

} // namespace

std::string availableLayers() {
  std::string text;
  for (const std::string_view name : layerNames())
    text += concat(text.empty() ? "" : ";", name);
  return text;
}

bool checkLayerName(std::string_view name) {
  if (std::ranges::count(layerNames(), name) != 0)
    return true;
  logWarning("there is no layer '", name, "'; this loader has ", availableLayers());
  return false;
}

void startLayers(LayerSettings settings) {
  for (const std::string_view name : splitText(option::enableLayers.text(), ';'))
    if (!name.empty() && checkLayerName(name))
      settings.names.emplace_back(name);

  ur_extended_dditable_t table = dispatchTable;
  for (size_t i = 0; i < builtInLayers.size(); ++i) {
    const Layer &layer = *builtInLayers[i];
    if (std::ranges::any_of(layer.names, [&](std::string_view name) { return settings.enabled(name); })) {
      layer.start(table, settings);
      layerIsRunning[i] = true;
    }
  }
  entryTable = table;
}

void stopLayers() noexcept {
  if (std::ranges::count(layerIsRunning, true) == 0)
    return;
  entryTable = dispatchTable;
  for (size_t i = 0; i < builtInLayers.size(); ++i)
    if (std::exchange(layerIsRunning[i], false))
      builtInLayers[i]->stop();
}

} // namespace loader
} // namespace urchin
