// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu::thunk {

ur_result_t urKernelCreate(ur_program_handle_t hProgram, const char *pKernelName,
                           ur_kernel_handle_t *phKernel) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urKernelCreate(hProgram, pKernelName, phKernel))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::kernelCreate(as<Program>(hProgram), pKernelName, *phKernel);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgValue(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize,
                                const ur_kernel_arg_value_properties_t *pProperties,
                                const void *pArgValue) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urKernelSetArgValue(hKernel, argIndex, argSize, pProperties, pArgValue))
    return recordError(__func__, breach.result, breach.text);
  shared::kernelSetArgValue(as<Kernel>(hKernel), argIndex, argSize, pProperties, pArgValue);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgLocal(ur_kernel_handle_t hKernel, uint32_t argIndex, size_t argSize,
                                const ur_kernel_arg_local_properties_t *pProperties) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urKernelSetArgLocal(hKernel, argIndex, argSize, pProperties))
    return recordError(__func__, breach.result, breach.text);
  shared::kernelSetArgLocal(as<Kernel>(hKernel), argIndex, argSize, pProperties);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelGetInfo(ur_kernel_handle_t hKernel, ur_kernel_info_t propName, size_t propSize,
                            void *pPropValue, size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urKernelGetInfo(hKernel, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_KERNEL_INFO_FUNCTION_NAME:
    return out.write(query(as<Kernel>(hKernel), info::FunctionName{}));
  case UR_KERNEL_INFO_NUM_ARGS:
    return out.write(query(as<Kernel>(hKernel), info::NumArgs{}));
  case UR_KERNEL_INFO_REFERENCE_COUNT:
    return out.write(static_cast<uint32_t>(shared::query(as<Kernel>(hKernel), info::ReferenceCount{})));
  case UR_KERNEL_INFO_CONTEXT:
    return out.write(query(as<Kernel>(hKernel), info::Context{}));
  case UR_KERNEL_INFO_PROGRAM:
    return out.write(query(as<Kernel>(hKernel), info::Program{}));
  case UR_KERNEL_INFO_ATTRIBUTES:
    return out.write(std::type_identity_t<std::string>{});
  case UR_KERNEL_INFO_NUM_REGS:
    return out.unsupported("This does not apply to a CPU, or the operating system does not report it.");
  case UR_KERNEL_INFO_SPILL_MEM_SIZE:
    return out.unsupported("This does not apply to a CPU, or the operating system does not report it.");
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelGetGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice,
                                 ur_kernel_group_info_t propName, size_t propSize, void *pPropValue,
                                 size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urKernelGetGroupInfo(
          hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_KERNEL_GROUP_INFO_GLOBAL_WORK_SIZE:
    return out.unsupported("This does not apply to a CPU, or the operating system does not report it.");
  case UR_KERNEL_GROUP_INFO_WORK_GROUP_SIZE:
    return out.write(query(as<Kernel>(hKernel), as<Device>(hDevice), info::WorkGroupSize{}));
  case UR_KERNEL_GROUP_INFO_COMPILE_WORK_GROUP_SIZE:
    return out.write(query(as<Kernel>(hKernel), as<Device>(hDevice), info::CompileWorkGroupSize{}));
  case UR_KERNEL_GROUP_INFO_LOCAL_MEM_SIZE:
    return out.write(query(as<Kernel>(hKernel), as<Device>(hDevice), info::LocalMemSize{}));
  case UR_KERNEL_GROUP_INFO_PREFERRED_WORK_GROUP_SIZE_MULTIPLE:
    return out.write(query(as<Kernel>(hKernel), as<Device>(hDevice), info::PreferredWorkGroupSizeMultiple{}));
  case UR_KERNEL_GROUP_INFO_PRIVATE_MEM_SIZE:
    return out.write(std::type_identity_t<size_t>{});
  case UR_KERNEL_GROUP_INFO_COMPILE_MAX_WORK_GROUP_SIZE:
    return out.writeIfKnown(query(as<Kernel>(hKernel), as<Device>(hDevice), info::CompileMaxWorkGroupSize{}));
  case UR_KERNEL_GROUP_INFO_COMPILE_MAX_LINEAR_WORK_GROUP_SIZE:
    return out.writeIfKnown(query(as<Kernel>(hKernel), as<Device>(hDevice), info::CompileMaxLinearWorkGroupSize{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelGetSubGroupInfo(ur_kernel_handle_t hKernel, ur_device_handle_t hDevice,
                                    ur_kernel_sub_group_info_t propName, size_t propSize, void *pPropValue,
                                    size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urKernelGetSubGroupInfo(
          hKernel, hDevice, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_KERNEL_SUB_GROUP_INFO_MAX_SUB_GROUP_SIZE:
    return out.write(query(as<Kernel>(hKernel), as<Device>(hDevice), info::MaxSubGroupSize{}));
  case UR_KERNEL_SUB_GROUP_INFO_MAX_NUM_SUB_GROUPS:
    return out.write(query(as<Kernel>(hKernel), as<Device>(hDevice), info::MaxNumSubGroups{}));
  case UR_KERNEL_SUB_GROUP_INFO_COMPILE_NUM_SUB_GROUPS:
    return out.write(std::type_identity_t<uint32_t>{});
  case UR_KERNEL_SUB_GROUP_INFO_SUB_GROUP_SIZE_INTEL:
    return out.write(query(as<Kernel>(hKernel), as<Device>(hDevice), info::SubGroupSizeIntel{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelRetain(ur_kernel_handle_t hKernel) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urKernelRetain(hKernel))
    return recordError(__func__, breach.result, breach.text);
  shared::retain(as<Kernel>(hKernel));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelRelease(ur_kernel_handle_t hKernel) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urKernelRelease(hKernel))
    return recordError(__func__, breach.result, breach.text);
  shared::release(as<Kernel>(hKernel));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgPointer(ur_kernel_handle_t hKernel, uint32_t argIndex,
                                  const ur_kernel_arg_pointer_properties_t *pProperties,
                                  const void *pArgValue) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urKernelSetArgPointer(hKernel, argIndex, pProperties, pArgValue))
    return recordError(__func__, breach.result, breach.text);
  shared::kernelSetArgPointer(as<Kernel>(hKernel), argIndex, pProperties, pArgValue);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetExecInfo(ur_kernel_handle_t hKernel, ur_kernel_exec_info_t propName, size_t propSize,
                                const ur_kernel_exec_info_properties_t *pProperties,
                                const void *pPropValue) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urKernelSetExecInfo(hKernel, propName, propSize, pProperties, pPropValue))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::kernelSetExecInfo(as<Kernel>(hKernel), propName, propSize, pProperties, pPropValue);
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urKernelSetArgMemObj(ur_kernel_handle_t hKernel, uint32_t argIndex,
                                 const ur_kernel_arg_mem_obj_properties_t *pProperties,
                                 ur_mem_handle_t hArgValue) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urKernelSetArgMemObj(hKernel, argIndex, pProperties, hArgValue))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::kernelSetArgMemObj(as<Kernel>(hKernel), argIndex, pProperties, asOptional<Mem>(hArgValue));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::native_cpu::thunk
