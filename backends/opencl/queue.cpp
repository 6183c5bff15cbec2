#include "generated/adapters/opencl/api.hpp"

#include <chrono>
#include <thread>

namespace urchin::opencl {
namespace {

constexpr ur_queue_flags_t onDevice = UR_QUEUE_FLAG_ON_DEVICE | UR_QUEUE_FLAG_ON_DEVICE_DEFAULT;

Native<cl_command_queue> createNativeQueue(Context &context, Device &device, ur_queue_flags_t flags) {
  cl_command_queue_properties wanted = flags & Queue::nativeFlags;
  if (flags & onDevice) {
    if (query(device, info::QueueOnDeviceProperties{}) == 0)
      fail(UR_RESULT_ERROR_INVALID_QUEUE_PROPERTIES, "the device has no queues for kernels to submit to");
    wanted |= CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
  } else if (!(query(device, info::QueueOnHostProperties{}) & UR_QUEUE_FLAG_OUT_OF_ORDER_EXEC_MODE_ENABLE)) {
    wanted &= ~cl_command_queue_properties{CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE};
  }
  if (!device.isAtLeast(2, 0))
    return Native(cl().clCreateCommandQueue.create(context.native(), device.native(), wanted));

  cl_queue_properties list[5] = {CL_QUEUE_PROPERTIES, wanted};
  if ((flags & (UR_QUEUE_FLAG_PRIORITY_LOW | UR_QUEUE_FLAG_PRIORITY_HIGH)) && !(flags & onDevice) &&
      device.has("cl_khr_priority_hints")) {
    list[2] = CL_QUEUE_PRIORITY_KHR;
    list[3] = flags & UR_QUEUE_FLAG_PRIORITY_HIGH ? CL_QUEUE_PRIORITY_HIGH_KHR : CL_QUEUE_PRIORITY_LOW_KHR;
  }
  return Native(cl().clCreateCommandQueueWithProperties.create(context.native(), device.native(), list));
}

} // namespace

Queue::Queue(Context &context, Ref<Device> device, Native<cl_command_queue> native, ur_queue_flags_t flags)
    : context_(context), device_(std::move(device)), native_(std::move(native)), flags_(flags) {
  if (device_->platform().isIntelCpuDriver())
    recentEvents_.emplace();
  context.add(*this);
}

// What the application has submitted behind the adapter's back is its own affair from now on.
Queue::~Queue() {
  exposed_ = false;
  context_->remove(*this);
}

Ref<Queue> Queue::import(Context &context, Native<cl_command_queue> native) {
  const auto &getInfo = cl().clGetCommandQueueInfo;
  Ref<Device> device =
      Device::of(Native<cl_device_id>::share(getInfo.get<cl_device_id>(native.get(), CL_QUEUE_DEVICE)));
  const ur_queue_flags_t flags =
      getInfo.get<cl_command_queue_properties>(native.get(), CL_QUEUE_PROPERTIES) & nativeFlags;
  Ref<Queue> queue = make<Queue>(context, std::move(device), std::move(native), flags);
  queue->expose();
  return queue;
}

void Queue::reached(uint64_t commands) {
  uint64_t known = ended_.load(std::memory_order_relaxed);
  while (known < commands && !ended_.compare_exchange_weak(known, commands)) {
  }
}

void Queue::flush() {
  const uint64_t commands = submitted();
  if ((!exposed_ && (flushed_ == commands || ended_ == commands)) || (flags_ & onDevice) || !driverIsAlive())
    return;
  cl().clFlush(native());
  flushed_ = commands;
}

void Queue::finish() {
  const uint64_t commands = submitted();
  if (driverIsAlive())
    cl().clFinish(native());
  reached(commands);
}

Native<cl_event> Queue::unfinishedWork() {
  const uint64_t commands = submitted();
  if ((!exposed_ && ended_ >= commands) || (flags_ & onDevice) || !driverIsAlive())
    return {};
  const std::lock_guard lock(mutex_);
  if (exposed_ || marked_ < commands) {
    Native<cl_event> marker;
    cl().clEnqueueMarkerWithWaitList.enqueue(link(marker.out()));
    cl().clFlush(native());
    marker_ = std::move(marker);
    marked_ = commands;
  }
  if (!hasEnded(marker_.get()))
    return marker_;
  reached(marked_);
  return {};
}

cl_command_queue Queue::stopwatch() {
  const std::lock_guard lock(mutex_);
  if (!stopwatch_)
    stopwatch_ = createNativeQueue(*context_, *device_, flags_ | UR_QUEUE_FLAG_PROFILING_ENABLE);
  return stopwatch_.get();
}

void Queue::stamp(const Link &link) {
  if (!device_->isNvidia())
    return cl().clEnqueueMarkerWithWaitList.enqueue(link);
  const cl_uint zero = 0;
  const std::lock_guard lock(mutex_);
  if (!scratch_)
    scratch_ =
        Native(cl().clCreateBuffer.create(context_->native(), CL_MEM_READ_WRITE, sizeof zero, nullptr));
  cl().clEnqueueFillBuffer.enqueue(link, scratch_.get(), &zero, sizeof zero, 0, sizeof zero);
}

void queueCreate(Context &context, Device &device, const ur_queue_properties_t *properties,
                 ur_queue_handle_t &queue) {
  context.requireMember(device);
  const ur_queue_flags_t flags = properties ? properties->flags : 0;
  queue = make<Queue>(context, device, createNativeQueue(context, device, flags), flags).handOut();
}

// Events keep their queue, so the driver's own flush on release may come much later.
void queueRelease(Queue &queue) {
  const auto released = Ref<Queue>::adopt(&queue);
  queue.flush();
}

void queueGetNativeHandle(Queue &queue, ur_queue_native_desc_t *, ur_native_handle_t &native) {
  queue.expose();
  native = reinterpret_cast<ur_native_handle_t>(queue.native());
}

void queueCreateWithNativeHandle(ur_native_handle_t handle, Context &context, Device *,
                                 const ur_queue_native_properties_t *properties, ur_queue_handle_t &queue) {
  queue = Queue::import(context, Native<cl_command_queue>::import(handle, properties)).handOut();
}

void queueFinish(Queue &queue) { queue.finish(); }
void queueFlush(Queue &queue) { queue.flush(); }

ur_context_handle_t query(Queue &queue, info::Context) { return queue.context().handle(); }
ur_device_handle_t query(Queue &queue, info::Device) { return queue.device().handle(); }
ur_queue_flags_t query(Queue &queue, info::Flags) { return queue.flags(); }

ur_queue_handle_t query(Queue &queue, info::DeviceDefault) {
  if (queue.flags() & UR_QUEUE_FLAG_ON_DEVICE_DEFAULT)
    return queue.handle();
  const auto native =
      cl().clGetCommandQueueInfo.tryGet<cl_command_queue>(queue.native(), CL_QUEUE_DEVICE_DEFAULT);
  const Queue *found = queue.context().findQueue(native.value_or(nullptr));
  return found ? found->handle() : nullptr;
}

uint32_t query(Queue &queue, info::Size) {
  if (!(queue.flags() & onDevice))
    fail(UR_RESULT_ERROR_INVALID_QUEUE, "only a queue on the device has a size");
  return cl().clGetCommandQueueInfo.get<cl_uint>(queue.native(), CL_QUEUE_SIZE);
}

// Even an idle queue takes a moment to complete a marker.
std::optional<bool> query(Queue &queue, info::Empty) {
  const Native<cl_event> marker = queue.unfinishedWork();
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::microseconds(200);
  while (marker && !hasEnded(marker.get())) {
    if (std::chrono::steady_clock::now() > deadline)
      return false;
    std::this_thread::yield();
  }
  return true;
}

} // namespace urchin::opencl
