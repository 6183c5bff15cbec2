// The command line.
#pragma once

#include "tests/conformance/harness/expectations.hpp"

#include <cstdint>

namespace conformance {

enum class Code { Default, Source, Spirv, Ptx, Cubin, CudaSource, Native };

struct Options {
  std::string backend;
  std::string platform;
  unsigned device = 0;
  unsigned minimumDevices = 1;
  Code code = Code::Default;
  bool validation = false;
  // The adapter is not Urchin's.
  bool foreign = false;
  bool list = false;
  bool verbose = false;
  unsigned timeoutSeconds = 60;
  uint32_t seed = 1;
  std::vector<std::string> included;
  std::vector<std::string> excluded;
  Expectations expectations;
  Expectations manifest;
};

inline Options options;

// Throws std::runtime_error for a mistake. False if only help was wanted.
bool parseOptions(int argc, char **argv);

} // namespace conformance
