// A function's blocks, and where work-items that part at a branch come together again.
//
// Since Volta the lanes of a warp need not rejoin after a branch, so the hardware cannot say which of them
// SPIR-V counts as active. The emitted code keeps that mask itself: it narrows it at a branch, and restores
// it at the branch's immediate post-dominator.
//
// That is too late where paths meet while a third can still bypass them, as after `a || b` or an early
// return. Such a function gathers instead: its lanes stop before each block that involves others, and those
// go on whose block has the lowest rank.
#pragma once

#include "backends/cuda/translator/linker.hpp"

#include <functional>

namespace urchin::translator {

struct Block {
  Id label;
  std::span<const Instruction> instructions; // after the label, with the one that ends the block

  bool splitsLanes = false; // its branch narrows the mask
  Id rejoinsAt = 0;         // the block that then restores it; 0 if only the return does
  bool restoresLanes = false;

  // In a function that gathers. Ranks start at 1, and rise along every edge but those that repeat a loop.
  uint32_t rank = 0;
  bool gathers = false;
  uint32_t repeatRank = 0; // of the edges that lead back here, if lanes gather on them
};

struct Loop {
  std::vector<size_t> blocks; // the head is the last
  uint32_t repeatRank;        // above those of its blocks, and below those after it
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

  using Predicate = std::function<bool(const Instruction &)>;

  // Whether an instruction that needs the mask lies where the paths of a branch meet before they rejoin.
  bool meetsEarly(const Predicate &needsLanes) const;
  // Marks the branches between whose parting and rejoining an instruction needs the mask.
  void trackLanes(const Predicate &needsLanes);
  // In place of trackLanes.
  void gatherLanes(const Predicate &involvesOthers);
  bool gathers() const { return gathers_; }

  // Ranks the blocks, and returns the loops, nested ones too.
  std::vector<Loop> findLoops();
  bool has(const Loop &loop, const Predicate &matches) const;

private:
  size_t indexOf(Id label) const;
  std::vector<size_t> postDominators() const;
  std::vector<size_t> reachedBefore(size_t start, size_t end) const;
  std::vector<bool> blocksWith(const Predicate &matches) const;
  void rank(std::span<const size_t> part, unsigned depth, uint32_t &ranks, std::vector<Loop> &loops);

  std::vector<Block> blocks_;
  std::vector<std::vector<size_t>> successors_;
  std::unordered_map<Id, size_t> indices_;
  bool gathers_ = false;
};

// Of an OpSwitch, without its default.
std::vector<Case> casesOf(const Unit &unit, const Instruction &instruction);

} // namespace urchin::translator
