#include "backends/common/error.hpp"
#include "generated/common/options.hpp"
#include "runtime/tools/command_line.hpp"
#include "runtime/tools/urinfo/listing.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace urchin::tools {
namespace {

struct InfoSettings {
  bool verbose = false;
  bool nestedIds = false;
  bool json = false;
  bool why = false;
};

std::string report(const InfoSettings &settings) {
  const Inventory inventory;
  if (settings.json)
    return inventoryJson(inventory);
  const std::string devices = deviceLines(inventory, !settings.nestedIds);
  std::string text = devices.empty() ? "No device was found.\n" : devices;
  if (settings.verbose)
    text += allQueriesText(inventory);
  if (settings.why || devices.empty())
    text += '\n' + omissionsText(omissionsOf(inventory));
  return text;
}

} // namespace
} // namespace urchin::tools

int main(int argc, char **argv) try {
  using namespace urchin;
  using namespace urchin::tools;
  InfoSettings settings;
  char **const operands = parseCommandLine(
      argc, argv, {"", "Lists the devices that the loader finds."},
      {{"verbose", nullptr, "Add the answer to every query.", turnOn(settings.verbose), 'v'},
       {"why", nullptr, "Say why each adapter, driver or device was left out.", turnOn(settings.why)},
       {"json", nullptr, "Print all of that as one JSON document.", turnOn(settings.json)},
       {"no-linear-ids", nullptr, "Number adapters, platforms and devices separately.",
        turnOn(settings.nestedIds)},
       {"ignore-device-selector", nullptr, "List as if ONEAPI_DEVICE_SELECTOR were unset.",
        [](const char *) { unsetenv(option::oneapiDeviceSelector.name); }}});
  if (*operands)
    quit(concat("'", *operands, "' is not an option; see --help"));
  if (std::fputs(report(settings).c_str(), stdout) < 0 || std::fflush(stdout) != 0)
    quit(concat("cannot write the list: ", std::strerror(errno)));
} catch (const std::exception &error) {
  urchin::tools::quit(error.what());
}
