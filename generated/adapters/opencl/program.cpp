// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl::thunk {

ur_result_t urProgramCreateWithIL(ur_context_handle_t hContext, const void *pIL, size_t length,
                                  const ur_program_properties_t *pProperties,
                                  ur_program_handle_t *phProgram) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urProgramCreateWithIL(hContext, pIL, length, pProperties, phProgram))
    return recordError(__func__, breach.result, breach.text);
  opencl::programCreateWithIL(as<Context>(hContext), pIL, length, pProperties, *phProgram);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCreateWithBinary(ur_context_handle_t hContext, uint32_t numDevices,
                                      ur_device_handle_t *phDevices, size_t *pLengths,
                                      const uint8_t **ppBinaries, const ur_program_properties_t *pProperties,
                                      ur_program_handle_t *phProgram) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramCreateWithBinary(
          hContext, numDevices, phDevices, pLengths, ppBinaries, pProperties, phProgram))
    return recordError(__func__, breach.result, breach.text);
  opencl::programCreateWithBinary(
      as<Context>(hContext), std::span<const ur_device_handle_t>(phDevices, numDevices),
      std::span<const size_t>(pLengths, numDevices), std::span<const uint8_t *const>(ppBinaries, numDevices),
      pProperties, *phProgram);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramBuild(ur_context_handle_t hContext, ur_program_handle_t hProgram,
                           const char *pOptions) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramBuild(hContext, hProgram, pOptions))
    return recordError(__func__, breach.result, breach.text);
  opencl::programBuild(as<Context>(hContext), as<Program>(hProgram), pOptions);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCompile(ur_context_handle_t hContext, ur_program_handle_t hProgram,
                             const char *pOptions) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramCompile(hContext, hProgram, pOptions))
    return recordError(__func__, breach.result, breach.text);
  opencl::programCompile(as<Context>(hContext), as<Program>(hProgram), pOptions);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramLink(ur_context_handle_t hContext, uint32_t count, const ur_program_handle_t *phPrograms,
                          const char *pOptions, ur_program_handle_t *phProgram) noexcept try {
  if (phProgram)
    *phProgram = nullptr;
  if (const rule::Breach breach =
          urchin::precondition::urProgramLink(hContext, count, phPrograms, pOptions, phProgram))
    return recordError(__func__, breach.result, breach.text);
  opencl::programLink(as<Context>(hContext), std::span<const ur_program_handle_t>(phPrograms, count),
                      pOptions, *phProgram);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramRetain(ur_program_handle_t hProgram) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramRetain(hProgram))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Program>(hProgram));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramRelease(ur_program_handle_t hProgram) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramRelease(hProgram))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<Program>(hProgram));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetFunctionPointer(ur_device_handle_t hDevice, ur_program_handle_t hProgram,
                                        const char *pFunctionName, void **ppFunctionPointer) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramGetFunctionPointer(
          hDevice, hProgram, pFunctionName, ppFunctionPointer))
    return recordError(__func__, breach.result, breach.text);
  opencl::programGetFunctionPointer(as<Device>(hDevice), as<Program>(hProgram), pFunctionName,
                                    *ppFunctionPointer);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetInfo(ur_program_handle_t hProgram, ur_program_info_t propName, size_t propSize,
                             void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urProgramGetInfo(hProgram, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_PROGRAM_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Program>(hProgram), info::ReferenceCount{})));
  case UR_PROGRAM_INFO_CONTEXT:
    return out.write(query(as<Program>(hProgram), info::Context{}));
  case UR_PROGRAM_INFO_NUM_DEVICES:
    return out.write(query(as<Program>(hProgram), info::NumDevices{}));
  case UR_PROGRAM_INFO_DEVICES:
    return out.write(query(as<Program>(hProgram), info::Devices{}));
  case UR_PROGRAM_INFO_IL:
    return out.write(query(as<Program>(hProgram), info::Il{}));
  case UR_PROGRAM_INFO_BINARY_SIZES:
    return out.write(query(as<Program>(hProgram), info::BinarySizes{}));
  case UR_PROGRAM_INFO_BINARIES:
    return out.write(query(as<Program>(hProgram), info::Binaries{}));
  case UR_PROGRAM_INFO_NUM_KERNELS:
    return out.writeIfKnown(query(as<Program>(hProgram), info::NumKernels{}));
  case UR_PROGRAM_INFO_KERNEL_NAMES:
    return out.writeIfKnown(query(as<Program>(hProgram), info::KernelNames{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetBuildInfo(ur_program_handle_t hProgram, ur_device_handle_t hDevice,
                                  ur_program_build_info_t propName, size_t propSize, void *pPropValue,
                                  size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramGetBuildInfo(
          hProgram, hDevice, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_PROGRAM_BUILD_INFO_STATUS:
    return out.write(query(as<Program>(hProgram), as<Device>(hDevice), info::Status{}));
  case UR_PROGRAM_BUILD_INFO_OPTIONS:
    return out.write(query(as<Program>(hProgram), as<Device>(hDevice), info::Options{}));
  case UR_PROGRAM_BUILD_INFO_LOG:
    return out.write(query(as<Program>(hProgram), as<Device>(hDevice), info::Log{}));
  case UR_PROGRAM_BUILD_INFO_BINARY_TYPE:
    return out.write(query(as<Program>(hProgram), as<Device>(hDevice), info::BinaryType{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t
urProgramSetSpecializationConstants(ur_program_handle_t hProgram, uint32_t count,
                                    const ur_specialization_constant_info_t *pSpecConstants) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urProgramSetSpecializationConstants(hProgram, count, pSpecConstants))
    return recordError(__func__, breach.result, breach.text);
  opencl::programSetSpecializationConstants(
      as<Program>(hProgram), std::span<const ur_specialization_constant_info_t>(pSpecConstants, count));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramGetNativeHandle(ur_program_handle_t hProgram,
                                     ur_native_handle_t *phNativeProgram) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramGetNativeHandle(hProgram, phNativeProgram))
    return recordError(__func__, breach.result, breach.text);
  opencl::programGetNativeHandle(as<Program>(hProgram), *phNativeProgram);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urProgramCreateWithNativeHandle(ur_native_handle_t hNativeProgram, ur_context_handle_t hContext,
                                            const ur_program_native_properties_t *pProperties,
                                            ur_program_handle_t *phProgram) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urProgramCreateWithNativeHandle(
          hNativeProgram, hContext, pProperties, phProgram))
    return recordError(__func__, breach.result, breach.text);
  opencl::programCreateWithNativeHandle(hNativeProgram, as<Context>(hContext), pProperties, *phProgram);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::opencl::thunk
