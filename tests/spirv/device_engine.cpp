#include "tests/spirv/engines.hpp"

#include <gtest/gtest.h>

namespace urchin::test {

std::optional<Device> Device::find(std::string_view wanted) {
  ur_adapter_handle_t adapters[8];
  uint32_t adapterCount = 0;
  if (urLoaderInit(0, nullptr) != UR_RESULT_SUCCESS ||
      urAdapterGet(8, adapters, &adapterCount) != UR_RESULT_SUCCESS)
    return std::nullopt;
  for (const ur_adapter_handle_t adapter : std::span(adapters, adapterCount)) {
    ur_platform_handle_t platforms[8];
    uint32_t count = 0;
    urPlatformGet(adapter, 8, platforms, &count);
    for (const ur_platform_handle_t platform : std::span(platforms, count)) {
      Device found{adapter};
      char name[256];
      found.check(urPlatformGetInfo(platform, UR_PLATFORM_INFO_NAME, sizeof name, name, nullptr));
      if (std::string_view(name).find(wanted) == std::string_view::npos)
        continue;
      found.check(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, &found.device, nullptr));
      found.check(urContextCreate(1, &found.device, nullptr, &found.context));
      found.check(urQueueCreate(found.context, found.device, nullptr, &found.queue));
      return found;
    }
  }
  return std::nullopt;
}

void Device::check(ur_result_t result) const {
  if (result == UR_RESULT_SUCCESS)
    return;
  const char *message = "";
  int32_t code = 0;
  urAdapterGetLastError(adapter, &message, &code);
  fail(result, "result ", result, ": ", message);
}

ur_program_handle_t Device::build(const std::vector<std::string> &modules,
                                  const spirv::Specialization &constants) const {
  // Without this, Intel's driver looks for the atomics of OpenCL 1.2.
  const char *options = "-cl-std=CL2.0";
  std::vector<ur_program_handle_t> parts;
  for (const std::string &module : modules) {
    const std::vector<uint8_t> il = readModule(module);
    check(urProgramCreateWithIL(context, il.data(), il.size(), nullptr, &parts.emplace_back()));
    const spirv::Interface interface = spirv::inspect(il.data(), il.size());
    for (const auto &[id, bits] : constants) {
      const ur_specialization_constant_info_t constant{id, interface.constant(id)->size, &bits};
      check(urProgramSetSpecializationConstants(parts.back(), 1, &constant));
    }
    check(modules.size() == 1 ? urProgramBuild(context, parts.back(), options)
                              : urProgramCompile(context, parts.back(), options));
  }
  if (parts.size() == 1)
    return parts[0];
  ur_program_handle_t linked = nullptr;
  check(urProgramLink(context, parts.size(), parts.data(), nullptr, &linked));
  for (const ur_program_handle_t program : parts)
    check(urProgramRelease(program));
  return linked;
}

std::shared_ptr<void> Device::allocate(size_t size) const {
  void *memory = nullptr;
  check(urUSMHostAlloc(context, nullptr, nullptr, size, &memory));
  std::memset(memory, 0, size);
  return {memory, [owner = context](void *freed) { urUSMFree(owner, freed); }};
}

void Device::launch(ur_kernel_handle_t kernel, const NdRange &range) const {
  check(urEnqueueKernelLaunch(queue, kernel, range.dimensions, range.offset.data(), range.global.data(),
                              range.local.data(), 0, nullptr, 0, nullptr, nullptr));
  check(urQueueFinish(queue));
}

Outcome Device::run(const Case &test, bool isReference) const {
  const spirv::KernelInterface interface = link(test.modules).units()[0]->interface.kernels.at(0);
  ur_program_handle_t &program = programs[test.modules[0]];
  if (!program)
    program = build(isReference && !test.standIn.empty() ? std::vector{test.standIn} : test.modules,
                    test.constants);
  ur_kernel_handle_t kernel = nullptr;
  check(urKernelCreate(program, interface.name.c_str(), &kernel));

  Outcome outcome{std::vector<Record>(test.workItems() * RecordsPerItem)};
  std::vector<char> scratch(ScratchSize);
  scratch.back() = isReference;
  const std::span<const std::byte> initial[] = {
      as_bytes(std::span(inputs())), as_bytes(std::span(outcome.records)), as_bytes(std::span(scratch))};
  void *arrays[3];
  for (uint32_t index = 0; index < 3; ++index) {
    check(urUSMDeviceAlloc(context, device, nullptr, nullptr, initial[index].size(), &arrays[index]));
    check(urEnqueueUSMMemcpy(queue, true, arrays[index], initial[index].data(), initial[index].size(), 0,
                             nullptr, nullptr));
    check(urKernelSetArgPointer(kernel, index, nullptr, arrays[index]));
  }
  if (interface.parameters.size() > 3)
    check(urKernelSetArgLocal(kernel, 3, localMemorySize, nullptr));

  testing::internal::CaptureStdout();
  try {
    launch(kernel, test.range);
  } catch (const Error &) {
    testing::internal::GetCapturedStdout();
    throw;
  }
  outcome.printed = testing::internal::GetCapturedStdout();
  check(urEnqueueUSMMemcpy(queue, true, outcome.records.data(), arrays[1], initial[1].size(), 0, nullptr,
                           nullptr));

  for (void *array : arrays)
    check(urUSMFree(context, array));
  check(urKernelRelease(kernel));
  return outcome;
}

} // namespace urchin::test
