#include "runtime/tools/urinfo/listing.hpp"

#include "backends/common/error.hpp"
#include "generated/print/print.hpp"
#include "runtime/loader/calls.hpp"
#include "runtime/loader/json.hpp"
#include "runtime/tools/urinfo/answers.hpp"

#include <algorithm>
#include <cctype>

namespace urchin::tools {
namespace {

std::string typeWord(ur_device_type_t type) {
  const std::string_view name = print::nameOf(type);
  std::string word(name.substr(name.rfind('_') + 1));
  std::ranges::transform(word, word.begin(), [](unsigned char letter) { return std::tolower(letter); });
  return word;
}

bool isUnsupported(ur_result_t result) {
  return result == UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION || result == UR_RESULT_ERROR_UNSUPPORTED_FEATURE;
}

std::string answersText(const std::string &heading, const Answers &answers) {
  std::string text = concat("\n[", heading, "]:\n", std::string(heading.size() + 3, '-'), '\n');
  for (const Answer &answer : answers) {
    text += concat("  ", answer.name, ": ");
    if (answer.result == UR_RESULT_SUCCESS)
      text += concat(answer.text, *answer.unit ? " " : "", answer.unit, '\n');
    else
      text += concat(isUnsupported(answer.result) ? "not supported" : print::nameOf(answer.result), '\n');
  }
  return text;
}

std::string answersJson(const Answers &answers) {
  JsonMembers members;
  for (const Answer &answer : answers) {
    JsonMembers entry;
    if (answer.result == UR_RESULT_SUCCESS)
      entry.emplace_back("value", answer.json);
    else
      entry.emplace_back("error", jsonString(print::textOf(answer.result)));
    if (*answer.unit)
      entry.emplace_back("unit", jsonString(answer.unit));
    members.emplace_back(answer.name, jsonObject(entry));
  }
  return jsonObject(members);
}

std::string platformJson(const Platform &platform) {
  std::vector<std::string> devices;
  for (const Device &device : platform.devices)
    devices.push_back(jsonObject({{"name", jsonString(device.name)},
                                  {"type", jsonString(typeWord(device.type))},
                                  {"selector", jsonString(concat(platform.backend, ':', device.index))},
                                  {"queries", answersJson(answersOf(device.handle))}}));
  return jsonObject({{"name", jsonString(platform.name)},
                     {"queries", answersJson(answersOf(platform.handle))},
                     {"devices", jsonArray(devices)}});
}

} // namespace

std::string deviceLines(const Inventory &inventory, bool linearIds) {
  std::string text;
  for (size_t a = 0; a < inventory.adapters.size(); ++a)
    for (size_t p = 0; p < inventory.adapters[a].platforms.size(); ++p) {
      const Platform &platform = inventory.adapters[a].platforms[p];
      for (const Device &device : platform.devices) {
        const std::string type = typeWord(device.type);
        text += linearIds
                    ? concat('[', platform.backend, ':', type, "][", platform.backend, ':', device.index, ']')
                    : concat("[adapter(", a, ',', platform.backend, "):platform(", p, "):device(",
                             device.position, ',', type, ")]");
        text += concat(' ', platform.name, ", ", device.name, ' ',
                       askText(urDeviceGetInfo, device.handle, UR_DEVICE_INFO_VERSION), " [",
                       askText(urDeviceGetInfo, device.handle, UR_DEVICE_INFO_DRIVER_VERSION), "]\n");
      }
    }
  return text;
}

std::string allQueriesText(const Inventory &inventory) {
  std::string text = answersText("loader", answersOfLoader());
  for (size_t a = 0; a < inventory.adapters.size(); ++a) {
    const Adapter &adapter = inventory.adapters[a];
    text += answersText(concat("adapter(", a, ')'), answersOf(adapter.handle));
    for (size_t p = 0; p < adapter.platforms.size(); ++p) {
      const std::string place = concat("adapter(", a, "),platform(", p, ')');
      text += answersText(place, answersOf(adapter.platforms[p].handle));
      for (const Device &device : adapter.platforms[p].devices)
        text += answersText(concat(place, ",device(", device.position, ')'), answersOf(device.handle));
    }
  }
  return text;
}

std::string omissionsText(const std::vector<Omission> &omissions) {
  std::string text = omissions.empty() ? "Nothing was left out.\n" : "Left out:\n";
  for (const Omission &omission : omissions) {
    text += concat("  ", omission.subject, "\n    Why: ", omission.cause, '\n');
    if (!omission.remedy.empty())
      text += concat("    Fix: ", omission.remedy, '\n');
  }
  return text;
}

std::string inventoryJson(const Inventory &inventory) {
  std::vector<std::string> adapters;
  for (const Adapter &adapter : inventory.adapters) {
    std::vector<std::string> platforms;
    for (const Platform &platform : adapter.platforms)
      platforms.push_back(platformJson(platform));
    adapters.push_back(jsonObject({{"backend", jsonString(adapter.backend)},
                                   {"queries", answersJson(answersOf(adapter.handle))},
                                   {"platforms", jsonArray(platforms)}}));
  }
  std::vector<std::string> omissions;
  for (const Omission &omission : omissionsOf(inventory))
    omissions.push_back(jsonObject({{"subject", jsonString(omission.subject)},
                                    {"cause", jsonString(omission.cause)},
                                    {"remedy", jsonString(omission.remedy)}}));
  return jsonObject({{"loader", jsonObject({{"queries", answersJson(answersOfLoader())}})},
                     {"adapters", jsonArray(adapters)},
                     {"left_out", jsonArray(omissions)}}) +
         '\n';
}

} // namespace urchin::tools
