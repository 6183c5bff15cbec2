#include "backends/common/metadata.hpp"

#include "backends/common/error.hpp"

#include <cstring>

namespace urchin {
namespace {

[[noreturn]] void refuseMetadata(const ur_program_metadata_t &entry, const char *why) {
  fail(UR_RESULT_ERROR_INVALID_VALUE, "the metadata entry ", entry.pName, " ", why);
}

// A byte array starts with its length in bits. Some clients leave that 0, so only `size` counts.
std::string_view payloadOf(const ur_program_metadata_t &entry) {
  constexpr size_t header = sizeof(uint64_t);
  if (entry.type != UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY || !entry.value.pData || entry.size < header)
    refuseMetadata(entry, "must be a byte array that starts with an 8-byte length");
  return {static_cast<const char *>(entry.value.pData) + header, entry.size - header};
}

Size3 sizesOf(const ur_program_metadata_t &entry) {
  const std::string_view payload = payloadOf(entry);
  uint32_t sizes[3] = {1, 1, 1};
  if (payload.empty() || payload.size() > sizeof sizes || payload.size() % sizeof(uint32_t) != 0)
    refuseMetadata(entry, "must hold one to three 32-bit sizes");
  std::memcpy(sizes, payload.data(), payload.size());
  return {sizes[0], sizes[1], sizes[2]};
}

uint64_t numberOf(const ur_program_metadata_t &entry) {
  if (entry.type == UR_PROGRAM_METADATA_TYPE_UINT32)
    return entry.value.data32;
  if (entry.type != UR_PROGRAM_METADATA_TYPE_UINT64)
    refuseMetadata(entry, "must be a number");
  return entry.value.data64;
}

} // namespace

ProgramMetadata::ProgramMetadata(const ur_program_properties_t *properties) {
  if (!properties || properties->count == 0)
    return;
  if (!properties->pMetadatas)
    fail(UR_RESULT_ERROR_INVALID_NULL_POINTER, "pMetadatas is null, but count is ", properties->count);
  for (const ur_program_metadata_t &entry : std::span(properties->pMetadatas, properties->count))
    add(entry);
}

void ProgramMetadata::add(const ur_program_metadata_t &entry) {
  if (!entry.pName)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "a metadata entry has no name");
  const std::string_view name = entry.pName;
  const size_t at = name.rfind('@');
  if (at == std::string_view::npos)
    return;
  const std::string subject(name.substr(0, at));
  const std::string_view tag = name.substr(at + 1);
  if (tag == "reqd_work_group_size")
    kernels_[subject].requiredSize = sizesOf(entry);
  else if (tag == "max_work_group_size")
    kernels_[subject].maxSize = sizesOf(entry);
  else if (tag == "max_linear_work_group_size")
    kernels_[subject].maxLinearSize = numberOf(entry);
  else if (tag == "reqd_sub_group_size")
    kernels_[subject].subGroupSize = static_cast<uint32_t>(numberOf(entry));
  else if (tag == "global_id_mapping") {
    const std::string_view symbol = payloadOf(entry);
    globals_[subject] = symbol.substr(0, symbol.find('\0'));
  }
}

void ProgramMetadata::merge(const ProgramMetadata &other) {
  kernels_.insert(other.kernels_.begin(), other.kernels_.end());
  globals_.insert(other.globals_.begin(), other.globals_.end());
}

KernelDemands ProgramMetadata::demands(std::string_view kernel) const {
  const auto found = kernels_.find(kernel);
  return found != kernels_.end() ? found->second : KernelDemands{};
}

const std::string *ProgramMetadata::globalSymbol(std::string_view id) const {
  const auto found = globals_.find(id);
  return found != globals_.end() ? &found->second : nullptr;
}

} // namespace urchin
