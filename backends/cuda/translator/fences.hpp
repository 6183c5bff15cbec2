// Which fences make the lanes of a sub-group wait for each other.
//
// SYCL's barrier for a part of a sub-group is only a fence, which counts on lanes that run in step. With a
// scope beyond the sub-group it is the same instruction as SYCL's sequentially consistent `atomic_fence`.
// Waiting at that does no harm, unless a lane can spin until another has passed it, as on a lock.
#pragma once

#include "backends/cuda/translator/flow.hpp"
#include "backends/cuda/translator/volatility.hpp"

namespace urchin::translator {

constexpr uint32_t syclBarrierSemantics =
    uint32_t{spv::MemorySemanticsSequentiallyConsistentMask} | spv::MemorySemanticsSubgroupMemoryMask |
    spv::MemorySemanticsWorkgroupMemoryMask | spv::MemorySemanticsCrossWorkgroupMemoryMask;

// Both hold for an OpMemoryBarrier whose operands are not constants.
bool mayBeSubGroupFence(const Unit &unit, const Instruction &instruction);
bool mayBeWideSyclBarrier(const Unit &unit, const Instruction &instruction);

// Whether an instruction of `function` itself reads, to act on it, what another work-item may write
// meanwhile.
bool readsFromOthers(const Linked &linked, const Volatility &volatility, Symbol function,
                     const Instruction &instruction);

// Whether a loop of the function may wait for another work-item, given the instructions that read from one.
bool maySpin(const Unit &unit, Id function, const Flow::Predicate &reads);

} // namespace urchin::translator
