// Generated from spec/ by `make generate`. Do not edit.
// The types of handle, as values.
#pragma once

#include <ur_api.h>

#include <cstdint>

namespace urchin {

enum class HandleType : uint8_t {
  none,
  Adapter,
  Mem,
  Context,
  Device,
  Event,
  Kernel,
  LoaderConfig,
  Platform,
  Program,
  Queue,
  Sampler,
  UsmPool,
  PhysicalMem,
  CommandBuffer,
  Command,
  ExternalMem,
  ExternalSemaphore,
};

struct HandleTypeInfo {
  const char *name;
  HandleType parent;
};

inline constexpr HandleTypeInfo handleTypes[] = {
    {"void *", HandleType::none},
    {"ur_adapter_handle_t", HandleType::none},
    {"ur_mem_handle_t", HandleType::Context},
    {"ur_context_handle_t", HandleType::Platform},
    {"ur_device_handle_t", HandleType::Platform},
    {"ur_event_handle_t", HandleType::Queue},
    {"ur_kernel_handle_t", HandleType::Program},
    {"ur_loader_config_handle_t", HandleType::none},
    {"ur_platform_handle_t", HandleType::Adapter},
    {"ur_program_handle_t", HandleType::Context},
    {"ur_queue_handle_t", HandleType::Context},
    {"ur_sampler_handle_t", HandleType::Context},
    {"ur_usm_pool_handle_t", HandleType::Context},
    {"ur_physical_mem_handle_t", HandleType::Context},
    {"ur_exp_command_buffer_handle_t", HandleType::Context},
    {"ur_exp_command_buffer_command_handle_t", HandleType::CommandBuffer},
    {"ur_exp_external_mem_handle_t", HandleType::Context},
    {"ur_exp_external_semaphore_handle_t", HandleType::Context},
};

constexpr const HandleTypeInfo &describe(HandleType type) { return handleTypes[static_cast<uint8_t>(type)]; }

constexpr HandleType handleTypeOf(ur_adapter_handle_t) { return HandleType::Adapter; }
constexpr HandleType handleTypeOf(ur_mem_handle_t) { return HandleType::Mem; }
constexpr HandleType handleTypeOf(ur_context_handle_t) { return HandleType::Context; }
constexpr HandleType handleTypeOf(ur_device_handle_t) { return HandleType::Device; }
constexpr HandleType handleTypeOf(ur_event_handle_t) { return HandleType::Event; }
constexpr HandleType handleTypeOf(ur_kernel_handle_t) { return HandleType::Kernel; }
constexpr HandleType handleTypeOf(ur_loader_config_handle_t) { return HandleType::LoaderConfig; }
constexpr HandleType handleTypeOf(ur_platform_handle_t) { return HandleType::Platform; }
constexpr HandleType handleTypeOf(ur_program_handle_t) { return HandleType::Program; }
constexpr HandleType handleTypeOf(ur_queue_handle_t) { return HandleType::Queue; }
constexpr HandleType handleTypeOf(ur_sampler_handle_t) { return HandleType::Sampler; }
constexpr HandleType handleTypeOf(ur_usm_pool_handle_t) { return HandleType::UsmPool; }
constexpr HandleType handleTypeOf(ur_physical_mem_handle_t) { return HandleType::PhysicalMem; }
constexpr HandleType handleTypeOf(ur_exp_command_buffer_handle_t) { return HandleType::CommandBuffer; }
constexpr HandleType handleTypeOf(ur_exp_command_buffer_command_handle_t) { return HandleType::Command; }
constexpr HandleType handleTypeOf(ur_exp_external_mem_handle_t) { return HandleType::ExternalMem; }
constexpr HandleType handleTypeOf(ur_exp_external_semaphore_handle_t) {
  return HandleType::ExternalSemaphore;
}

} // namespace urchin
