#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

// Works on the last device of a context, of two if there can be.
void useOneOfTheDevices() {
  tryTwoDevices();
  queue = makeQueue(0, device = devices.back());
}

} // namespace

ENSURES(urProgramBuildExp, builds_only_those) {
  useOneOfTheDevices();
  ur_program_handle_t program = makeProgram();
  OK(urProgramBuildExp(program, 1, &device, nullptr));
  checkRuns(program);
  checkProgramDevices(program, devices);
  const std::vector<Bytes> binaries = binariesOf(program);
  CHECK(!binaries.back().empty());
  if (devices.size() == 2 && !codeIsBinary())
    EQUAL(binaries[0].size(), 0);
}

ENSURES(urProgramCompileExp, becomes_an_object) {
  useOneOfTheDevices();
  ur_program_handle_t program = makeProgram();
  OK(urProgramCompileExp(program, 1, &device, nullptr));
  EQUAL(info<UR_PROGRAM_BUILD_INFO_BINARY_TYPE>(program, device), UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
}

ENSURES(urProgramLinkExp, runs_on_those) {
  useOneOfTheDevices();
  const std::vector<ur_program_handle_t> inputs = makeLinkInputs();
  for (ur_program_handle_t input : inputs)
    OK(urProgramCompileExp(input, 1, &device, nullptr));
  auto &linked = owned<ur_program_handle_t>();
  OK(urProgramLinkExp(context, 1, &device, inputs.size(), inputs.data(), nullptr, &linked));
  checkRuns(linked);
  checkProgramDevices(linked, devices);
}
