// Turns one kernel of linked SPIR-V modules into CUDA C++.
//
// Of the module's names and strings only letters and digits reach the C++ as they are, in the kernel's name.
#pragma once

#include "backends/cuda/translator/static_data.hpp"

namespace urchin::translator {

// The build options that have an effect. Others are meant for other compilers, and are ignored.
struct Settings {
  Settings() = default;
  explicit Settings(const std::string &options);

  bool relaxedMath = false;
  bool flushSubnormals = false;
  bool exactDivideAndSqrt = false;
  unsigned registerLimit = 0;
};

// What must precede a translation.
constexpr std::string_view preamble = "#include \"backends/cuda/translator/builtins/builtins.hpp\"\n"
                                      "using namespace urchin;\nusing namespace urchin::device;\n";

// A translation has this variable if it uses the block of StaticData. The host sets it to the block's
// address.
constexpr char blockSymbol[] = "urchin_static_data";

// A translation has this variable if it does not wait at a fence that may be a barrier (see fences.hpp). It
// lets the host warn of that for a cached kernel too.
constexpr char skippedWaitSymbol[] = "urchin_skipped_wait";

// The kernel for a range that is CUDA's grid. A kernel that asks for the number of dimensions has none.
std::string plainSymbol(std::string_view kernel);
// The kernel for any range, which takes a device::Launch after its own parameters.
std::string generalSymbol(std::string_view kernel);

// Throws UNSUPPORTED_FEATURE or INVALID_BINARY, naming the kernel and the instruction.
std::string translate(const Linked &linked, const StaticData &data, const LinkedKernel &kernel,
                      const Settings &settings);

// For a GPU whose compute capability is `architecture`, such as 90.
std::vector<std::string> compilerOptions(unsigned architecture, const Settings &settings);

} // namespace urchin::translator
