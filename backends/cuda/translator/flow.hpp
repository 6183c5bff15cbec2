// A function's blocks, and where work-items that part at a branch come together again.
//
// Since Volta the lanes of a warp need not rejoin after a branch, so the hardware cannot say which of them
// SPIR-V counts as active. The emitted code keeps that mask itself: it narrows it at a branch, and restores
// it at the branch's immediate post-dominator.
#pragma once

#include "backends/cuda/translator/linker.hpp"

#include <functional>

namespace urchin::translator {

struct Block {
  Id label;
  std::span<const Instruction> instructions; // after the label, with the one that ends the block
  std::vector<size_t> successors;

  bool splitsLanes = false; // its branch narrows the mask
  Id rejoinsAt = 0;         // the block that then restores it; 0 if only the return does
  bool restoresLanes = false;
};

struct Case {
  uint64_t value;
  Id target;
};

class Flow {
public:
  Flow(const Unit &unit, const spirv::Function &function);

  const std::vector<Block> &blocks() const { return blocks_; }
  const Block &block(Id label) const { return blocks_[indexOf(label)]; }

  // Marks the branches between whose parting and rejoining an instruction needs the mask.
  void trackLanes(const std::function<bool(const Instruction &)> &needsLanes);

  // Whether an instruction that `matches` lies in a loop.
  bool repeats(const std::function<bool(const Instruction &)> &matches) const;

private:
  size_t indexOf(Id label) const;
  std::vector<size_t> postDominators() const;

  std::vector<Block> blocks_;
  std::unordered_map<Id, size_t> indices_;
};

// Of an OpSwitch, without its default.
std::vector<Case> casesOf(const Unit &unit, const Instruction &instruction);

} // namespace urchin::translator
