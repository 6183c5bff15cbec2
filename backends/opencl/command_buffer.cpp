#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {

// The driver's command buffers cannot be updated in every way that replayed ones can.
CommandBuffer::CommandBuffer(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor)
    : ReplayedCommandBuffer(context.handle(), device.handle(), descriptor, Kernel::snapshot),
      context_(context), device_(device), extensions_(context.platform().extensions()) {
  if (descriptor.isUpdatable || !context.usmDriver().isIntel() || !device.hasNativeCommandBuffers())
    return;
  recordingQueue_ = Native(cl().clCreateCommandQueue.create(context.native(), device.native(), 0));
  const cl_properties properties[] = {khr::commandBufferFlags, khr::simultaneousUse, 0};
  cl_int status = CL_SUCCESS;
  native_ = extensions_.clCreateCommandBufferKHR.status(1, recordingQueue_.address(), properties, &status);
}

void CommandBuffer::dropNative() {
  if (native_ && !isExiting())
    extensions_.clReleaseCommandBufferKHR.function(native_);
  native_ = nullptr;
}

khr::CommandBuffer CommandBuffer::native() const {
  if (!native_)
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE,
         "the adapter replays this command buffer itself: the driver lacks version 0.9.7 of "
         "cl_khr_command_buffer, "
         "or the command buffer is updatable or has a command that the driver cannot record");
  return native_;
}

// The recording queue is in order, and the order of appending satisfies every sync point.
template <typename Record, typename Mirror>
void CommandBuffer::appendTwice(const Record &record, const Mirror &mirror) {
  const std::lock_guard lock(nativeMutex_);
  record();
  if (native_)
    mirror([this](const auto &call, auto... arguments) {
      if (call.status(native_, nullptr, nullptr, arguments..., 0, nullptr, nullptr, nullptr) == CL_SUCCESS)
        ++mirrored_;
    });
}

void CommandBuffer::appendNative(ur_exp_command_buffer_native_command_function_t function, void *data,
                                 const CommandSync &sync) {
  const std::lock_guard lock(nativeMutex_);
  native();
  append([](auto...) { return UR_RESULT_ERROR_INVALID_OPERATION; }, sync);
  hasNativeCommands_ = true;
  ++mirrored_;
  function(data);
}

void CommandBuffer::close() {
  const std::lock_guard lock(nativeMutex_);
  const bool isWhole = mirrored_ == commandCount();
  if (hasNativeCommands_ && !isWhole)
    fail(UR_RESULT_ERROR_UNSUPPORTED_FEATURE, "beside native commands, a command buffer can hold only "
                                              "launches and the copies and fills of buffers");
  finalize();
  if (native_ && isWhole && mirrored_ != 0)
    extensions_.clFinalizeCommandBufferKHR(native_);
  else
    dropNative();
  isClosed_ = true;
}

void CommandBuffer::enqueue(Queue &queue, const Sync &sync) {
  constexpr ur_command_t type = UR_COMMAND_ENQUEUE_COMMAND_BUFFER_EXP;
  const std::lock_guard lock(nativeMutex_);
  if (!native_ || !isClosed_ || &queue.context() != context_.get() || &queue.device() != device_.get()) {
    const Replay replayed = replay(queue.handle(), sync.eventWaitList);
    const auto nativeOf = [](const self::EventRef &event) {
      return Native<cl_event>::share(as<Event>(event.get()).native());
    };
    if (sync.event) {
      Ref<Event> event = make<Event>(queue, type);
      event->attach(nativeOf(replayed.end), as<Event>(replayed.end.get()).covered());
      event->timeBy(nativeOf(replayed.begin));
      *sync.event = std::move(event).handOut();
    }
    return;
  }

  // Replays must not overlap, and OpenCL takes no wait list of two parts.
  Steps steps(queue, type, sync);
  const Link link = steps.next();
  std::vector<cl_event> waitList(link.waitList, link.waitList + link.count);
  if (previous_ && !hasEnded(previous_.get())) {
    cl().clFlush(cl().clGetEventInfo.get<cl_command_queue>(previous_.get(), CL_EVENT_COMMAND_QUEUE));
    waitList.push_back(previous_.get());
  }
  {
    const auto turn = link.takeTurn();
    extensions_.clEnqueueCommandBufferKHR(1, &link.queue, native_, waitList.size(),
                                          waitList.empty() ? nullptr : waitList.data(), link.event);
  }
  previous_ = steps.latest();
  steps.finish();
}

void commandBufferCreateExp(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor,
                            ur_exp_command_buffer_handle_t &commands) {
  context.requireMember(device);
  commands = make<CommandBuffer>(context, device, descriptor).handOut();
}

void commandBufferAppendKernelLaunchExp(CommandBuffer &commands, Kernel &kernel,
                                        std::span<const size_t> offset, std::span<const size_t> global,
                                        std::span<const size_t> local,
                                        std::span<const ur_kernel_handle_t> alternatives,
                                        const CommandSync &sync) {
  const Geometry geometry = kernel.geometry(commands.device(), offset, global, local);
  commands.appendTwice(
      [&] { commands.appendLaunch(kernel.handle(), offset, global, local, alternatives, sync); },
      [&](const auto &mirror) {
        if (!geometry.range.empty())
          mirror(commands.extensions().clCommandNDRangeKernelKHR, kernel.native(), global.size(),
                 geometry.offset(), global.data(), geometry.local());
      });
}

void commandBufferAppendMemBufferCopyExp(CommandBuffer &commands, Mem &source, Mem &target,
                                         size_t sourceOffset, size_t targetOffset, size_t size,
                                         const CommandSync &sync) {
  commands.appendTwice(
      [&] {
        shared::commandBufferAppendMemBufferCopyExp(commands, source, target, sourceOffset, targetOffset,
                                                    size, sync);
      },
      [&](const auto &mirror) {
        mirror(commands.extensions().clCommandCopyBufferKHR, source.native(), target.native(), sourceOffset,
               targetOffset, size);
      });
}

void commandBufferAppendMemBufferFillExp(CommandBuffer &commands, Mem &buffer, const void *pattern,
                                         size_t patternSize, size_t offset, size_t size,
                                         const CommandSync &sync) {
  commands.appendTwice(
      [&] {
        shared::commandBufferAppendMemBufferFillExp(commands, buffer, pattern, patternSize, offset, size,
                                                    sync);
      },
      [&](const auto &mirror) {
        mirror(commands.extensions().clCommandFillBufferKHR, buffer.native(), pattern, patternSize, offset,
               size);
      });
}

void commandBufferAppendNativeCommandExp(CommandBuffer &commands,
                                         ur_exp_command_buffer_native_command_function_t function, void *data,
                                         CommandBuffer *,
                                         std::span<const ur_exp_command_buffer_sync_point_t> waitList,
                                         ur_exp_command_buffer_sync_point_t *syncPoint) {
  commands.appendNative(function, data, {waitList, {}, syncPoint});
}

void commandBufferGetNativeHandleExp(CommandBuffer &commands, ur_native_handle_t &native) {
  native = reinterpret_cast<ur_native_handle_t>(commands.native());
}

void commandBufferFinalizeExp(CommandBuffer &commands) { commands.close(); }
void enqueueCommandBufferExp(Queue &queue, CommandBuffer &commands, const Sync &sync) {
  commands.enqueue(queue, sync);
}

} // namespace urchin::opencl
