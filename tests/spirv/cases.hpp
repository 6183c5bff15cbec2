// The test kernels, how each is launched, and their inputs.
#pragma once

#include "backends/common/work_group.hpp"
#include "backends/cuda/translator/translate.hpp"
#include "tests/spirv/kernels/record.h"

namespace urchin::test {

struct Case {
  std::string name;
  std::vector<std::string> modules; // the first has the kernel
  NdRange range;
  spirv::Specialization constants;
  std::string standIn; // what the reference runs, if it cannot build the module

  size_t workItems() const { return range.global[0] * range.global[1] * range.global[2]; }
};

struct Outcome {
  std::vector<Record> records;
  std::string printed;
};

constexpr size_t localMemorySize = 4096;

const std::vector<Case> &cases();
// One for each work-item of the largest case.
const std::vector<Input> &inputs();

// From the folder spirv, beside the folder of this program.
std::vector<uint8_t> readModule(const std::string &name);
translator::Linked link(const std::vector<std::string> &modules, const spirv::Specialization &constants = {});
// The translation of a module's first kernel.
std::string translateOnly(const std::vector<uint8_t> &il);

// The first difference on each line of the kernel's source; empty if the outcomes agree.
std::string differences(const Outcome &reference, const Outcome &ours);

} // namespace urchin::test
