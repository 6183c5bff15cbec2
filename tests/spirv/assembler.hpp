// Writes small modules word by word, for what no compiler emits.
#pragma once

#include "backends/common/spirv/module.hpp"

#include <cstring>

namespace urchin::test {

class Assembler {
public:
  // The ids that every module has. A test's own start at 10.
  enum : uint32_t { Void = 1, Int, Signature, Kernel, Entry, GlobalInt, Zero };

  explicit Assembler(const std::string &kernel = "kernel",
                     uint32_t addressing = spv::AddressingModelPhysical64) {
    words_ = {spv::MagicNumber, 0x10400, 0, 1000, 0};
    add(spv::OpMemoryModel, {addressing, spv::MemoryModelOpenCL});
    add(spv::OpEntryPoint, {spv::ExecutionModelKernel, Kernel}, kernel);
    add(spv::OpTypeVoid, {Void});
    add(spv::OpTypeInt, {Int, 32, 0});
    add(spv::OpTypeFunction, {Signature, Void});
    add(spv::OpTypePointer, {GlobalInt, spv::StorageClassCrossWorkgroup, Int});
    add(spv::OpConstant, {Int, Zero, 0});
  }

  Assembler &add(uint32_t op, std::vector<uint32_t> operands, const std::optional<std::string> &text = {}) {
    if (const size_t start = operands.size(); text) {
      operands.resize(start + text->size() / 4 + 1);
      std::memcpy(&operands[start], text->data(), text->size());
    }
    words_.push_back(static_cast<uint32_t>(operands.size() + 1) << 16 | op);
    words_.insert(words_.end(), operands.begin(), operands.end());
    return *this;
  }

  // What is added after this is the kernel's body.
  Assembler &begin() { return add(spv::OpFunction, {Void, Kernel, 0, Signature}).add(spv::OpLabel, {Entry}); }

  std::vector<uint8_t> end() { return add(spv::OpReturn, {}).add(spv::OpFunctionEnd, {}).bytes(); }

  std::vector<uint8_t> bytes() const {
    const auto *first = reinterpret_cast<const uint8_t *>(words_.data());
    return {first, first + 4 * words_.size()};
  }

private:
  std::vector<uint32_t> words_;
};

// "RESULT: message" for the Error that `work` throws, or "no error".
template <typename Work>
std::string errorOf(Work work) {
  try {
    work();
  } catch (const Error &error) {
    return concat(error.result(), ": ", error.what());
  }
  return "no error";
}

} // namespace urchin::test

#define EXPECT_ERROR(statement, result, words)                                                               \
  do {                                                                                                       \
    const std::string error = urchin::test::errorOf([&] { statement; });                                     \
    EXPECT_TRUE(error.starts_with(urchin::concat(result, ": ")) && error.find(words) != std::string::npos)   \
        << error;                                                                                            \
  } while (false)
