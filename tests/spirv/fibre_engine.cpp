#include "tests/spirv/engines.hpp"

#include "backends/cuda/translator/builtins/launch.hpp"
#include "backends/cuda/translator/spelling.hpp"
#include "backends/cuda/translator/translate.hpp"

#include <gtest/gtest.h>

#include <fstream>
#include <set>

namespace urchin::test {
namespace {

using translator::fill;

const spirv::KernelInterface &firstKernel(const translator::Linked &linked) {
  return linked.units()[0]->interface.kernels.at(0);
}

// Lets the host reach a translation without knowing its parameters.
std::string accessors(const std::string &name, const std::string &translation) {
  std::string text;
  for (const char *form : {"plain", "general"})
    if (translation.find(concat(form, '_', name, '(')) != std::string::npos)
      text += fill(
          "extern \"C\" void call_$0_$1(void **arguments) { fibres::call(case_$1::$0_$1, arguments); }\n",
          {form, name});
  if (translation.find(translator::blockSymbol) != std::string::npos)
    text += fill("extern \"C\" void set_$0(char *block) { case_$0::$1 = block; }\n",
                 {name, translator::blockSymbol});
  return text;
}

std::string compileCases() {
  const std::string stem = ownFolder() + "/../spirv/translations";
  std::ofstream source(stem + ".cpp");
  source << "#include \"tests/spirv/cuda_on_cpu.hpp\"\n" << translator::preamble;
  std::set<std::string> written;
  for (const Case &test : cases())
    if (written.insert(test.modules[0]).second) {
      const std::string translation = translateCase(test);
      source << translation << accessors(test.modules[0], translation);
    }
  source.close();
  setenv("STEM", stem.c_str(), 1);
  setenv("COMPILER", URCHIN_COMPILER, 1);
  setenv("ROOT", URCHIN_ROOT, 1);
  setenv("RUNTIME", URCHIN_FIBRE_RUNTIME, 1);
  if (std::system(
          R"("$COMPILER" -std=c++17 -O0 -w -shared -fPIC -I"$ROOT" "$STEM.cpp" "$RUNTIME" -o "$STEM.so")"))
    throw std::runtime_error(stem + ".cpp does not compile");
  return stem + ".so";
}

} // namespace

std::string translateCase(const Case &test) {
  const translator::Linked linked = link(test.modules, test.constants);
  translator::LinkedKernel kernel = *linked.kernel(firstKernel(linked).name);
  spirv::KernelInterface renamed = *kernel.interface;
  renamed.name = test.modules[0];
  kernel.interface = &renamed;
  return fill("namespace case_$0 {\n$1}\n",
              {renamed.name, translate(linked, translator::StaticData(linked), kernel, {})});
}

Fibres::Fibres() : library_({compileCases()}) {}

Outcome Fibres::run(const Case &test, bool folded) const {
  const std::string &name = test.modules[0];
  const translator::Linked linked = link(test.modules, test.constants);
  struct alignas(256) Line {
    char bytes[256];
  };
  const translator::StaticData data(linked);
  std::vector<Line> block(data.blockSize() / sizeof(Line) + 1), scratch(ScratchSize / sizeof(Line));
  char *base = reinterpret_cast<char *>(block.data());
  for (const auto &piece : data.contents(reinterpret_cast<uint64_t>(base)))
    std::copy(piece.bytes.begin(), piece.bytes.end(), base + piece.offset);
  if (const auto setBlock = library_.find<void (*)(char *)>(("set_" + name).c_str()))
    setBlock(base);

  Outcome outcome{std::vector<Record>(test.workItems() * RecordsPerItem)};
  const NdRange &range = test.range;
  device::Launch launch{.dimensions = range.dimensions};
  unsigned grid[3], size[3];
  for (size_t axis = 0; axis < 3; ++axis) {
    launch.offset[axis] = range.offset[axis];
    grid[axis] = launch.groups[axis] = range.groups()[axis];
    size[axis] = range.local[axis];
  }
  if (folded) {
    grid[1] = grid[0] * grid[1] * grid[2] / 14 + 1;
    grid[0] = 7;
    grid[2] = 2;
  }
  const void *pointers[] = {inputs().data(), outcome.records.data(), scratch.data()};
  uint32_t localOffset = 0;
  std::vector<void *> arguments = {&pointers[0], &pointers[1], &pointers[2], &localOffset};
  arguments.resize(firstKernel(linked).parameters.size());
  arguments.push_back(&launch);

  using Body = void (*)(void **);
  Body body = library_.find<Body>(("call_plain_" + name).c_str());
  if (!body || folded || range.hasOffset())
    body = library_.require<Body>(("call_general_" + name).c_str());
  testing::internal::CaptureStdout();
  const char *fault = library_.require<const char *(*)(unsigned *, unsigned *, Body, void **)>("runGrid")(
      grid, size, body, arguments.data());
  outcome.printed = testing::internal::GetCapturedStdout();
  if (fault)
    throw std::runtime_error(fault);
  return outcome;
}

} // namespace urchin::test
