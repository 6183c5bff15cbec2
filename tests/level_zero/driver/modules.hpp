#pragma once

#include "backends/common/spirv/reflection.hpp"
#include "tests/level_zero/driver/memory.hpp"
#include "tests/level_zero/driver/opencl.hpp"

namespace urchin::ze_test {

struct Module : Owned {
  std::string binary;
  spirv::Interface interface;
  ClRef<cl_program> program; // null while imports are unresolved
  std::string linkErrors;
  std::map<void *, std::shared_ptr<Allocation>> variables;
};

} // namespace urchin::ze_test
