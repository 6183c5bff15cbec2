#pragma once

#include <string>

namespace urchin::tools {

// A value for ONEAPI_DEVICE_SELECTOR that names this rank's one device, out of those that the variable
// selects now. Ends the tool if the process has no rank or the machine no device.
std::string selectorForRank();

} // namespace urchin::tools
