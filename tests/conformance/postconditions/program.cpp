#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

void checkBuildState(ur_program_handle_t program, ur_program_binary_type_t type) {
  for (ur_device_handle_t member : devices) {
    EQUAL(info<UR_PROGRAM_BUILD_INFO_STATUS>(program, member), UR_PROGRAM_BUILD_STATUS_SUCCESS);
    EQUAL(info<UR_PROGRAM_BUILD_INFO_BINARY_TYPE>(program, member), type);
  }
}

Words readConstants(ur_program_handle_t program) {
  uint8_t *out = makeUsm(Bytes(8));
  run(with(makeKernel("read_constants", build(program)), out), {1});
  return loadWords(out, 2);
}

ur_program_handle_t makeProgramWithConstants() {
  NEED(UR_DEVICE_INFO_PROGRAM_SET_SPECIALIZATION_CONSTANTS);
  return makeProgram("constants");
}

Bytes smallIl() {
  if (info<UR_DEVICE_INFO_IL_VERSION>(device).empty())
    unsupported("urProgramCreateWithIL");
  return kernelFile("small.spv");
}

} // namespace

ENSURES(urProgramCreateWithIL, belongs_to_all_devices) {
  tryTwoDevices();
  const Bytes module = smallIl();
  ur_program_handle_t program = makeProgramFromIl(module);
  checkProgramDevices(program, devices);
  EQUAL(info<UR_PROGRAM_INFO_IL>(program), module);
  checkProgramDevices(build(program), devices);
}

ENSURES(urProgramCreateWithIL, broken_module_is_refused) {
  const Bytes module = smallIl();
  Bytes garbled = module;
  overwrite(garbled, 20, noise(module.size() - 20));
  for (const Bytes &broken :
       {noise(5), slice(module, 0, 12), slice(module, 0, module.size() / 8 * 4),
        slice(module, 0, module.size() - 4), slice(module, 0, module.size() - 1), garbled}) {
    note("%zu of %zu bytes", broken.size(), module.size());
    auto &program = owned<ur_program_handle_t>();
    const ur_result_t created =
        urProgramCreateWithIL(context, broken.data(), broken.size(), nullptr, &program);
    GIVES(created ? created : urProgramBuild(context, program, nullptr), UR_RESULT_ERROR_INVALID_BINARY,
          UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
  }
}

ENSURES(urProgramCreateWithBinary, belongs_to_devices_passed) {
  tryTwoDevices();
  const Bytes binary = smallBinary();
  std::vector<Devices> choices = {{devices.back()}};
  // CUDA takes one device at a time.
  if (devices.size() == 2 && backend != UR_BACKEND_CUDA)
    choices.insert(choices.end(), {devices, {devices[1], devices[0]}});
  for (const Devices &chosen : choices) {
    note("choice %td", &chosen - choices.data());
    ur_program_handle_t program = makeProgramFromBinaries(chosen, std::vector(chosen.size(), binary));
    checkProgramDevices(program, chosen);
    checkProgramDevices(build(program), chosen);
    for (const Bytes &saved : binariesOf(program))
      CHECK(!saved.empty());
    queue = makeQueue(0, device = chosen[0]);
    checkRuns(program);
  }
}

ENSURES(urProgramCreateWithBinary, runs_saved_binary) {
  ur_program_handle_t program = makeProgramFromBinaries({device}, binariesOf(builtProgram("small")));
  checkRuns(build(program));
  EQUAL(info<UR_PROGRAM_INFO_IL>(program).size(), 0);
}

ENSURES(urProgramBuild, becomes_executable) {
  tryTwoDevices();
  ur_program_handle_t program = build(makeProgram());
  checkBuildState(program, UR_PROGRAM_BINARY_TYPE_EXECUTABLE);
  if (answers<UR_PROGRAM_INFO_KERNEL_NAMES>(program))
    EQUAL(info<UR_PROGRAM_INFO_KERNEL_NAMES>(program), "advance");
  if (answers<UR_PROGRAM_INFO_NUM_KERNELS>(program))
    EQUAL(info<UR_PROGRAM_INFO_NUM_KERNELS>(program), 1);
}

ENSURES(urProgramBuild, failure_leaves_a_log) {
  // It calls a function that it does not define.
  ur_program_handle_t program = makeProgram("caller");
  GIVES(urProgramBuild(context, program, nullptr), UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
  EQUAL(info<UR_PROGRAM_BUILD_INFO_STATUS>(program, device), UR_PROGRAM_BUILD_STATUS_ERROR);
  CHECK(!info<UR_PROGRAM_BUILD_INFO_LOG>(program, device).empty());
}

ENSURES(urProgramCompile, becomes_an_object) {
  tryTwoDevices();
  checkBuildState(compile(makeProgram()), UR_PROGRAM_BINARY_TYPE_COMPILED_OBJECT);
}

ENSURES(urProgramLink, resolves_calls) {
  tryTwoDevices();
  const std::vector<ur_program_handle_t> inputs = makeLinkInputs();
  for (ur_program_handle_t input : inputs)
    compile(input);
  auto &linked = owned<ur_program_handle_t>();
  OK(urProgramLink(context, inputs.size(), inputs.data(), nullptr, &linked));
  for (ur_program_handle_t input : inputs)
    release(input);
  checkProgramDevices(linked, devices);
  checkBuildState(linked, UR_PROGRAM_BINARY_TYPE_EXECUTABLE);
  checkRuns(linked);
}

ENSURES(urProgramLink, failure_names_the_symbol) {
  ur_program_handle_t input = compile(makeProgram("caller"));
  auto &linked = owned<ur_program_handle_t>();
  GIVES(urProgramLink(context, 1, &input, nullptr, &linked), UR_RESULT_ERROR_PROGRAM_LINK_FAILURE);
  CHECK(linked);
  const std::string log = info<UR_PROGRAM_BUILD_INFO_LOG>(linked, device);
  note("the log is '%s'", log.c_str());
  CHECK(contains(log, "next_value"));
}

ENSURES(urProgramRetain, count_rises) { checkRetainCounts<UR_PROGRAM_INFO_REFERENCE_COUNT>(makeProgram()); }

ENSURES(urProgramRelease, count_falls) { checkReleaseCounts<UR_PROGRAM_INFO_REFERENCE_COUNT>(makeProgram()); }

ENSURES(urProgramRelease, kernels_outlive_it) {
  Counters counters;
  ur_program_handle_t program = build(makeProgram());
  ur_kernel_handle_t kernel = counters.stepKernel(program);
  release(program);
  run(kernel, {Counters::count});
  counters.check();
}

ENSURES(urProgramGetFunctionPointer, tells_known_from_unknown) {
  void *address = nullptr;
  GIVES(urProgramGetFunctionPointer(device, builtProgram("small"), "advance", &address), UR_RESULT_SUCCESS,
        UR_RESULT_ERROR_FUNCTION_ADDRESS_NOT_AVAILABLE);
  GIVES(urProgramGetFunctionPointer(device, builtProgram("small"), "no_such_function", &address),
        UR_RESULT_ERROR_INVALID_KERNEL_NAME);
}

ENSURES(urProgramGetBuildInfo, starts_unbuilt) {
  EQUAL(info<UR_PROGRAM_BUILD_INFO_STATUS>(makeProgram(), device), UR_PROGRAM_BUILD_STATUS_NONE);
}

ENSURES(urProgramSetSpecializationConstants, kernels_see_the_value) {
  EQUAL(readConstants(makeProgramWithConstants()), Words{42, 5});

  ur_program_handle_t program = makeProgramWithConstants();
  uint32_t narrow = 1;
  uint64_t wide = uint64_t{77} << 32;
  const ur_specialization_constant_info_t constants[] = {{7, sizeof narrow, &narrow},
                                                         {9, sizeof wide, &wide}};
  OK(urProgramSetSpecializationConstants(program, 2, constants));
  narrow = 1234;
  OK(urProgramSetSpecializationConstants(program, 1, constants));
  narrow = wide = 0;
  EQUAL(readConstants(program), Words{1234, 77});
}

ENSURES(urProgramSetSpecializationConstants, mistakes_are_refused) {
  ur_program_handle_t program = makeProgramWithConstants();
  const uint64_t value = 1;
  const ur_specialization_constant_info_t unknown{8, 4, &value}, tooWide{7, 8, &value},
      missing{7, 4, nullptr};
  GIVES(urProgramSetSpecializationConstants(program, 1, &unknown), UR_RESULT_ERROR_INVALID_SPEC_ID);
  GIVES(urProgramSetSpecializationConstants(program, 1, &tooWide), UR_RESULT_ERROR_INVALID_VALUE);
  GIVES(urProgramSetSpecializationConstants(program, 1, &missing), UR_RESULT_ERROR_INVALID_VALUE);
}

ENSURES(urProgramGetNativeHandle, is_stable) {
  EQUAL(NATIVE(urProgramGetNativeHandle, builtProgram()), NATIVE(urProgramGetNativeHandle, builtProgram()));
}

ENSURES(urProgramCreateWithNativeHandle, borrows) {
  tryTwoDevices();
  ur_program_handle_t original = builtProgram("small");
  const ur_native_handle_t native = NATIVE(urProgramGetNativeHandle, original);
  const ur_program_native_properties_t borrowed{UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES, nullptr, false};
  auto &wrapper = owned<ur_program_handle_t>();
  OK(urProgramCreateWithNativeHandle(native, context, &borrowed, &wrapper));
  checkProgramDevices(wrapper, devices);
  Counters counters;
  ur_kernel_handle_t kernel = counters.stepKernel(wrapper);
  run(kernel, {Counters::count});
  counters.check();
  release(kernel);
  release(wrapper);
  checkRuns(original);
}
