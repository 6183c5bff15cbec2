#include "tests/spirv/cases.hpp"

#include "backends/common/dynamic_library.hpp"

#include <bit>
#include <cmath>
#include <fstream>
#include <random>
#include <set>
#include <sstream>

namespace urchin::test {
namespace {

constexpr size_t edgeCases = 24, inputCount = 1024;

struct Format {
  int fractionBits, exponentBits;

  int bias() const { return (1 << (exponentBits - 1)) - 1; }
  uint64_t signBit() const { return uint64_t{1} << (fractionBits + exponentBits); }
  uint64_t one() const { return uint64_t{1} << fractionBits; }
  uint64_t infinity() const { return signBit() - one(); }
  uint64_t power(int exponent) const { return one() * (bias() + exponent); }

  double value(uint64_t bits) const {
    const uint64_t size = bits & (signBit() - 1), fraction = size % one();
    const int exponent = static_cast<int>(size / one());
    const double magnitude = size > infinity() ? NAN
                             : size == infinity()
                                 ? INFINITY
                                 : std::ldexp(static_cast<double>(exponent ? one() + fraction : fraction),
                                              std::max(exponent, 1) - bias() - fractionBits);
    return bits & signBit() ? -magnitude : magnitude;
  }
};

Format formatOf(int kind) {
  return kind == Half ? Format{10, 5} : kind == Single ? Format{23, 8} : Format{52, 11};
}

uint64_t edgeCase(int kind, size_t index) {
  const bool negative = index % 2;
  if (kind < Half) {
    const int bits = 8 << kind;
    const uint64_t top = uint64_t{1} << (bits - 1), middle = uint64_t{1} << bits / 2;
    const uint64_t sizes[] = {0,          1,          2,       3,           7,       100,
                              middle - 1, middle + 1, top / 2, top / 2 + 1, top - 2, top - 1};
    return negative ? ~sizes[index / 2] : sizes[index / 2];
  }
  const Format format = formatOf(kind);
  const uint64_t sizes[] = {0,
                            1,
                            format.one(),
                            format.power(-1),
                            format.power(0) - 1,
                            format.power(0),
                            format.power(1),
                            format.power(1) + format.one() / 4,
                            format.power(1) + format.one() / 2,
                            format.infinity() - 1,
                            format.infinity(),
                            format.infinity() + format.one() / 2};
  return sizes[index / 2] | (negative ? format.signBit() : 0);
}

uint64_t randomOperand(int kind, std::mt19937_64 &random) {
  const uint64_t bits = random(), choice = random();
  if (kind < Half || choice % 4 == 0)
    return bits;
  // Most floats are near 1, where functions are neither constant nor infinite.
  const Format format = formatOf(kind);
  return (bits & (format.signBit() | (format.one() - 1))) |
         format.power(static_cast<int>(choice / 4 % 12) - 5);
}

bool agree(const Record &reference, const Record &ours) {
  if (reference.kind != ours.kind || reference.line != ours.line)
    return false;
  if (reference.bits == ours.bits || reference.kind < Half)
    return reference.bits == ours.bits;
  const Format format = formatOf(reference.kind);
  const double expected = format.value(reference.bits), got = format.value(ours.bits);
  if (std::isnan(expected) || std::isnan(got))
    return std::isnan(expected) && std::isnan(got);
  if (reference.tolerance < 0)
    return std::fabs(expected - got) <= -reference.tolerance * std::max(1.0, std::fabs(expected)) &&
           std::isfinite(expected);
  // With equal signs, the distance between the bits counts the floats in between.
  const uint64_t distance = std::max(reference.bits, ours.bits) - std::min(reference.bits, ours.bits);
  return std::signbit(expected) == std::signbit(got) && static_cast<float>(distance) <= reference.tolerance;
}

std::string show(int kind, uint64_t bits) {
  std::ostringstream text;
  text.precision(17);
  if (kind >= Half)
    text << formatOf(kind).value(bits);
  else
    text << std::showbase << std::hex << (bits & ~uint64_t{0} >> (64 - (8 << kind)));
  return text.str();
}

NdRange row(size_t global, size_t local) { return {1, {0, 0, 0}, {global, 1, 1}, {local, 1, 1}}; }

std::vector<Case> listCases() {
  std::vector<Case> list;
  const auto add = [&](const std::string &module, const NdRange &range, const char *suffix = "") {
    list.push_back({module + suffix, {module}, range});
  };
  for (const char *module : {"math_half", "math_float", "math_double", "approximations", "conversions",
                             "control", "control_O0", "memory", "memory_O0", "intrinsics"})
    add(module, row(inputCount, 64));
  for (const char *type : {"char", "uchar", "short", "ushort", "int", "uint", "long", "ulong"})
    add(concat("integers_", type), row(inputCount, 64));
  for (const char *module : {"groups_int", "groups_ulong", "groups_half", "groups_double", "sub_groups"}) {
    add(module, row(192, 96));
    add(module, row(160, 80), "_partial");
  }
  for (Case &test : list)
    if (test.modules[0] == "groups_half")
      test.standIn = "groups_half_reference";
  for (const char *module : {"atomics_int", "atomics_ulong", "atomics_float", "atomics_double", "barriers",
                             "lock", "meetings", "meetings_O0"})
    add(module, row(160, 80));
  add("printing", row(1, 1));
  add("work_items", {3, {0, 0, 0}, {12, 6, 10}, {4, 3, 2}});
  add("work_items", {3, {5, size_t{1} << 33, 7}, {12, 6, 10}, {4, 3, 2}}, "_offset");
  add("dimensions", {2, {0, 0, 0}, {10, 4, 1}, {2, 2, 1}});
  list.push_back({"sycl_O0", {"sycl_O0", "bfloat16_fallback"}, row(160, 80)});
  list.push_back({"sycl_O2", {"sycl_O2", "bfloat16_native"}, row(160, 80)});
  list.push_back({"linked", {"importer", "exporter"}, row(64, 64)});
  list.push_back({"raw", {"raw"}, row(inputCount, 64), {{1, 77}, {2, std::bit_cast<uint64_t>(0.1)}, {3, 1}}});
  return list;
}

} // namespace

const std::vector<Case> &cases() {
  static const std::vector<Case> list = listCases();
  return list;
}

const std::vector<Input> &inputs() {
  static const std::vector<Input> list = [] {
    std::mt19937_64 random(8);
    std::vector<Input> made(inputCount);
    // Small cases see only the first inputs, so the random ones come first.
    for (size_t item = 0; item < inputCount; ++item)
      for (int kind = 0; kind < KindCount; ++kind) {
        const size_t pair = inputCount - 1 - item;
        const size_t edges[] = {pair / edgeCases, pair % edgeCases, random() % edgeCases};
        for (size_t operand = 0; operand < 3; ++operand)
          made[item].bits[kind][operand] =
              edges[0] < edgeCases ? edgeCase(kind, edges[operand]) : randomOperand(kind, random);
      }
    return made;
  }();
  return list;
}

std::vector<uint8_t> readModule(const std::string &name) {
  const std::string path = concat(ownFolder(), "/../spirv/", name, ".spv");
  std::ifstream file(path, std::ios::binary);
  if (!file)
    throw std::runtime_error("cannot read " + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

translator::Linked link(const std::vector<std::string> &modules, const spirv::Specialization &constants) {
  translator::Units units;
  for (const std::string &module : modules)
    units.push_back(std::make_shared<translator::Unit>(readModule(module), constants));
  return {units, UR_RESULT_ERROR_PROGRAM_LINK_FAILURE};
}

std::string translateOnly(const std::vector<uint8_t> &il) {
  const translator::Linked linked({std::make_shared<translator::Unit>(il)},
                                  UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
  return translate(linked, translator::StaticData(linked),
                   *linked.kernel(linked.units()[0]->interface.kernels.at(0).name), {});
}

std::string differences(const Outcome &reference, const Outcome &ours) {
  std::string text;
  if (reference.printed != ours.printed)
    text += concat("printed\n", ours.printed, "and not\n", reference.printed);
  std::set<unsigned> lines;
  for (size_t index = 0; index < reference.records.size(); ++index) {
    const Record &expected = reference.records[index], &got = ours.records.at(index);
    if (agree(expected, got) || !lines.insert(expected.line).second)
      continue;
    const size_t item = index / RecordsPerItem;
    text += concat("line ", expected.line, ", result ", index % RecordsPerItem, " of work-item ", item, ": ",
                   show(got.kind % KindCount, got.bits), " and not ", show(expected.kind, expected.bits),
                   "; operands");
    for (const uint64_t operand : inputs()[item].bits[expected.kind])
      text += ' ' + show(expected.kind, operand);
    text += '\n';
  }
  return text;
}

} // namespace urchin::test
