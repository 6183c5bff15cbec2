// A context, a program and helpers over the C API, for the CUDA backend's tests and benchmarks.
#pragma once

#include <ur_api.h>

#include <atomic>
#include <cstring>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

namespace cuda_test {

inline constexpr char kernelsPtx[] =
#include "kernels.ptx.inc"
    ;

// Null without a CUDA platform.
struct Installation {
  ur_adapter_handle_t adapter = nullptr;
  ur_platform_handle_t platform = nullptr;
  std::vector<ur_device_handle_t> devices;
};

inline const Installation &installation() {
  static const Installation found = [] {
    Installation result;
    uint32_t count = 0;
    urLoaderInit(0, nullptr);
    urAdapterGet(0, nullptr, &count);
    std::vector<ur_adapter_handle_t> adapters(count);
    urAdapterGet(count, adapters.data(), nullptr);
    for (const ur_adapter_handle_t adapter : adapters) {
      ur_backend_t backend{};
      urAdapterGetInfo(adapter, UR_ADAPTER_INFO_BACKEND, sizeof backend, &backend, nullptr);
      if (backend == UR_BACKEND_CUDA)
        result.adapter = adapter;
    }
    if (result.adapter && urPlatformGet(result.adapter, 1, &result.platform, &count) == UR_RESULT_SUCCESS &&
        count != 0) {
      urDeviceGet(result.platform, UR_DEVICE_TYPE_ALL, 0, nullptr, &count);
      result.devices.resize(count);
      urDeviceGet(result.platform, UR_DEVICE_TYPE_ALL, count, result.devices.data(), nullptr);
    }
    return result;
  }();
  return found;
}

inline std::string lastMessage() {
  const char *message = "";
  int32_t code = 0;
  urAdapterGetLastError(installation().adapter, &message, &code);
  return message;
}

inline void ok(ur_result_t result, int line = __builtin_LINE()) {
  if (result != UR_RESULT_SUCCESS)
    throw std::runtime_error("line " + std::to_string(line) + ", result " + std::to_string(result) + ": " +
                             lastMessage());
}

template <typename Answer, typename Getter, typename... Arguments>
Answer ask(Getter getter, Arguments... arguments) {
  Answer answer{};
  ok(getter(arguments..., sizeof answer, &answer, nullptr));
  return answer;
}

template <typename Getter, typename... Arguments>
std::string askText(Getter getter, Arguments... arguments) {
  size_t size = 0;
  ok(getter(arguments..., 0, nullptr, &size));
  std::string text(size, '\0');
  ok(getter(arguments..., size, text.data(), nullptr));
  return text.c_str();
}

using Events = std::vector<ur_event_handle_t>;
using Words = std::vector<uint32_t>;
using Bytes = std::vector<uint8_t>;

// Releases all that it made, last first.
class Rig {
public:
  explicit Rig(size_t deviceCount = 1)
      : devices(installation().devices.begin(),
                installation().devices.begin() + static_cast<long>(deviceCount)) {
    ok(urContextCreate(static_cast<uint32_t>(devices.size()), devices.data(), nullptr, &context));
  }
  Rig(const Rig &) = delete;
  ~Rig() {
    for (uint32_t *flag : gates_)
      open(flag);
    for (; !cleanUp_.empty(); cleanUp_.pop_back())
      cleanUp_.back()();
    urContextRelease(context);
  }

  template <typename Handle>
  Handle keep(Handle handle, ur_result_t (*release)(Handle)) {
    cleanUp_.emplace_back([=] { release(handle); });
    return handle;
  }
  ur_event_handle_t keep(ur_event_handle_t event) { return keep(event, urEventRelease); }

  ur_queue_handle_t queue(ur_queue_flags_t flags = 0, size_t device = 0) {
    const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr, flags};
    ur_queue_handle_t queue = nullptr;
    ok(urQueueCreate(context, devices[device], &properties, &queue));
    return keep(queue, urQueueRelease);
  }

  // Zeroed, except for device USM.
  template <typename T = uint32_t>
  T *allocate(ur_usm_type_t type, size_t count, size_t device = 0) {
    void *memory = nullptr;
    const size_t size = count * sizeof(T);
    ok(type == UR_USM_TYPE_HOST ? urUSMHostAlloc(context, nullptr, nullptr, size, &memory)
       : type == UR_USM_TYPE_DEVICE
           ? urUSMDeviceAlloc(context, devices[device], nullptr, nullptr, size, &memory)
           : urUSMSharedAlloc(context, devices[device], nullptr, nullptr, size, &memory));
    cleanUp_.emplace_back([this, memory] { urUSMFree(context, memory); });
    return static_cast<T *>(type == UR_USM_TYPE_DEVICE ? memory : std::memset(memory, 0, size));
  }
  uint32_t *hostWords(size_t count = 1) { return allocate(UR_USM_TYPE_HOST, count); }

  ur_mem_handle_t buffer(Words words) {
    const ur_buffer_properties_t properties{UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, nullptr, words.data()};
    ur_mem_handle_t buffer = nullptr;
    ok(urMemBufferCreate(context, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, 4 * words.size(), &properties,
                         &buffer));
    return keep(buffer, urMemRelease);
  }

  // The caller owns it.
  ur_program_handle_t load(const std::string &image, std::vector<ur_program_metadata_t> metadata = {}) {
    const ur_program_properties_t properties{UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, nullptr,
                                             static_cast<uint32_t>(metadata.size()),
                                             metadata.empty() ? nullptr : metadata.data()};
    std::vector<size_t> sizes(devices.size(), image.size());
    std::vector<const uint8_t *> images(devices.size(), reinterpret_cast<const uint8_t *>(image.data()));
    ur_program_handle_t program = nullptr;
    ok(urProgramCreateWithBinary(context, static_cast<uint32_t>(devices.size()), devices.data(), sizes.data(),
                                 images.data(), &properties, &program));
    return program;
  }

  ur_program_handle_t build(const std::string &image, std::vector<ur_program_metadata_t> metadata = {}) {
    const ur_program_handle_t program = keep(load(image, std::move(metadata)), urProgramRelease);
    ok(urProgramBuild(context, program, nullptr));
    return program;
  }

  ur_program_handle_t program() { return program_ ? program_ : program_ = build(kernelsPtx); }

  ur_kernel_handle_t kernel(const char *name, ur_program_handle_t from = nullptr) {
    ur_kernel_handle_t kernel = nullptr;
    ok(urKernelCreate(from ? from : program(), name, &kernel));
    return keep(kernel, urKernelRelease);
  }

  // One kernel object, given these arguments.
  ur_kernel_handle_t mixer(const void *data, uint32_t factor, uint32_t term) {
    mix_ = mix_ ? mix_ : kernel("mix");
    ok(urKernelSetArgPointer(mix_, 0, nullptr, data));
    ok(urKernelSetArgValue(mix_, 1, sizeof factor, nullptr, &factor));
    ok(urKernelSetArgValue(mix_, 2, sizeof term, nullptr, &term));
    return mix_;
  }

  ur_event_handle_t launch(ur_queue_handle_t queue, ur_kernel_handle_t kernel, const Events &after = {},
                           size_t items = 1) {
    ur_event_handle_t event = nullptr;
    ok(urEnqueueKernelLaunch(queue, kernel, 1, nullptr, &items, nullptr, 0, nullptr,
                             static_cast<uint32_t>(after.size()), after.empty() ? nullptr : after.data(),
                             &event));
    return keep(event);
  }

  // Appends a decimal digit to the word, so that its value spells the order of launches.
  ur_event_handle_t append(ur_queue_handle_t queue, uint32_t *word, uint32_t digit,
                           const Events &after = {}) {
    return launch(queue, mixer(word, 10, digit), after);
  }

  struct Gate {
    uint32_t *flag;
    ur_event_handle_t event;
  };

  // A kernel that runs until the flag is opened. Loading a kernel may wait for it, so `mix` is loaded first.
  Gate gate(ur_queue_handle_t queue) {
    mix_ = mix_ ? mix_ : kernel("mix");
    gate_ = gate_ ? gate_ : kernel("gate");
    uint32_t *const flag = gates_.emplace_back(hostWords());
    ok(urKernelSetArgPointer(gate_, 0, nullptr, flag));
    return {flag, launch(queue, gate_)};
  }
  static void open(uint32_t *flag) { std::atomic_ref(*flag).store(1); }

  ur_exp_command_buffer_handle_t commandBuffer(bool updatable = false, bool inOrder = false) {
    const ur_exp_command_buffer_desc_t descriptor{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC, nullptr,
                                                  updatable, inOrder};
    ur_exp_command_buffer_handle_t commands = nullptr;
    ok(urCommandBufferCreateExp(context, devices[0], &descriptor, &commands));
    return keep(commands, urCommandBufferReleaseExp);
  }

  std::vector<ur_device_handle_t> devices;
  ur_context_handle_t context = nullptr;

private:
  std::vector<std::function<void()>> cleanUp_;
  std::vector<uint32_t *> gates_;
  ur_program_handle_t program_ = nullptr;
  ur_kernel_handle_t mix_ = nullptr, gate_ = nullptr;
};

constexpr ur_queue_flags_t outOfOrder = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;

inline void wait(ur_event_handle_t event) { ok(urEventWait(1, &event)); }

inline ur_event_status_t statusOf(ur_event_handle_t event) {
  return ask<ur_event_status_t>(urEventGetInfo, event, UR_EVENT_INFO_COMMAND_EXECUTION_STATUS);
}

inline void copy(ur_queue_handle_t queue, void *to, const void *from, size_t size, bool blocking = true) {
  ok(urEnqueueUSMMemcpy(queue, blocking, to, from, size, 0, nullptr, nullptr));
}

template <typename T>
std::vector<T> fetch(ur_queue_handle_t queue, const T *from, size_t count) {
  std::vector<T> values(count);
  copy(queue, values.data(), from, count * sizeof(T));
  return values;
}

} // namespace cuda_test
