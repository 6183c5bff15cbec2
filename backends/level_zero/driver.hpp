// The Level Zero loader's functions, their failures, and ownership of what they create.
#pragma once

#include "backends/common/dynamic_library.hpp"
#include "backends/common/error.hpp"
#include "backends/level_zero/newer_api.hpp"

#include <memory>
#include <vector>

namespace urchin::level_zero {

struct Api : DynamicLibrary {
  Api() : DynamicLibrary({"libze_loader.so.1"}) {}

  URCHIN_REQUIRED(zeInit);
  URCHIN_REQUIRED(zeDriverGet);
  URCHIN_REQUIRED(zeDriverGetApiVersion);
  URCHIN_REQUIRED(zeDriverGetProperties);
  URCHIN_REQUIRED(zeDriverGetExtensionProperties);
  URCHIN_REQUIRED(zeDeviceGet);
  URCHIN_REQUIRED(zeDeviceGetSubDevices);
  URCHIN_REQUIRED(zeDeviceGetProperties);
  URCHIN_REQUIRED(zeDeviceGetComputeProperties);
  URCHIN_REQUIRED(zeDeviceGetModuleProperties);
  URCHIN_REQUIRED(zeDeviceGetCommandQueueGroupProperties);
  URCHIN_REQUIRED(zeDeviceGetMemoryProperties);
  URCHIN_REQUIRED(zeDeviceGetMemoryAccessProperties);
  URCHIN_REQUIRED(zeDeviceGetCacheProperties);
  URCHIN_REQUIRED(zeDeviceGetImageProperties);
  URCHIN_REQUIRED(zeDeviceGetP2PProperties);
  URCHIN_REQUIRED(zeDeviceCanAccessPeer);
  URCHIN_REQUIRED(zeDeviceGetStatus);
  URCHIN_REQUIRED(zeDeviceGetGlobalTimestamps);
  URCHIN_REQUIRED(zeContextCreate);
  URCHIN_REQUIRED(zeContextDestroy);
  URCHIN_REQUIRED(zeContextMakeMemoryResident);
  URCHIN_REQUIRED(zeCommandQueueCreate);
  URCHIN_REQUIRED(zeCommandQueueDestroy);
  URCHIN_REQUIRED(zeCommandQueueExecuteCommandLists);
  URCHIN_REQUIRED(zeFenceCreate);
  URCHIN_REQUIRED(zeFenceDestroy);
  URCHIN_REQUIRED(zeFenceHostSynchronize);
  URCHIN_REQUIRED(zeFenceReset);
  URCHIN_REQUIRED(zeCommandListCreate);
  URCHIN_REQUIRED(zeCommandListCreateImmediate);
  URCHIN_REQUIRED(zeCommandListClose);
  URCHIN_REQUIRED(zeCommandListDestroy);
  URCHIN_REQUIRED(zeCommandListAppendBarrier);
  URCHIN_REQUIRED(zeCommandListAppendMemoryCopy);
  URCHIN_REQUIRED(zeCommandListAppendMemoryCopyRegion);
  URCHIN_REQUIRED(zeCommandListAppendMemoryFill);
  URCHIN_REQUIRED(zeCommandListAppendMemoryPrefetch);
  URCHIN_REQUIRED(zeCommandListAppendMemAdvise);
  URCHIN_REQUIRED(zeCommandListAppendImageCopyRegion);
  URCHIN_REQUIRED(zeCommandListAppendImageCopyToMemory);
  URCHIN_REQUIRED(zeCommandListAppendImageCopyFromMemory);
  URCHIN_REQUIRED(zeCommandListAppendLaunchKernel);
  URCHIN_REQUIRED(zeCommandListAppendLaunchCooperativeKernel);
  URCHIN_REQUIRED(zeEventPoolCreate);
  URCHIN_REQUIRED(zeEventPoolDestroy);
  URCHIN_REQUIRED(zeEventCreate);
  URCHIN_REQUIRED(zeEventDestroy);
  URCHIN_REQUIRED(zeEventHostSynchronize);
  URCHIN_REQUIRED(zeEventHostReset);
  URCHIN_REQUIRED(zeEventQueryStatus);
  URCHIN_REQUIRED(zeEventQueryKernelTimestamp);
  URCHIN_REQUIRED(zeMemAllocHost);
  URCHIN_REQUIRED(zeMemAllocDevice);
  URCHIN_REQUIRED(zeMemAllocShared);
  URCHIN_REQUIRED(zeMemFree);
  URCHIN_REQUIRED(zeMemGetAllocProperties);
  URCHIN_REQUIRED(zeMemGetAddressRange);
  URCHIN_REQUIRED(zeVirtualMemQueryPageSize);
  URCHIN_REQUIRED(zeVirtualMemReserve);
  URCHIN_REQUIRED(zeVirtualMemFree);
  URCHIN_REQUIRED(zeVirtualMemMap);
  URCHIN_REQUIRED(zeVirtualMemUnmap);
  URCHIN_REQUIRED(zeVirtualMemSetAccessAttribute);
  URCHIN_REQUIRED(zeVirtualMemGetAccessAttribute);
  URCHIN_REQUIRED(zePhysicalMemCreate);
  URCHIN_REQUIRED(zePhysicalMemDestroy);
  URCHIN_REQUIRED(zeImageCreate);
  URCHIN_REQUIRED(zeImageDestroy);
  URCHIN_REQUIRED(zeSamplerCreate);
  URCHIN_REQUIRED(zeSamplerDestroy);
  URCHIN_REQUIRED(zeModuleCreate);
  URCHIN_REQUIRED(zeModuleDestroy);
  URCHIN_REQUIRED(zeModuleDynamicLink);
  URCHIN_REQUIRED(zeModuleGetProperties);
  URCHIN_REQUIRED(zeModuleGetNativeBinary);
  URCHIN_REQUIRED(zeModuleGetKernelNames);
  URCHIN_REQUIRED(zeModuleGetGlobalPointer);
  URCHIN_REQUIRED(zeModuleGetFunctionPointer);
  URCHIN_REQUIRED(zeModuleBuildLogGetString);
  URCHIN_REQUIRED(zeModuleBuildLogDestroy);
  URCHIN_REQUIRED(zeKernelCreate);
  URCHIN_REQUIRED(zeKernelDestroy);
  URCHIN_REQUIRED(zeKernelGetName);
  URCHIN_REQUIRED(zeKernelGetProperties);
  URCHIN_REQUIRED(zeKernelGetSourceAttributes);
  URCHIN_REQUIRED(zeKernelSetArgumentValue);
  URCHIN_REQUIRED(zeKernelSetGroupSize);
  URCHIN_REQUIRED(zeKernelSetIndirectAccess);
  URCHIN_REQUIRED(zeKernelSetCacheConfig);
  URCHIN_REQUIRED(zeKernelSuggestMaxCooperativeGroupCount);

  // Each of these also needs its extension in the driver.
  URCHIN_OPTIONAL(zeKernelSetGlobalOffsetExp);
  URCHIN_OPTIONAL(zeDevicePciGetPropertiesExt);
  URCHIN_OPTIONAL(zeCommandListAppendImageCopyToMemoryExt);
  URCHIN_OPTIONAL(zeCommandListAppendImageCopyFromMemoryExt);

  newer::SynchronizeList zeCommandListHostSynchronize =
      find<newer::SynchronizeList>("zeCommandListHostSynchronize");
};

// Set by discovery, so before any platform exists.
extern const Api *loadedApi;

inline const Api &ze() { return *loadedApi; }

std::string describe(ze_result_t result);

[[noreturn, gnu::cold]] void failCall(const char *function, ze_result_t result);

inline void check(const char *function, ze_result_t result) {
  if (result != ZE_RESULT_SUCCESS) [[unlikely]]
    failCall(function, result);
}

#define ZE_CALL(function, ...)                                                                               \
  ::urchin::level_zero::check(#function, ::urchin::level_zero::ze().function(__VA_ARGS__))

// Asks `get` for a count, and then for that many items. Records start as `blank`, which has their stype.
template <typename Item, typename Count = uint32_t, typename Get>
std::vector<Item> listOf(const Get &get, const Item &blank = {}) {
  Count count = 0;
  get(&count, static_cast<Item *>(nullptr));
  std::vector<Item> items(count, blank);
  if (count != 0)
    get(&count, items.data());
  items.resize(count);
  return items;
}

// The same for a text whose size counts its terminator.
template <typename Count, typename Get>
std::string textOf(const Get &get) {
  std::vector<char> text = listOf<char, Count>(get);
  text.push_back('\0');
  return text.data();
}

// A driver's object, which is destroyed with the last copy.
template <typename Handle>
using Owned = std::shared_ptr<std::remove_pointer_t<Handle>>;

// `parent` is kept until after the object is destroyed.
template <typename Handle>
Owned<Handle> own(Handle handle, ze_result_t (*destroy)(Handle), std::shared_ptr<void> parent = {}) {
  return {handle, [destroy, parent = std::move(parent)](Handle owned) {
            if (owned && destroy)
              destroy(owned);
          }};
}

template <typename Properties>
bool transfersOwnership(const Properties *properties) {
  return properties && properties->isNativeHandleOwned;
}

template <typename Handle>
Handle fromNative(ur_native_handle_t native) {
  if (native == 0)
    fail(UR_RESULT_ERROR_INVALID_NULL_HANDLE, "the native handle is null");
  return reinterpret_cast<Handle>(native);
}

inline ur_native_handle_t toNative(const void *handle) {
  return reinterpret_cast<ur_native_handle_t>(handle);
}

// An application's object, which is destroyed here only if `properties` say so.
template <typename Handle, typename Properties>
Owned<Handle> imported(ur_native_handle_t native, ze_result_t (*destroy)(Handle),
                       const Properties *properties, std::shared_ptr<void> parent = {}) {
  return own(fromNative<Handle>(native), transfersOwnership(properties) ? destroy : nullptr,
             std::move(parent));
}

} // namespace urchin::level_zero
