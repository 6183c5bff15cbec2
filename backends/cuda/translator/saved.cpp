#include "backends/cuda/translator/saved.hpp"

#include <utility>

namespace urchin::translator {
namespace {

// Numbers of 64 bits follow it: how many modules there are, and for each how many constants, their ids and
// values, and its size before its bytes.
constexpr std::string_view savedMagic = "\177URSPIRV";

} // namespace

std::vector<uint8_t> save(const Units &units) {
  std::vector<uint8_t> binary(savedMagic.begin(), savedMagic.end());
  const auto put = [&](uint64_t number) {
    binary.resize(binary.size() + sizeof number);
    std::memcpy(&binary[binary.size() - sizeof number], &number, sizeof number);
  };
  put(units.size());
  for (const auto &unit : units) {
    put(unit->specialization.size());
    for (const auto &[id, bits] : unit->specialization) {
      put(id);
      put(bits);
    }
    put(unit->il().size());
    binary.insert(binary.end(), unit->il().begin(), unit->il().end());
  }
  return binary;
}

Units restore(std::span<const uint8_t> binary) {
  if (!std::string_view(reinterpret_cast<const char *>(binary.data()), binary.size()).starts_with(savedMagic))
    return {};
  const auto bytes = [&](uint64_t size) {
    if (size > binary.size())
      fail(UR_RESULT_ERROR_INVALID_BINARY, "the binary of a SPIR-V program is cut off");
    return std::exchange(binary, binary.subspan(size)).first(size);
  };
  const auto number = [&] {
    uint64_t value = 0;
    std::memcpy(&value, bytes(sizeof value).data(), sizeof value);
    return value;
  };
  bytes(savedMagic.size());
  Units units;
  for (uint64_t modules = number(); modules > 0; --modules) {
    spirv::Specialization constants;
    for (uint64_t count = number(); count > 0; --count) {
      const auto id = static_cast<uint32_t>(number());
      constants[id] = number();
    }
    units.push_back(std::make_shared<Unit>(bytes(number()), std::move(constants)));
  }
  if (units.empty())
    fail(UR_RESULT_ERROR_INVALID_BINARY, "the binary of a SPIR-V program holds no module");
  return units;
}

} // namespace urchin::translator
