// A context on the software driver, and the objects made in it. A call that fails throws.
#pragma once

#include "tests/level_zero/driver/control.hpp"

#include <ur_api.h>

#include <fstream>
#include <functional>
#include <iterator>
#include <span>
#include <stdexcept>

namespace urchin::ze_test {

struct Failure : std::runtime_error {
  Failure(ur_result_t result, const std::string &message) : std::runtime_error(message), result(result) {}
  ur_result_t result;
};

struct Machine {
  Machine() {
    ur_platform_handle_t platform = nullptr;
    if (urLoaderInit(0, nullptr) || urAdapterGet(1, &adapter, nullptr) ||
        urPlatformGet(adapter, 1, &platform, nullptr) ||
        urDeviceGet(platform, UR_DEVICE_TYPE_GPU, 2, devices, nullptr) || !(control = findControl()))
      throw std::runtime_error("the software Level Zero driver is not loaded");
  }

  ur_adapter_handle_t adapter = nullptr;
  ur_device_handle_t devices[2]{};
  Control *control = nullptr;
};

inline const Machine &machine() {
  static const Machine instance;
  return instance;
}

inline Control &driver() { return *machine().control; }

inline void must(ur_result_t result) {
  if (result == UR_RESULT_SUCCESS)
    return;
  const char *message = "";
  int32_t code = 0;
  urAdapterGetLastError(machine().adapter, &message, &code);
  throw Failure(result, message);
}

inline void must(ze_result_t result) {
  if (result != ZE_RESULT_SUCCESS)
    throw std::runtime_error("Level Zero error " + std::to_string(result));
}

template <typename T, typename Getter, typename... Arguments>
T ask(Getter getter, Arguments... arguments) {
  T answer{};
  must(getter(arguments..., sizeof answer, &answer, nullptr));
  return answer;
}

template <typename T, typename Getter, typename... Arguments>
T native(Getter getter, Arguments... arguments) {
  ur_native_handle_t handle = 0;
  must(getter(arguments..., &handle));
  return reinterpret_cast<T>(handle);
}

inline ur_native_handle_t asNative(const void *handle) {
  return reinterpret_cast<ur_native_handle_t>(handle);
}

inline std::vector<uint8_t> spirvOf(const std::string &module) {
  std::ifstream file(URCHIN_KERNELS "/" + module + ".spv", std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

// What launches of `advance` with these amounts make of 0. Any other order gives another number.
inline uint32_t advanced(std::initializer_list<uint32_t> amounts) {
  uint32_t value = 0;
  for (const uint32_t amount : amounts)
    value = value * 3 + amount;
  return value;
}

using Events = std::vector<ur_event_handle_t>;
inline constexpr ur_queue_flags_t outOfOrder = UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE;
inline constexpr size_t zero = 0, one = 1;

inline const ur_event_handle_t *listOf(const Events &events) {
  return events.empty() ? nullptr : events.data();
}

// It releases its objects without waiting for their work, and the context first, as SYCL does at exit.
class Session {
public:
  explicit Session(std::vector<ur_device_handle_t> members = {machine().devices[0]})
      : devices(std::move(members)) {
    must(urContextCreate(devices.size(), devices.data(), nullptr, &context));
  }
  Session(const Session &) = delete;
  ~Session() {
    for (void *memory : allocations_)
      urUSMFree(context, memory);
    urContextRelease(context);
    for (const auto &release : releases_)
      release();
  }

  static std::vector<ur_device_handle_t> bothDevices() {
    return {machine().devices[0], machine().devices[1]};
  }

  // Calls `create(arguments..., &handle)`.
  template <typename Handle, typename Create, typename... Arguments>
  Handle make(ur_result_t (*release)(Handle), Create create, Arguments... arguments) {
    Handle handle = nullptr;
    must(create(arguments..., &handle));
    releases_.emplace_back([=] { release(handle); });
    return handle;
  }

  // Calls an enqueue function with its last three arguments added.
  template <typename Enqueue, typename... Arguments>
  ur_event_handle_t enqueue(const Events &after, Enqueue function, Arguments... arguments) {
    return make(urEventRelease, function, arguments..., static_cast<uint32_t>(after.size()), listOf(after));
  }

  ur_queue_handle_t queue(ur_queue_flags_t flags = 0, size_t device = 0) {
    const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr, flags};
    return make(urQueueRelease, urQueueCreate, context, devices[device], &properties);
  }

  // Zeroed host USM.
  uint32_t *words(size_t count = 1) {
    void *memory = nullptr;
    must(urUSMHostAlloc(context, nullptr, nullptr, count * sizeof(uint32_t), &memory));
    allocations_.push_back(memory);
    std::fill_n(static_cast<uint32_t *>(memory), count, 0);
    return static_cast<uint32_t *>(memory);
  }

  void *deviceMemory(size_t size, size_t device = 0) {
    void *memory = nullptr;
    must(urUSMDeviceAlloc(context, devices[device], nullptr, nullptr, size, &memory));
    return allocations_.emplace_back(memory);
  }

  // One word, which is zero.
  ur_mem_handle_t buffer() {
    uint32_t initial = 0;
    const ur_buffer_properties_t properties{UR_STRUCTURE_TYPE_BUFFER_PROPERTIES, nullptr, &initial};
    return make(urMemRelease, urMemBufferCreate, context, UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER, sizeof initial,
                &properties);
  }

  // Its pixels are words.
  ur_mem_handle_t image(size_t width, size_t height) {
    const ur_image_format_t format{UR_IMAGE_CHANNEL_ORDER_RGBA, UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8};
    const ur_image_desc_t shape{UR_STRUCTURE_TYPE_IMAGE_DESC, nullptr, UR_MEM_TYPE_IMAGE2D, width, height};
    return make(urMemRelease, urMemImageCreate, context, UR_MEM_FLAG_READ_WRITE, &format, &shape, nullptr);
  }

  ur_program_handle_t program(const std::string &module = "small") {
    const std::vector<uint8_t> il = spirvOf(module);
    const auto made = make(urProgramRelease, urProgramCreateWithIL, context, il.data(), il.size(), nullptr);
    must(urProgramBuild(context, made, nullptr));
    return made;
  }

  // `advance`, with its arguments set.
  ur_kernel_handle_t kernel(const void *data, uint32_t amount) {
    must(urKernelSetArgPointer(kernel(amount), 0, nullptr, data));
    return kernel_;
  }

  ur_kernel_handle_t kernel(ur_mem_handle_t data, uint32_t amount) {
    must(urKernelSetArgMemObj(kernel(amount), 0, nullptr, data));
    return kernel_;
  }

  template <typename Data>
  ur_event_handle_t advance(ur_queue_handle_t on, Data data, uint32_t amount, const Events &after = {}) {
    return enqueue(after, urEnqueueKernelLaunch, on, kernel(data, amount), 1, nullptr, &one, nullptr, 0,
                   nullptr);
  }

  template <typename Data>
  void advanceWithoutEvent(ur_queue_handle_t on, Data data, uint32_t amount) {
    must(urEnqueueKernelLaunch(on, kernel(data, amount), 1, nullptr, &one, nullptr, 0, nullptr, 0, nullptr,
                               nullptr));
  }

  // Finalized, with one launch for each amount, and each after the one before.
  template <typename Data>
  ur_exp_command_buffer_handle_t record(Data data, std::initializer_list<uint32_t> amounts,
                                        size_t device = 0) {
    const ur_exp_command_buffer_desc_t description{UR_STRUCTURE_TYPE_EXP_COMMAND_BUFFER_DESC};
    const auto commands =
        make(urCommandBufferReleaseExp, urCommandBufferCreateExp, context, devices[device], &description);
    ur_exp_command_buffer_sync_point_t last = 0;
    for (const uint32_t &amount : amounts) {
      const auto before = last;
      const bool first = &amount == amounts.begin();
      must(urCommandBufferAppendKernelLaunchExp(commands, kernel(data, amount), 1, &zero, &one, nullptr, 0,
                                                nullptr, !first, first ? nullptr : &before, 0, nullptr, &last,
                                                nullptr, nullptr));
    }
    must(urCommandBufferFinalizeExp(commands));
    return commands;
  }

  static void wait(ur_event_handle_t event) { must(urEventWait(1, &event)); }

  const std::vector<ur_device_handle_t> devices;
  ur_context_handle_t context = nullptr;

private:
  ur_kernel_handle_t kernel(uint32_t amount) {
    if (!kernel_)
      kernel_ = make(urKernelRelease, urKernelCreate, program(), "advance");
    must(urKernelSetArgValue(kernel_, 1, sizeof amount, nullptr, &amount));
    return kernel_;
  }

  ur_kernel_handle_t kernel_ = nullptr;
  std::vector<void *> allocations_;
  std::vector<std::function<void()>> releases_;
};

} // namespace urchin::ze_test
