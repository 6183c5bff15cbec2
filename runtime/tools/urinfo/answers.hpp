// Every query of an object, answered in words and in JSON.
#pragma once

#include <ur_api.h>

#include <string>
#include <vector>

namespace urchin::tools {

struct Answer {
  const char *name;
  const char *unit;
  // If it is not success, the rest is empty.
  ur_result_t result;
  std::string text;
  std::string json;
};

using Answers = std::vector<Answer>;

Answers answersOfLoader();
Answers answersOf(ur_adapter_handle_t adapter);
Answers answersOf(ur_platform_handle_t platform);
Answers answersOf(ur_device_handle_t device);

} // namespace urchin::tools
