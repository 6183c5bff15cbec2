#include "backends/cuda/translator/flow.hpp"

#include <algorithm>
#include <utility>

namespace urchin::translator {
namespace {

constexpr size_t noBlock = SIZE_MAX;

std::vector<Id> targetsOf(const Unit &unit, const Instruction &last) {
  switch (last.op) {
  case spv::OpBranch: return {last.operands[0]};
  case spv::OpBranchConditional: return {last.operands[1], last.operands[2]};
  case spv::OpSwitch: {
    std::vector<Id> targets = {last.operands[1]};
    for (const Case &each : casesOf(unit, last))
      targets.push_back(each.target);
    return targets;
  }
  default: return {};
  }
}

// The nodes that `root` reaches, each after those that the search found through it.
std::vector<size_t> postOrder(const std::vector<std::vector<size_t>> &edges, size_t root) {
  std::vector<size_t> order, path = {root}, tried(edges.size());
  std::vector<bool> seen(edges.size());
  seen[root] = true;
  while (!path.empty()) {
    const size_t node = path.back();
    if (tried[node] == edges[node].size()) {
      order.push_back(node);
      path.pop_back();
    } else if (const size_t next = edges[node][tried[node]++]; !seen[next]) {
      seen[next] = true;
      path.push_back(next);
    }
  }
  return order;
}

} // namespace

std::vector<Case> casesOf(const Unit &unit, const Instruction &instruction) {
  const Operands &operands = instruction.operands;
  const uint32_t bits = unit.types[unit.module.definition(operands[0]).type].bits;
  const size_t words = bits > 32 ? 2 : 1;
  std::vector<Case> cases;
  for (size_t at = 2; at < operands.size(); at += words + 1)
    cases.push_back(
        {operands[at] | (words == 2 ? uint64_t{operands[at + 1]} << 32 : 0), operands[at + words]});
  return cases;
}

Flow::Flow(const Unit &unit, const spirv::Function &function) {
  const Instruction *label = nullptr;
  for (const Instruction &instruction : function.body) {
    if (instruction.op == spv::OpLabel) {
      label = &instruction;
      indices_[label->result] = blocks_.size();
      blocks_.push_back({label->result});
    } else if (label && instruction.op != spv::OpLine && instruction.op != spv::OpNoLine) {
      blocks_.back().instructions = {label + 1, &instruction + 1};
    }
  }
  // The reader has made sure that every block has an end.
  for (Block &block : blocks_)
    for (const Id target : targetsOf(unit, block.instructions.back()))
      block.successors.push_back(indexOf(target));
}

size_t Flow::indexOf(Id label) const {
  const auto found = indices_.find(label);
  if (found == indices_.end())
    spirv::malformed("a branch leads to ", label, ", which is no block of its function");
  return found->second;
}

// The iterative algorithm of Cooper, Harvey and Kennedy. One more node stands for the return, and a block
// that never returns has `noBlock`.
std::vector<size_t> Flow::postDominators() const {
  const size_t exit = blocks_.size();
  std::vector<std::vector<size_t>> forward(exit + 1), backward(exit + 1);
  for (size_t node = 0; node < exit; ++node) {
    const uint32_t last = blocks_[node].instructions.back().op;
    forward[node] =
        last == spv::OpReturn || last == spv::OpReturnValue ? std::vector{exit} : blocks_[node].successors;
    for (const size_t next : forward[node])
      backward[next].push_back(node);
  }
  const std::vector<size_t> order = postOrder(backward, exit);
  std::vector<size_t> rank(exit + 1), dominator(exit + 1, noBlock);
  for (size_t position = 0; position < order.size(); ++position)
    rank[order[position]] = position;
  const auto common = [&](size_t a, size_t b) {
    while (a != b) {
      size_t &lower = rank[a] < rank[b] ? a : b;
      lower = dominator[lower];
    }
    return a;
  };

  dominator[exit] = exit;
  for (bool changed = true; std::exchange(changed, false);)
    for (auto node = order.rbegin() + 1; node != order.rend(); ++node) {
      size_t found = noBlock;
      for (const size_t next : forward[*node])
        if (dominator[next] != noBlock)
          found = found == noBlock ? next : common(found, next);
      changed |= std::exchange(dominator[*node], found) != found;
    }
  return dominator;
}

bool Flow::repeats(const std::function<bool(const Instruction &)> &matches) const {
  std::vector<std::vector<size_t>> edges(blocks_.size());
  std::ranges::transform(blocks_, edges.begin(), &Block::successors);
  for (size_t index = 0; index < blocks_.size(); ++index)
    if (std::ranges::any_of(blocks_[index].instructions, matches))
      for (const size_t reached : postOrder(edges, index))
        if (std::ranges::count(edges[reached], index) != 0)
          return true;
  return false;
}

void Flow::trackLanes(const std::function<bool(const Instruction &)> &needsLanes) {
  std::vector<bool> needs;
  for (const Block &block : blocks_)
    needs.push_back(std::any_of(block.instructions.begin(), block.instructions.end(), needsLanes));
  const std::vector<size_t> joins = postDominators();

  std::vector<size_t> lastSearch(blocks_.size(), noBlock);
  for (size_t index = 0; index < blocks_.size(); ++index) {
    Block &block = blocks_[index];
    if (block.successors.size() < 2)
      continue;
    for (std::vector<size_t> pending = block.successors; !pending.empty() && !block.splitsLanes;) {
      const size_t node = pending.back();
      pending.pop_back();
      if (node == joins[index] || std::exchange(lastSearch[node], index) == index)
        continue;
      block.splitsLanes = needs[node];
      pending.insert(pending.end(), blocks_[node].successors.begin(), blocks_[node].successors.end());
    }
    if (block.splitsLanes && joins[index] < blocks_.size()) {
      block.rejoinsAt = blocks_[joins[index]].label;
      blocks_[joins[index]].restoresLanes = true;
    }
  }
}

} // namespace urchin::translator
