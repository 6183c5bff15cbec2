#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urProgramCreateWithSourceExt, kernels_run_after_build) {
  // An adapter that is not Urchin's does not know the query.
  if (!answers<UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT>(device) ||
      info<UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT>(device).empty())
    unsupported("urProgramCreateWithSourceExt");
  tryTwoDevices();
  for (const ur_source_language_ext_t language : info<UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT>(device)) {
    note("language %d", language);
    const char *text = language == UR_SOURCE_LANGUAGE_EXT_OPENCL_C
                           ? "kernel void advance(global uint *data, uint amount) {"
                             "  data[get_global_id(0)] = data[get_global_id(0)] * 3 + amount; }"
                           : "extern \"C\" __global__ void advance(unsigned *data, unsigned amount) {"
                             "  data += blockIdx.x * blockDim.x + threadIdx.x; *data = *data * 3 + amount; }";
    ur_program_handle_t program = makeProgramFromText(language, text);
    checkProgramDevices(program, devices);
    checkRuns(build(program));

    ur_program_handle_t mistaken = makeProgramFromText(language, "int answer() { return misspelt_name; }");
    GIVES(urProgramBuild(context, mistaken, nullptr), UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
    CHECK(contains(info<UR_PROGRAM_BUILD_INFO_LOG>(mistaken, device), "misspelt_name"));
  }
}
