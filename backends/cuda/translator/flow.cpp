#include "backends/cuda/translator/flow.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace urchin::translator {
namespace {

constexpr size_t noBlock = SIZE_MAX;
constexpr unsigned deepestLoop = 256;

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

// The nodes that `root` reaches without passing one that was `seen`, each after those that the search found
// through it.
std::vector<size_t> postOrder(const std::vector<std::vector<size_t>> &edges, size_t root,
                              std::vector<bool> &seen) {
  std::vector<size_t> order, path = {root};
  std::unordered_map<size_t, size_t> tried;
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

std::vector<size_t> postOrder(const std::vector<std::vector<size_t>> &edges, size_t root) {
  std::vector<bool> seen(edges.size());
  return postOrder(edges, root, seen);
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
  successors_.resize(blocks_.size());
  for (size_t index = 0; index < blocks_.size(); ++index)
    for (const Id target : targetsOf(unit, blocks_[index].instructions.back()))
      successors_[index].push_back(indexOf(target));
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
        last == spv::OpReturn || last == spv::OpReturnValue ? std::vector{exit} : successors_[node];
    for (const size_t next : forward[node])
      backward[next].push_back(node);
  }
  const std::vector<size_t> order = postOrder(backward, exit);
  std::vector<size_t> place(exit + 1), dominator(exit + 1, noBlock);
  for (size_t position = 0; position < order.size(); ++position)
    place[order[position]] = position;
  const auto common = [&](size_t a, size_t b) {
    while (a != b) {
      size_t &lower = place[a] < place[b] ? a : b;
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

std::vector<size_t> Flow::reachedBefore(size_t start, size_t end) const {
  if (start == end)
    return {};
  std::vector<bool> seen(blocks_.size());
  if (end < seen.size())
    seen[end] = true;
  return postOrder(successors_, start, seen);
}

std::vector<bool> Flow::blocksWith(const Predicate &matches) const {
  std::vector<bool> found;
  for (const Block &block : blocks_)
    found.push_back(std::ranges::any_of(block.instructions, matches));
  return found;
}

bool Flow::meetsEarly(const Predicate &needsLanes) const {
  const std::vector<bool> needs = blocksWith(needsLanes);
  const std::vector<size_t> joins = postDominators();
  for (size_t index = 0; index < blocks_.size(); ++index) {
    const std::set targets(successors_[index].begin(), successors_[index].end());
    if (targets.size() < 2)
      continue;
    std::set<size_t> met;
    for (const size_t target : targets)
      for (const size_t node : reachedBefore(target, joins[index]))
        if (needs[node] && !met.insert(node).second)
          return true;
  }
  return false;
}

void Flow::trackLanes(const Predicate &needsLanes) {
  const std::vector<bool> needs = blocksWith(needsLanes);
  const std::vector<size_t> joins = postDominators();
  for (size_t index = 0; index < blocks_.size(); ++index) {
    Block &block = blocks_[index];
    if (successors_[index].size() < 2)
      continue;
    block.splitsLanes = std::ranges::any_of(successors_[index], [&](size_t target) {
      return std::ranges::any_of(reachedBefore(target, joins[index]),
                                 [&](size_t node) { return needs[node]; });
    });
    if (block.splitsLanes && joins[index] < blocks_.size()) {
      block.rejoinsAt = blocks_[joins[index]].label;
      blocks_[joins[index]].restoresLanes = true;
    }
  }
}

// Ranks the strongly connected components of `part` in topological order, each with its own inside ranked
// the same way. The part starts at its last block, and the edges back to that do not count.
void Flow::rank(std::span<const size_t> part, unsigned depth, uint32_t &ranks, std::vector<Loop> &loops) {
  if (depth > deepestLoop)
    unsupported(concat("a nest of more than ", deepestLoop, " loops"));
  const std::set inside(part.begin(), part.end() - 1);
  std::vector<std::vector<size_t>> forward(blocks_.size()), backward(blocks_.size());
  for (const size_t node : part)
    for (const size_t next : successors_[node])
      if (inside.contains(next)) {
        forward[node].push_back(next);
        backward[next].push_back(node);
      }
  const std::vector<size_t> order = postOrder(forward, part.back());
  std::vector<bool> seen(blocks_.size());
  for (auto node = order.rbegin(); node != order.rend(); ++node) {
    if (seen[*node])
      continue;
    std::vector<size_t> component = postOrder(backward, *node, seen);
    if (component.size() == 1 && std::ranges::count(forward[*node], *node) == 0) {
      blocks_[*node].rank = ++ranks;
    } else {
      rank(component, depth + 1, ranks, loops);
      loops.push_back({std::move(component), ++ranks});
    }
  }
}

std::vector<Loop> Flow::findLoops() {
  std::vector<Loop> loops;
  uint32_t ranks = 0;
  rank(postOrder(successors_, 0), 0, ranks, loops);
  return loops;
}

bool Flow::has(const Loop &loop, const Predicate &matches) const {
  return std::ranges::any_of(
      loop.blocks, [&](size_t node) { return std::ranges::any_of(blocks_[node].instructions, matches); });
}

// Lanes also gather before they repeat a loop, or one could meet another that is still a round behind.
void Flow::gatherLanes(const Predicate &involvesOthers) {
  gathers_ = true;
  for (Block &block : blocks_)
    block.gathers = std::ranges::any_of(block.instructions, involvesOthers);
  for (const Loop &loop : findLoops())
    if (has(loop, involvesOthers))
      blocks_[loop.blocks.back()].repeatRank = loop.repeatRank;
}

} // namespace urchin::translator
