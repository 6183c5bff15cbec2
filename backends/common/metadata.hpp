// The metadata that a SYCL compiler attaches to a program.
#pragma once

#include "backends/common/work_group.hpp"

#include <ur_api.h>

#include <map>
#include <string>
#include <string_view>

namespace urchin {

class ProgramMetadata {
public:
  ProgramMetadata() = default;

  // `properties` may be null. Unknown tags are ignored; a malformed entry fails with INVALID_VALUE.
  explicit ProgramMetadata(const ur_program_properties_t *properties);

  // Adds the entries of a program that is linked into this one.
  void merge(const ProgramMetadata &other);

  KernelDemands demands(std::string_view kernel) const;

  // The module's symbol for a device global's unique id, or null.
  const std::string *globalSymbol(std::string_view id) const;

private:
  void add(const ur_program_metadata_t &entry);

  std::map<std::string, KernelDemands, std::less<>> kernels_;
  std::map<std::string, std::string, std::less<>> globals_;
};

} // namespace urchin
