// urinfo's output, in each of its forms.
#pragma once

#include "runtime/tools/urinfo/omissions.hpp"

namespace urchin::tools {

// One line for each device. Linear ids are the ones that ONEAPI_DEVICE_SELECTOR takes.
std::string deviceLines(const Inventory &inventory, bool linearIds);

std::string allQueriesText(const Inventory &inventory);

std::string omissionsText(const std::vector<Omission> &omissions);

// Everything above, as one document.
std::string inventoryJson(const Inventory &inventory);

} // namespace urchin::tools
