#include "backends/common/enumerate.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

struct FirstHandles {
  std::mutex mutex;
  std::map<cl_context, Context *> byNative;
};

FirstHandles &firstHandles() {
  static auto *const handles = new FirstHandles;
  return *handles;
}

} // namespace

Context::Context(Native<cl_context> native, Devices devices)
    : devices_(std::move(devices)), native_(std::move(native)), usmDriver_(*this),
      usm_(usmDriver_, handle(), handlesOf(devices_)) {
  const std::lock_guard lock(firstHandles().mutex);
  Context *&known = firstHandles().byNative[native_.get()];
  if (known && known->retainIfAlive())
    first_ = Ref<Context>::adopt(known);
  else
    known = this;
}

Context::~Context() {
  {
    const std::lock_guard lock(firstHandles().mutex);
    auto &byNative = firstHandles().byNative;
    if (const auto known = byNative.find(native()); known != byNative.end() && known->second == this)
      byNative.erase(known);
  }
  retain(); // a deleter may make objects that hold the context for a while
  deleters_.run();
  // All USM goes with the context, and work may still be using some.
  if (usmDriver_.generation() != 0 && !isExiting())
    for (const Native<cl_event> &event : leftBehind_)
      if (!hasEnded(event.get()))
        cl().clWaitForEvents.function(1, event.address());
}

bool Context::runsOnHost() const {
  return std::all_of(devices_.begin(), devices_.end(), [](const Ref<Device> &device) {
    return device->type() == UR_DEVICE_TYPE_CPU && query(*device, info::HostUnifiedMemory{}) &&
           (query(*device, info::ExecutionCapabilities{}) & UR_DEVICE_EXEC_CAPABILITY_FLAG_NATIVE_KERNEL);
  });
}

void Context::requireMember(const Device &device) const {
  for (const Device *part = &device; part; part = part->parent())
    for (const Ref<Device> &member : devices_)
      if (member.get() == part)
        return;
  fail(UR_RESULT_ERROR_INVALID_DEVICE, "the device ", device.handle(), " is not in the context");
}

void Context::add(Queue &queue) {
  if (first_)
    return first_->add(queue);
  const std::lock_guard lock(mutex_);
  queues_.push_back(&queue);
}

void Context::remove(Queue &queue) noexcept {
  if (first_)
    return first_->remove(queue);
  const std::lock_guard lock(mutex_);
  std::erase(queues_, &queue);
  std::erase_if(leftBehind_, [](const Native<cl_event> &event) { return hasEnded(event.get()); });
  try {
    if (Native<cl_event> marker = queue.unfinishedWork())
      leftBehind_.push_back(std::move(marker));
  } catch (...) {
    recordException("releasing a queue");
  }
}

Queue *Context::findQueue(cl_command_queue native) {
  if (first_)
    return first_->findQueue(native);
  const std::lock_guard lock(mutex_);
  for (Queue *queue : queues_)
    if (queue->native() == native)
      return queue;
  return nullptr;
}

std::vector<Native<cl_event>> Context::unfinishedWork() {
  if (first_)
    return first_->unfinishedWork();
  const std::lock_guard lock(mutex_);
  std::erase_if(leftBehind_, [](const Native<cl_event> &event) { return hasEnded(event.get()); });
  std::vector<Native<cl_event>> events = leftBehind_;
  for (Queue *queue : queues_)
    if (Native<cl_event> marker = queue->unfinishedWork())
      events.push_back(std::move(marker));
  return events;
}

cl_command_queue Context::ownQueue(const Device *device) {
  const cl_device_id target = device ? device->native() : devices_.front()->native();
  const std::lock_guard lock(mutex_);
  Native<cl_command_queue> &queue = ownQueues_[target];
  if (!queue)
    queue = Native(cl().clCreateCommandQueue.create(native(), target, 0));
  return queue.get();
}

void contextCreate(std::span<const ur_device_handle_t> handles, const ur_context_properties_t *,
                   ur_context_handle_t &context) {
  Devices devices = devicesOf(handles);
  const Platform &platform = devices.front()->platform();
  for (const Ref<Device> &device : devices)
    if (&device->platform() != &platform)
      fail(UR_RESULT_ERROR_INVALID_DEVICE, "the devices of a context must belong to one platform");
  const std::vector<cl_device_id> natives = nativesOf(devices);
  const cl_context_properties properties[] = {CL_CONTEXT_PLATFORM,
                                              reinterpret_cast<cl_context_properties>(platform.native()), 0};
  Native native(cl().clCreateContext.create(properties, natives.size(), natives.data(), nullptr, nullptr));
  context = make<Context>(std::move(native), std::move(devices)).handOut();
}

void contextGetNativeHandle(Context &context, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(context.native());
}

// The driver knows the devices, and SYCL passes none.
void contextCreateWithNativeHandle(ur_native_handle_t handle, Adapter &, std::span<const ur_device_handle_t>,
                                   const ur_context_native_properties_t *properties,
                                   ur_context_handle_t &context) {
  Platform::requireAny();
  auto native = Native<cl_context>::import(handle, properties);
  Devices devices = devicesOf(cl().clGetContextInfo.array<cl_device_id>(native.get(), CL_CONTEXT_DEVICES));
  context = make<Context>(std::move(native), std::move(devices)).handOut();
}

uint32_t query(Context &context, info::NumDevices) { return context.devices().size(); }
std::vector<ur_device_handle_t> query(Context &context, info::Devices) {
  return handlesOf(context.devices());
}
bool query(Context &context, info::UsmMemcpy2dSupport) { return context.usmDriver().isAvailable(); }

// urEnqueueUSMFill2D works, but if SYCL is told so it passes widths in elements instead of bytes.
bool query(Context &, info::UsmFill2dSupport) { return false; }

} // namespace urchin::opencl
