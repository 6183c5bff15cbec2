#include "backends/common/enumerate.hpp"
#include "generated/adapters/level_zero/api.hpp"

namespace urchin::level_zero {
namespace {

// An immediate list is slow to make, and some programs make a queue for each task.
constexpr size_t maxSpareStreams = 8;

class TailsFence final : public Fence {
public:
  explicit TailsFence(std::vector<SignalRef> tails) : tails_(std::move(tails)) {}

  bool passed() noexcept override {
    return std::all_of(tails_.begin(), tails_.end(), [](const SignalRef &tail) { return tail->hasEnded(); });
  }

  void wait() noexcept override {
    for (const SignalRef &tail : tails_)
      tail->await();
  }

private:
  std::vector<SignalRef> tails_;
};

bool isSpare(const std::shared_ptr<Stream> &stream) { return stream.use_count() == 1 && stream->isIdle(); }

std::vector<Device *> devicesOfOnePlatform(std::span<const ur_device_handle_t> handles) {
  std::vector<Device *> devices = devicesOf(handles);
  for (const Device *device : devices)
    if (&device->platform() != &devices.front()->platform())
      fail(UR_RESULT_ERROR_INVALID_DEVICE, "the devices belong to different platforms");
  return devices;
}

} // namespace

Context::Context(std::vector<Device *> devices, Owned<ze_context_handle_t> native)
    : devices_(std::move(devices)), native_(std::move(native)), signals_(native_.get(), devices_),
      mappings_(native_.get()), usm_(*this, handle(), handlesOf(devices_)) {
  for (const Device *device : devices_)
    for (const Device *peer : devices_)
      allPeers_ = allPeers_ && device->reaches(*peer);
}

Context::~Context() {
  // A deleter may make and release objects that hold the context.
  retain();
  deleters_.run();
  drain();
  streams_.clear();
}

std::shared_ptr<Stream> Context::openStream(const Stream::Options &options) {
  {
    const std::lock_guard lock(mutex_);
    for (const auto &stream : streams_)
      if (stream->options() == options && !stream->isExposed() && isSpare(stream))
        return stream;
  }
  auto stream = std::make_shared<Stream>(native(), signals_, options);
  addStream(stream);
  return stream;
}

void Context::addStream(const std::shared_ptr<Stream> &stream) {
  const std::lock_guard lock(mutex_);
  streams_.push_back(stream);
}

std::vector<SignalRef> Context::tails() {
  // A stream's lock may be held for a whole append, which should not keep other threads from ours.
  std::unique_lock lock(mutex_);
  const auto streams = streams_;
  lock.unlock();
  std::vector<SignalRef> tails;
  for (const auto &stream : streams)
    if (SignalRef tail = stream->tail())
      tails.push_back(std::move(tail));
  return tails;
}

std::unique_ptr<Fence> Context::workInFlight() {
  std::vector<SignalRef> signals = tails();
  return signals.empty() ? nullptr : std::make_unique<TailsFence>(std::move(signals));
}

void Context::retire(std::shared_ptr<void> object) noexcept {
  if (!object)
    return;
  try {
    std::unique_ptr<Fence> fence = workInFlight();
    const std::lock_guard lock(mutex_);
    retired_.push_back({std::move(object), std::move(fence)});
  } catch (...) {
    recordException("releasing an object");
    const std::lock_guard lock(mutex_);
    keptToTheEnd_.push_back(std::move(object));
  }
  collect();
}

void Context::collect() noexcept try {
  const std::lock_guard lock(mutex_);
  for (; !retired_.empty() && (!retired_.front().fence || retired_.front().fence->passed());
       retired_.pop_front())
    noteFreedMemory(); // a module has variables
  size_t spares = 0;
  std::erase_if(streams_, [&](const auto &stream) {
    return isSpare(stream) && (stream->isExposed() || ++spares > maxSpareStreams);
  });
} catch (...) {
  recordException("releasing a command list");
}

void Context::drain() noexcept {
  try {
    if (const std::unique_ptr<Fence> fence = workInFlight())
      fence->wait();
  } catch (...) {
    recordException("waiting for a context's work");
  }
  collect();
}

void Context::noteExport(const void *address, Mem &buffer) {
  const std::lock_guard lock(mutex_);
  exports_[address] = &buffer;
}

void Context::forgetExports(const Mem &buffer) {
  const std::lock_guard lock(mutex_);
  std::erase_if(exports_, [&](const auto &entry) { return entry.second == &buffer; });
}

Mem *Context::findExport(const void *address) {
  const std::lock_guard lock(mutex_);
  const auto found = exports_.find(address);
  return found == exports_.end() ? nullptr : found->second;
}

void contextCreate(std::span<const ur_device_handle_t> handles, const ur_context_properties_t *,
                   ur_context_handle_t &context) {
  const std::vector<Device *> devices = devicesOfOnePlatform(handles);
  const ze_context_desc_t description{ZE_STRUCTURE_TYPE_CONTEXT_DESC};
  ze_context_handle_t native = nullptr;
  ZE_CALL(zeContextCreate, devices.front()->platform().native(), &description, &native);
  context = make<Context>(devices, own(native, ze().zeContextDestroy)).handOut();
}

void contextCreateWithNativeHandle(ur_native_handle_t native, Adapter &,
                                   std::span<const ur_device_handle_t> handles,
                                   const ur_context_native_properties_t *properties,
                                   ur_context_handle_t &handle) {
  std::vector<Device *> devices = devicesOfOnePlatform(handles);
  if (devices.empty() && Platform::all().size() != 1)
    fail(UR_RESULT_ERROR_INVALID_DEVICE, "Level Zero cannot tell a context's driver, so name its devices");
  if (devices.empty())
    devices = Platform::all().front()->devices();
  Ref<Context> context = make<Context>(devices, imported(native, ze().zeContextDestroy, properties));
  context->expose();
  handle = std::move(context).handOut();
}

void contextGetNativeHandle(Context &context, ur_native_handle_t &native) {
  context.expose();
  native = toNative(context.native());
}

uint32_t query(Context &context, info::NumDevices) { return context.devices().size(); }
std::vector<ur_device_handle_t> query(Context &context, info::Devices) {
  return handlesOf(context.devices());
}
bool query(Context &, info::UsmMemcpy2dSupport) { return true; }

// urEnqueueUSMFill2D works, but SYCL 2025.3 would call it with elements for bytes. This makes it use a
// kernel.
bool query(Context &, info::UsmFill2dSupport) { return false; }

} // namespace urchin::level_zero
