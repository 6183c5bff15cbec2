#include "tests/cuda/double/state.hpp"

#include <cstdio>
#include <cstring>
#include <utility>

namespace cuda_double {
namespace {

CUctx_st contexts[deviceCount] = {{0}, {1}};
thread_local CUcontext current = nullptr;

void requireDevice(CUdevice device) {
  require(device >= 0 && device < deviceCount, CUDA_ERROR_INVALID_DEVICE);
}

int attributeOf(CUdevice_attribute attribute) {
  switch (attribute) {
  case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X:
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y: return 1024;
  case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z: return 64;
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X:
  case CU_DEVICE_ATTRIBUTE_MAX_PITCH: return 0x7fffffff;
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y:
  case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z: return 65535;
  case CU_DEVICE_ATTRIBUTE_TOTAL_CONSTANT_MEMORY:
  case CU_DEVICE_ATTRIBUTE_MAX_REGISTERS_PER_BLOCK:
  case CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE: return 65536;
  case CU_DEVICE_ATTRIBUTE_CLOCK_RATE: return 1'500'000;
  case CU_DEVICE_ATTRIBUTE_MEMORY_CLOCK_RATE: return 2'000'000;
  case CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH: return 4096;
  case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT: return 2;
  case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR: return 2048;
  case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR: return 9;
  case CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN: return 227 << 10;
  case CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY:
  case CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS:
  case CU_DEVICE_ATTRIBUTE_COOPERATIVE_LAUNCH:
  case CU_DEVICE_ATTRIBUTE_CLUSTER_LAUNCH:
  case CU_DEVICE_ATTRIBUTE_VIRTUAL_MEMORY_MANAGEMENT_SUPPORTED: return 1;
  default: return 0;
  }
}

} // namespace

State &state() {
  static State *const instance = new State;
  return *instance;
}

std::vector<std::string> State::takeCalls() {
  const std::lock_guard lock(mutex);
  return std::exchange(calls, {});
}

void State::failCall(size_t index, int code, const std::string &name) {
  const std::lock_guard lock(mutex);
  failure = {index, code, name};
}

std::string State::takeFailedCall() {
  const std::lock_guard lock(mutex);
  return std::exchange(failure, {}).hit;
}

std::map<std::string, int> State::liveObjects() {
  const std::lock_guard lock(mutex);
  return live;
}

CUresult call(const char *name, const std::function<void()> &body, Effect effect) {
  const std::lock_guard lock(state().mutex);
  const std::string plain(name, std::strcspn(name, "_"));
  state().calls.push_back(plain);
  auto &failure = state().failure;
  CUresult injected = CUDA_SUCCESS;
  if (failure.code != 0 && failure.name == plain && failure.countdown-- == 0) {
    injected = static_cast<CUresult>(std::exchange(failure.code, 0));
    failure.hit = plain;
  }
  try {
    if (injected == CUDA_SUCCESS || effect == Effect::Destroys)
      body();
  } catch (const Refusal &refusal) {
    return refusal.code;
  }
  return injected;
}

int currentDevice() {
  require(current, CUDA_ERROR_INVALID_CONTEXT);
  return current->device;
}

} // namespace cuda_double

using namespace cuda_double;

extern "C" [[gnu::visibility("default")]] Control *cudaDoubleControl() { return &state(); }

CUresult cuInit(unsigned flags) {
  return call(__func__, [&] { require(flags == 0); });
}
CUresult cuDriverGetVersion(int *version) {
  return call(__func__, [&] { *version = CUDA_VERSION; });
}
CUresult cuDeviceGetCount(int *count) {
  return call(__func__, [&] { *count = deviceCount; });
}

CUresult cuGetErrorName(CUresult code, const char **name) {
  *name = code == CUDA_ERROR_ILLEGAL_ADDRESS ? "CUDA_ERROR_ILLEGAL_ADDRESS" : nullptr;
  return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuGetErrorString(CUresult, const char **text) {
  *text = nullptr;
  return CUDA_ERROR_INVALID_VALUE;
}

CUresult cuDeviceGet(CUdevice *device, int ordinal) {
  return call(__func__, [&] { requireDevice(*device = ordinal); });
}

CUresult cuDeviceGetAttribute(int *value, CUdevice_attribute attribute, CUdevice) {
  return call(__func__, [&] { *value = attributeOf(attribute); });
}

CUresult cuDeviceGetName(char *name, int size, CUdevice device) {
  return call(__func__, [&] { std::snprintf(name, size, "Driver double %d", device); });
}

CUresult cuDeviceGetPCIBusId(char *address, int size, CUdevice device) {
  return call(__func__, [&] { std::snprintf(address, size, "0000:%02x:00.0", device + 1); });
}

CUresult cuDeviceGetUuid_v2(CUuuid *uuid, CUdevice device) {
  return call(__func__, [&] { std::memset(uuid, device + 1, sizeof *uuid); });
}

CUresult cuDeviceTotalMem(size_t *size, CUdevice) {
  return call(__func__, [&] { *size = deviceMemory; });
}

CUresult cuDeviceGetP2PAttribute(int *value, CUdevice_P2PAttribute attribute, CUdevice from, CUdevice to) {
  return call(__func__, [&] {
    require(from != to, CUDA_ERROR_INVALID_DEVICE);
    *value = attribute == CU_DEVICE_P2P_ATTRIBUTE_ACCESS_SUPPORTED;
  });
}

CUresult cuDevicePrimaryCtxRetain(CUcontext *context, CUdevice device) {
  return call(__func__, [&] {
    requireDevice(device);
    *context = &contexts[device];
    ++state().live["context"];
  });
}

CUresult cuCtxGetCurrent(CUcontext *context) {
  return call(__func__, [&] { *context = current; });
}
CUresult cuCtxSetCurrent(CUcontext context) {
  return call(__func__, [&] { current = context; });
}

CUresult cuStreamGetCtx(CUstream stream, CUcontext *context) {
  return call(__func__, [&] { *context = &contexts[deviceOf(stream)]; });
}

CUresult cuCtxEnablePeerAccess(CUcontext peer, unsigned) {
  return call(__func__, [&] {
    require(peer->device != currentDevice(), CUDA_ERROR_INVALID_DEVICE);
    require(state().peers.insert({currentDevice(), peer->device}).second,
            CUDA_ERROR_PEER_ACCESS_ALREADY_ENABLED);
  });
}

CUresult cuCtxDisablePeerAccess(CUcontext peer) {
  return call(
      __func__,
      [&] {
        require(state().peers.erase({currentDevice(), peer->device}), CUDA_ERROR_PEER_ACCESS_NOT_ENABLED);
      },
      Effect::Destroys);
}
