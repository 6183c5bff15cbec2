#include "runtime/tools/urinfo/answers.hpp"

#include "backends/common/error.hpp"
#include "generated/print/print.hpp"
#include "generated/tools/queries.hpp"
#include "runtime/loader/json.hpp"

#include <cstring>

namespace urchin::tools {
namespace {

std::string flagsJson(const print::Type &type, const void *value) {
  uint32_t bits = 0;
  std::memcpy(&bits, value, sizeof bits);
  std::vector<std::string> items;
  for (uint32_t bit = 1; bit != 0; bit <<= 1)
    if (bits & bit) {
      const print::Enumerator *flag = print::find(type, bit);
      items.push_back(flag ? jsonString(flag->name) : concat(bit));
    }
  return jsonArray(items);
}

std::string elementJson(const print::Type &type, const char *value, bool isBoolean) {
  if (isBoolean)
    return *value ? "true" : "false";
  if (type.kind == print::Kind::Flags)
    return flagsJson(type, value);
  std::string text;
  print::append(text, type, value);
  if (type.kind == print::Kind::Signed || type.kind == print::Kind::Unsigned)
    return text;
  return text == "nullptr" ? "null" : jsonString(text);
}

std::string answerJson(const print::Shape &shape, const std::string &bytes, bool isBoolean) {
  const print::Type &type = shape.pointers ? print::types::address : *shape.type;
  if (type.kind == print::Kind::Character)
    return jsonString(bytes.c_str());
  std::vector<std::string> items;
  for (size_t start = 0; start + type.size <= bytes.size(); start += type.size)
    items.push_back(elementJson(type, &bytes[start], isBoolean));
  if (shape.extent != 0)
    return jsonArray(items);
  return items.empty() ? "null" : items[0];
}

template <typename Getter, typename Handle, typename Info, size_t Count>
Answers askAll(Getter getter, Handle handle, const ListedQuery<Info> (&queries)[Count]) {
  Answers answers;
  for (const ListedQuery<Info> &query : queries) {
    size_t size = 0;
    Answer answer{query.name, query.unit, getter(handle, query.value, 0, nullptr, &size)};
    std::string bytes(size, '\0');
    if (answer.result == UR_RESULT_SUCCESS && size != 0)
      answer.result = getter(handle, query.value, size, bytes.data(), nullptr);
    if (answer.result == UR_RESULT_SUCCESS) {
      const print::Enumerator &described = *print::find(print::typeOf(query.value), query.value);
      answer.json = answerJson(described.answer, bytes, query.isBoolean);
      if (query.isBoolean)
        answer.text = answer.json;
      else
        print::appendAnswer(answer.text, described, bytes.data(), bytes.size());
    }
    answers.push_back(std::move(answer));
  }
  return answers;
}

} // namespace

Answers answersOfLoader() {
  ur_loader_config_handle_t config = nullptr;
  urLoaderConfigCreate(&config);
  Answers answers = askAll(urLoaderConfigGetInfo, config, loaderQueries);
  urLoaderConfigRelease(config);
  return answers;
}

Answers answersOf(ur_adapter_handle_t adapter) { return askAll(urAdapterGetInfo, adapter, adapterQueries); }
Answers answersOf(ur_platform_handle_t platform) {
  return askAll(urPlatformGetInfo, platform, platformQueries);
}
Answers answersOf(ur_device_handle_t device) { return askAll(urDeviceGetInfo, device, deviceQueries); }

} // namespace urchin::tools
