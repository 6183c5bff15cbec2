#include "backends/common/enumerate.hpp"
#include "generated/adapters/cuda/api.hpp"
#include "generated/common/options.hpp"

namespace urchin::cuda {

Device::Device(int ordinal) {
  driver().cuDeviceGet(&native_, ordinal);
  const auto size = [this](CUdevice_attribute which) { return static_cast<size_t>(attribute(which)); };
  capability_ = 10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
                attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR);
  limits_.workGroup.maxSize = {size(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X),
                               size(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y),
                               size(CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z)};
  limits_.workGroup.maxLinearSize = size(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
  limits_.grid = {size(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X), size(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y),
                  size(CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z)};
  driver().cuDeviceTotalMem(&limits_.memory, native_);
  limits_.localMemory = size(CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN);
  limits_.pitch = size(CU_DEVICE_ATTRIBUTE_MAX_PITCH);
  limits_.residentThreads = size(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT) *
                            size(CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR);
  int version = 0;
  driver().cuDriverGetVersion(&version);
  limits_.argumentBytes = version >= 12010 && capability_ >= 70 ? 32764 : 4096;
  managed_ = option::cudaSharedUsm.choice({"managed", "host"}) == "managed" &&
             attribute(CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY);
  migrates_ = managed_ && attribute(CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS);
}

int Device::attribute(CUdevice_attribute attribute) const {
  int value = 0;
  driver().cuDeviceGetAttribute(&value, attribute, native_);
  return value;
}

std::string Device::pciAddress() const {
  char address[32] = {};
  driver().cuDeviceGetPCIBusId(address, sizeof address, native_);
  return address;
}

// The context is never released: applications make and drop contexts freely, and each start is slow.
CUcontext Device::start() {
  const std::lock_guard lock(mutex_);
  if (!isStarted()) {
    if (!retained_)
      driver().cuDevicePrimaryCtxRetain(&retained_, native_);
    const Current current(retained_);
    sideStream_ = createStream();
    context_.store(retained_, std::memory_order_release);
  }
  return retained_;
}

void Device::copyNow(void *to, const void *from, size_t size) {
  const Copy copy = Copy::linear(to, from, size);
  if (Staging::suits(copy, *this) && staging.tryCopy(copy, *this))
    return;
  driver().cuMemcpyAsync(deviceAddress(to), deviceAddress(from), size, sideStream());
  driver().cuStreamSynchronize(sideStream());
}

CUfunction Device::fillKernel() {
  static constexpr char ptx[] =
#include "fill.ptx.inc"
      ;
  if (const CUfunction loaded = fillKernel_.load(std::memory_order_acquire))
    return loaded;
  const std::lock_guard lock(mutex_);
  if (!fillKernel_) {
    CUmodule module = nullptr;
    CUfunction function = nullptr;
    driver().cuModuleLoadDataEx(&module, ptx, 0, nullptr, nullptr);
    const CUresult code = driver().cuModuleGetFunction.attempt(&function, module, "urchin_fill");
    if (code != CUDA_SUCCESS)
      driver().cuModuleUnload.attempt(module);
    driver().cuModuleGetFunction.check(code);
    fillKernel_ = function;
  }
  return fillKernel_;
}

void deviceGet(Platform &platform, ur_device_type_t type, std::span<ur_device_handle_t> devices,
               uint32_t *count) {
  std::vector<ur_device_handle_t> all;
  if (selects(type, UR_DEVICE_TYPE_GPU))
    all = handlesOf(platform.devices());
  listHandles(all, devices, count);
}

void deviceRetain(Device &) {}
void deviceRelease(Device &) {}

void deviceSelectBinary(Device &, std::span<const ur_device_binary_t> binaries, uint32_t &selected) {
  selected = selectBinary(
      binaries, {presentsSpirv() ? UR_DEVICE_BINARY_TARGET_SPIRV64 : UR_DEVICE_BINARY_TARGET_NVPTX64});
}

void deviceGetNativeHandle(Device &device, ur_native_handle_t &native) {
  requireNativeHandles();
  native = static_cast<ur_native_handle_t>(device.native());
}

void deviceCreateWithNativeHandle(ur_native_handle_t native, Adapter &, const ur_device_native_properties_t *,
                                  ur_device_handle_t &result) {
  requireNativeHandles();
  for (const Device *device : thePlatform().devices())
    if (static_cast<ur_native_handle_t>(device->native()) == native) {
      result = device->handle();
      return;
    }
  fail(UR_RESULT_ERROR_INVALID_VALUE, "the platform has no CUdevice ", native);
}

void deviceGetGlobalTimestamps(Device &device, uint64_t *deviceTime, uint64_t *hostTime) {
  if (deviceTime) {
    const Current current(device);
    *deviceTime = device.clock.read();
  }
  if (hostTime)
    *hostTime = hostNanoseconds();
}

void usmP2PEnablePeerAccessExp(Device &device, Device &peer) {
  const Current current(device);
  driver().cuCtxEnablePeerAccess(peer.context(), 0);
}

void usmP2PDisablePeerAccessExp(Device &device, Device &peer) {
  const Current current(device);
  driver().cuCtxDisablePeerAccess(peer.context());
}

static int peerAttribute(Device &device, Device &peer, CUdevice_P2PAttribute attribute) {
  int value = 0;
  if (&device != &peer)
    driver().cuDeviceGetP2PAttribute(&value, attribute, device.native(), peer.native());
  return value;
}

int query(Device &device, Device &peer, info::PeerAccessSupport) {
  return peerAttribute(device, peer, CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED);
}

int query(Device &device, Device &peer, info::PeerAtomicsSupport) {
  return peerAttribute(device, peer, CU_DEVICE_P2P_ATTRIBUTE_NATIVE_ATOMIC_SUPPORTED);
}

} // namespace urchin::cuda
