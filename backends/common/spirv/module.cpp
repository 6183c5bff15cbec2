#include "backends/common/spirv/module.hpp"

#include "backends/common/spirv/grammar.hpp"

#include <algorithm>
#include <cstring>

namespace urchin::spirv {
namespace {

constexpr size_t headerWords = 5;
constexpr Id largestBound = 0x3fffff; // the specification's universal limit

bool byTarget(const Decoration &a, const Decoration &b) { return a.target < b.target; }

std::span<const Decoration> attachedTo(const std::vector<Decoration> &sorted, Id id) {
  const auto range = std::equal_range(sorted.begin(), sorted.end(), Decoration{id}, byTarget);
  return {range.first, range.second};
}

const Operands *withKind(std::span<const Decoration> decorations, uint32_t kind) {
  for (const Decoration &decoration : decorations)
    if (decoration.kind == kind)
      return &decoration.operands;
  return nullptr;
}

bool endsBlock(uint32_t op) { return op >= spv::OpBranch && op <= spv::OpUnreachable; }

size_t stringLength(const Operands &operands, size_t index) {
  const Words words = operands.from(index).words;
  const size_t length = strnlen(reinterpret_cast<const char *>(words.data()), words.size_bytes());
  if (length == words.size_bytes())
    malformed("a string has no end");
  return length;
}

} // namespace

uint32_t Operands::operator[](size_t index) const {
  if (index >= words.size())
    malformed("an instruction has too few operands");
  return words[index];
}

Operands Operands::from(size_t index) const {
  if (index > words.size())
    malformed("an instruction has too few operands");
  return {words.subspan(index)};
}

std::string Operands::string(size_t index) const {
  const size_t length = stringLength(*this, index);
  return {reinterpret_cast<const char *>(&words[index]), length};
}

Operands Operands::afterString(size_t index) const {
  return from(index + stringLength(*this, index) / 4 + 1);
}

Module::Module(const void *bytes, size_t size) {
  if (size < headerWords * 4 || size % 4 != 0)
    malformed(size, " bytes are not a header and a whole number of words");
  words_.resize(size / 4);
  std::memcpy(words_.data(), bytes, size);
  readHeader();
  split();
  for (const Instruction &instruction : instructions_)
    checkReferences(instruction);

  bool linkable = false;
  for (const Instruction &instruction : instructions_) {
    if (instruction.op == spv::OpFunction)
      break;
    linkable |= instruction.op == spv::OpCapability && instruction.operands[0] == spv::CapabilityLinkage;
    readDeclaration(instruction);
    ++declarationCount_;
  }
  std::stable_sort(decorations_.begin(), decorations_.end(), byTarget);
  std::stable_sort(modes_.begin(), modes_.end(), byTarget);
  if (pointerSize_ == 0)
    malformed("it has no memory model");
  if (entryPoints_.empty() && !linkable)
    malformed("it has no entry point and exports nothing");

  readFunctions();
  for (const EntryPoint &entry : entryPoints_)
    if (!function(entry.function).defined)
      malformed("the entry point ", entry.name, " has no body");
}

void Module::readHeader() {
  if (words_[0] == __builtin_bswap32(spv::MagicNumber))
    for (uint32_t &word : words_)
      word = __builtin_bswap32(word);
  if (words_[0] != spv::MagicNumber)
    malformed("it does not start with the magic number");
  if ((words_[1] & 0xffff00ff) != 0x00010000)
    malformed("its version is not 1.x");
  if (words_[3] == 0 || words_[3] > largestBound)
    malformed("its id bound is ", words_[3]);
  definitions_.resize(words_[3]);
}

void Module::split() {
  instructions_.reserve(words_.size() / 4);
  for (size_t at = headerWords; at < words_.size();) {
    const size_t length = words_[at] >> spv::WordCountShift;
    if (length == 0 || length > words_.size() - at)
      malformed("the instruction at word ", at, length ? " is cut off" : " has no length");
    Instruction &instruction = instructions_.emplace_back(
        Instruction{words_[at] & spv::OpCodeMask, 0, 0, {Words(words_).subspan(at + 1, length - 1)}});
    at += length;

    Operands &operands = instruction.operands;
    const Syntax *syntax = coreSyntax(instruction.op);
    if (!syntax) {
      // If it has a result, that is its first or its second operand.
      for (size_t index = 0; index < std::min<size_t>(operands.size(), 2); ++index)
        define(operands[index], false);
      continue;
    }
    size_t taken = 0;
    if (syntax->operands[taken] == 'T')
      instruction.type = operands[taken++];
    if (syntax->operands[taken] == 'R') {
      instruction.result = operands[taken++];
      define(instruction.result, true);
    }
    operands.words = operands.words.subspan(taken);
  }
}

void Module::define(Id id, bool certain) {
  const bool inRange = id != 0 && id < bound();
  if (certain && !inRange)
    malformed("the id ", id, " is outside the bound");
  if (certain && definitions_[id] && definition(id).result == id)
    malformed("the id ", id, " is defined twice");
  if (certain || (inRange && !definitions_[id]))
    definitions_[id] = static_cast<uint32_t>(instructions_.size());
}

void Module::checkReferences(const Instruction &instruction) const {
  const Syntax *syntax = coreSyntax(instruction.op);
  if (!syntax)
    return;
  Operands rest = instruction.operands;
  for (const char *kind = syntax->operands; *kind; ++kind) {
    if (kind[1] == '?' || kind[1] == '*') {
      // The operands of an extended instruction may be literals, whatever the core grammar says.
      if (*kind == 'i' && kind[1] == '*' && instruction.op != spv::OpExtInst)
        for (const Id id : rest)
          definition(id);
      return;
    }
    if (*kind == 'T') {
      definition(instruction.type);
    } else if (*kind == 's') {
      rest = rest.afterString(0);
    } else if (*kind != 'R') {
      // Vendors' instructions have changed their operands between revisions of the grammar.
      if (instruction.op > spv::OpPtrDiff)
        return;
      if (rest.size() == 0)
        malformed(syntax->name, " has too few operands");
      if (*kind == 'i')
        definition(rest[0]);
      rest.words = rest.words.subspan(1);
    }
  }
}

void Module::readDeclaration(const Instruction &instruction) {
  const Operands &operands = instruction.operands;
  switch (instruction.op) {
  case spv::OpMemoryModel: pointerSize_ = operands[0] == spv::AddressingModelPhysical32 ? 4 : 8; break;
  case spv::OpEntryPoint: entryPoints_.push_back({operands.string(2), operands[1]}); break;
  case spv::OpExecutionMode:
  case spv::OpExecutionModeId: modes_.push_back({operands[0], operands[1], operands.from(2)}); break;
  case spv::OpDecorate:
  case spv::OpDecorateId:
  case spv::OpDecorateString: decorations_.push_back({operands[0], operands[1], operands.from(2)}); break;
  case spv::OpGroupDecorate:
    for (size_t index = 0, count = decorations_.size(); index < count; ++index)
      if (const Decoration shared = decorations_[index]; shared.target == operands[0])
        for (const Id target : operands.from(1))
          decorations_.push_back({target, shared.kind, shared.operands});
    if (decorations_.size() > 16 * words_.size())
      malformed("its decoration groups decorate each other");
    break;
  case spv::OpLabel:
  case spv::OpFunctionParameter:
  case spv::OpFunctionEnd: malformed(opcodeName(instruction.op), " is outside a function");
  }
}

void Module::readFunctions() {
  Function *open = nullptr;
  bool inBlock = false;
  for (const Instruction &instruction : std::span(instructions_).subspan(declarationCount_)) {
    const uint32_t op = instruction.op;
    if (op == spv::OpFunction) {
      if (open)
        malformed("a function starts inside another");
      open = &functions_.emplace_back(Function{&instruction});
    } else if (op == spv::OpFunctionParameter || op == spv::OpLabel || op == spv::OpFunctionEnd) {
      if (!open || inBlock || (op == spv::OpFunctionParameter && open->defined))
        malformed(opcodeName(op), " is out of place");
      if (op == spv::OpFunctionParameter) {
        open->parameters.push_back(&instruction);
      } else if (op == spv::OpLabel) {
        inBlock = open->defined = true;
      } else {
        open->body = {open->header + 1, &instruction};
        open = nullptr;
      }
    } else if (endsBlock(op) && !inBlock) {
      malformed(opcodeName(op), " is outside a block");
    } else if (endsBlock(op) || op > spv::OpPtrDiff) {
      // An extension may bring its own way to end a block.
      const bool last = &instruction == &instructions_.back();
      const uint32_t next = last ? uint32_t{spv::OpNop} : (&instruction)[1].op;
      inBlock &= !endsBlock(op) && next != spv::OpLabel && next != spv::OpFunctionEnd;
    }
  }
  if (open)
    malformed("the last function is cut off");
}

const Instruction &Module::definition(Id id) const {
  if (id >= bound() || !definitions_[id])
    malformed("the id ", id, " is used but not defined");
  return instructions_[definitions_[id] - 1];
}

const Function &Module::function(Id id) const {
  const Instruction *header = &definition(id);
  const auto found = std::partition_point(functions_.begin(), functions_.end(),
                                          [&](const Function &each) { return each.header < header; });
  if (found == functions_.end() || found->header != header)
    malformed("the id ", id, " is not a function");
  return *found;
}

std::span<const Decoration> Module::decorations(Id id) const { return attachedTo(decorations_, id); }

const Operands *Module::decoration(Id id, uint32_t kind) const { return withKind(decorations(id), kind); }

std::optional<Linkage> Module::linkage(Id id) const {
  const Operands *operands = decoration(id, spv::DecorationLinkageAttributes);
  if (!operands)
    return std::nullopt;
  return Linkage{operands->string(0), operands->afterString(0)[0]};
}

std::optional<Operands> Module::mode(Id function, uint32_t kind) const {
  const Operands *operands = withKind(attachedTo(modes_, function), kind);
  return operands ? std::optional(*operands) : std::nullopt;
}

} // namespace urchin::spirv
