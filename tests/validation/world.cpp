#include "tests/validation/world.hpp"

#include <ur_native_cpu.h>

#include <stdexcept>
#include <sys/mman.h>
#include <unistd.h>
#include <utility>

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();
// NOLINTEND(bugprone-reserved-identifier)

namespace urchin::test {
namespace {

// Stores 1 in each work-item's int of the first argument.
void mark(void *const *arguments, const ur_native_cpu_state_t *group) {
  UR_NATIVE_CPU_FOR_EACH (group, 0, i)
    static_cast<int *>(arguments[0])[i] = 1;
}

const ur_native_cpu_entry_t nativeKernels[] = {{"mark", mark}, UR_NATIVE_CPU_END};

// Calls a function whose last parameter receives a handle.
template <typename Handle, typename Function, typename... Arguments>
Handle made(Function function, Arguments... arguments) {
  Handle handle = nullptr;
  must(function(arguments..., &handle));
  return handle;
}

ur_exp_command_buffer_command_handle_t appendCommand(void *commandBuffer, const void *memory) {
  return made<ur_exp_command_buffer_command_handle_t>(
      urCommandBufferAppendUSMPrefetchExp, static_cast<ur_exp_command_buffer_handle_t>(commandBuffer), memory,
      1, 0, 0, nullptr, 0, nullptr, nullptr, nullptr);
}

} // namespace

void must(ur_result_t result) {
  if (result != UR_RESULT_SUCCESS)
    throw std::runtime_error("a call of the test's set-up gave the result " + std::to_string(result));
}

DeliberateLeaks::DeliberateLeaks() {
  if (__lsan_disable)
    __lsan_disable();
}

DeliberateLeaks::~DeliberateLeaks() {
  if (__lsan_enable)
    __lsan_enable();
}

World::World(const WorldOptions &options) : log_(memfd_create("reports", MFD_CLOEXEC)) {
  setenv("UR_LOG_VALIDATION", ("output:file,/proc/self/fd/" + std::to_string(log_)).c_str(), 1);
  urMockReset();
  auto *config = create<ur_loader_config_handle_t>();
  must(urLoaderConfigEnableLayer(config, options.layer));
  must(urLoaderConfigSetMockingEnabled(config, options.mock));
  if (options.locate)
    must(urLoaderConfigSetCodeLocationCallback(config, options.locate, nullptr));
  must(urLoaderInit(0, config));
  must(urLoaderConfigRelease(config));

  adapter = create<ur_adapter_handle_t>();
  must(urPlatformGet(adapter, 1, &platform, nullptr));
  must(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, &device, nullptr));
  context = create<ur_context_handle_t>();
}

World::~World() {
  end();
  close(log_);
}

void World::end() {
  if (!adapter)
    return;
  urMockReset();
  if (usm_)
    urUSMFree(context, usm_);
  if (foreignUsm_)
    urUSMFree(otherContext_, foreignUsm_);
  for (; !owned_.empty(); owned_.pop_back()) {
    const auto [type, handle] = owned_.back();
    release(type, handle);
  }
  if (context)
    urContextRelease(context);
  urAdapterRelease(std::exchange(adapter, nullptr));
  urLoaderTearDown();
}

std::string World::takeReports() {
  std::string text(lseek(log_, 0, SEEK_END) - logRead_, '\0');
  logRead_ += pread(log_, text.data(), text.size(), logRead_);
  return text;
}

void *World::create(HandleType type, ur_context_handle_t owner) {
  owner = owner ? owner : context;
  const auto parent = [&](HandleType parentType) {
    return owner == context ? object(parentType) : own(parentType, create(parentType, owner));
  };
  switch (type) {
  case HandleType::LoaderConfig: return made<ur_loader_config_handle_t>(urLoaderConfigCreate);
  case HandleType::Adapter: {
    ur_adapter_handle_t first = nullptr;
    must(urAdapterGet(1, &first, nullptr));
    return first;
  }
  case HandleType::Device: {
    const ur_device_partition_property_t equally{UR_DEVICE_PARTITION_EQUALLY, {1}};
    const ur_device_partition_properties_t properties{UR_STRUCTURE_TYPE_DEVICE_PARTITION_PROPERTIES, nullptr,
                                                      &equally, 1};
    ur_device_handle_t part = nullptr;
    must(urDevicePartition(device, &properties, 1, &part, nullptr));
    return part;
  }
  case HandleType::Context: return made<ur_context_handle_t>(urContextCreate, 1, &device, nullptr);
  case HandleType::Queue: return made<ur_queue_handle_t>(urQueueCreate, owner, device, nullptr);
  case HandleType::Mem:
    return made<ur_mem_handle_t>(urMemBufferCreate, owner, UR_MEM_FLAG_READ_WRITE, roomSize, nullptr);
  case HandleType::Event:
    return made<ur_event_handle_t>(urEnqueueEventsWait,
                                   static_cast<ur_queue_handle_t>(parent(HandleType::Queue)), 0, nullptr);
  case HandleType::Program: {
    size_t size = sizeof nativeKernels;
    const auto *binary = reinterpret_cast<const uint8_t *>(nativeKernels);
    auto *program =
        made<ur_program_handle_t>(urProgramCreateWithBinary, owner, 1, &device, &size, &binary, nullptr);
    must(urProgramBuild(owner, program, nullptr));
    return program;
  }
  case HandleType::Kernel:
    return made<ur_kernel_handle_t>(urKernelCreate,
                                    static_cast<ur_program_handle_t>(parent(HandleType::Program)), "mark");
  case HandleType::Sampler: {
    const ur_sampler_desc_t desc{UR_STRUCTURE_TYPE_SAMPLER_DESC};
    return made<ur_sampler_handle_t>(urSamplerCreate, owner, &desc);
  }
  case HandleType::UsmPool: {
    ur_usm_pool_desc_t desc{UR_STRUCTURE_TYPE_USM_POOL_DESC};
    return made<ur_usm_pool_handle_t>(urUSMPoolCreate, owner, &desc);
  }
  case HandleType::PhysicalMem:
    return made<ur_physical_mem_handle_t>(urPhysicalMemCreate, owner, device, roomSize, nullptr);
  case HandleType::CommandBuffer: {
    const ur_exp_command_buffer_desc_t desc{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC};
    return made<ur_exp_command_buffer_handle_t>(urCommandBufferCreateExp, owner, device, &desc);
  }
  case HandleType::Command:
    return appendCommand(parent(HandleType::CommandBuffer), owner == context ? usm() : foreignUsm());
  case HandleType::ExternalMem: {
    ur_exp_external_mem_desc_t desc{};
    return made<ur_exp_external_mem_handle_t>(urBindlessImagesImportExternalMemoryExp, owner, device,
                                              roomSize, UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD, &desc);
  }
  case HandleType::ExternalSemaphore: {
    ur_exp_external_semaphore_desc_t desc{};
    return made<ur_exp_external_semaphore_handle_t>(urBindlessImagesImportExternalSemaphoreExp, owner, device,
                                                    UR_EXP_EXTERNAL_SEMAPHORE_TYPE_OPAQUE_FD, &desc);
  }
  default:
    throw std::logic_error(std::string("tests/validation/world.cpp cannot make a ") + describe(type).name);
  }
}

ur_result_t World::release(HandleType type, void *handle) {
  const auto with = [handle]<typename Handle>(ur_result_t (*function)(Handle)) {
    return function(static_cast<Handle>(handle));
  };
  switch (type) {
  case HandleType::LoaderConfig: return with(urLoaderConfigRelease);
  case HandleType::Adapter: return with(urAdapterRelease);
  case HandleType::Device: return with(urDeviceRelease);
  case HandleType::Context: return with(urContextRelease);
  case HandleType::Queue: return with(urQueueRelease);
  case HandleType::Mem: return with(urMemRelease);
  case HandleType::Event: return with(urEventRelease);
  case HandleType::Program: return with(urProgramRelease);
  case HandleType::Kernel: return with(urKernelRelease);
  case HandleType::Sampler: return with(urSamplerRelease);
  case HandleType::UsmPool: return with(urUSMPoolRelease);
  case HandleType::PhysicalMem: return with(urPhysicalMemRelease);
  case HandleType::CommandBuffer: return with(urCommandBufferReleaseExp);
  case HandleType::ExternalMem:
    return urBindlessImagesReleaseExternalMemoryExp(context, device,
                                                    static_cast<ur_exp_external_mem_handle_t>(handle));
  case HandleType::ExternalSemaphore:
    return urBindlessImagesReleaseExternalSemaphoreExp(
        context, device, static_cast<ur_exp_external_semaphore_handle_t>(handle));
  default: return UR_RESULT_SUCCESS;
  }
}

char *World::newUsm(size_t size, ur_context_handle_t owner) {
  void *memory = nullptr;
  must(urUSMDeviceAlloc(owner ? owner : context, device, nullptr, nullptr, size, &memory));
  return static_cast<char *>(memory);
}

void *World::own(HandleType type, void *handle) { return owned_.emplace_back(type, handle).second; }

void *World::object(HandleType type, size_t index) {
  switch (type) {
  case HandleType::Adapter: return adapter;
  case HandleType::Platform: return platform;
  case HandleType::Device: return device;
  case HandleType::Context: return context;
  default: break;
  }
  void *&known = objects_[{type, index}];
  return known ? known : known = own(type, create(type));
}

ur_context_handle_t World::otherContext() {
  if (!otherContext_)
    own(HandleType::Context, otherContext_ = create<ur_context_handle_t>());
  return otherContext_;
}

void *World::foreign(HandleType type) {
  ur_context_handle_t owner = otherContext();
  return type == HandleType::Context ? owner : own(type, create(type, owner));
}

void *World::unlike(HandleType type) {
  return type == HandleType::Context ? object(HandleType::Queue) : context;
}

char *World::usm() { return usm_ ? usm_ : usm_ = newUsm(); }

char *World::foreignUsm() {
  return foreignUsm_ ? foreignUsm_ : foreignUsm_ = newUsm(roomSize, otherContext());
}

void *World::released(HandleType type) {
  if (type == HandleType::Command) {
    void *commandBuffer = create(HandleType::CommandBuffer);
    void *command = appendCommand(commandBuffer, usm());
    must(release(HandleType::CommandBuffer, commandBuffer));
    return command;
  }
  void *handle = create(type);
  must(release(type, handle));
  return handle;
}

char *World::freedUsm() {
  char *memory = newUsm();
  must(urUSMFree(context, memory));
  return memory;
}

std::string idsIn(const std::string &reports) {
  constexpr std::string_view prefix = "<VALIDATION>[ERROR]: ";
  std::string ids;
  for (size_t start = reports.find(prefix); start != std::string::npos; start = reports.find(prefix, start)) {
    start += prefix.size();
    ids.append(ids.empty() ? "" : " ").append(reports, start, reports.find(':', start) - start);
  }
  return ids;
}

} // namespace urchin::test
