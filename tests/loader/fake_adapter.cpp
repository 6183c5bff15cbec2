// A test double for another implementation's adapter: it has no extension table, and most slots are null.
// Its file name gives its backend. FAKE_ADAPTER_FAULT=<backend>:<fault> spoils the one of that name.
//
// The first platform has a GPU and a CPU, and the second a GPU and an FPGA. The second GPU has two
// partitions, and each of those has two more. A device's name is its index in a selector.
#include "generated/loader/tables.hpp"
#include "generated/tests/loader/api.hpp"

#include <ur_ddi.h>

#include <atomic>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>

namespace {

extern const ur_dditable_t table;

struct Object {
  const ur_dditable_t *slots;
  const char *name;
  ur_device_type_t type;
  // Two, or none.
  Object *children;
  std::atomic<uint32_t> references;
};

constexpr ur_device_type_t gpu = UR_DEVICE_TYPE_GPU;
Object quarters[] = {
    {&table, "2.0.0", gpu}, {&table, "2.0.1", gpu}, {&table, "2.1.0", gpu}, {&table, "2.1.1", gpu}};
Object halves[] = {{&table, "2.0", gpu, &quarters[0]}, {&table, "2.1", gpu, &quarters[2]}};
Object roots[] = {{&table, "0", gpu},
                  {&table, "1", UR_DEVICE_TYPE_CPU},
                  {&table, "2", gpu, halves},
                  {&table, "3", UR_DEVICE_TYPE_FPGA}};
Object platforms[] = {{&table, "First", {}, &roots[0]}, {&table, "Second \"<b>\"\n\xff", {}, &roots[2]}};
Object adapter{&table, "", {}, platforms};

Object &objectOf(void *handle) { return *static_cast<Object *>(handle); }

// What follows libur_adapter_ in the file's name.
std::string_view ownName() {
  Dl_info file{};
  dladdr(&adapter, &file);
  const char *name = std::strrchr(file.dli_fname, '/') + std::strlen("/libur_adapter_");
  return {name, std::strcspn(name, ".")};
}

bool hasFault(std::string_view fault) {
  const char *setting = std::getenv("FAKE_ADAPTER_FAULT");
  const char *colon = setting ? std::strchr(setting, ':') : nullptr;
  return colon && std::string_view(setting, colon) == ownName() && colon + 1 == fault;
}

ur_backend_t ownBackend() {
  for (const auto &[name, value] : urchin::loader::namedBackends)
    if (ownName().starts_with(name))
      return value;
  return UR_BACKEND_UNKNOWN;
}

struct Reply {
  size_t room;
  void *value;
  size_t *size;

  ur_result_t bytes(const void *answer, size_t length) const {
    if (value && room < length)
      return UR_RESULT_ERROR_INVALID_SIZE;
    if (value)
      std::memcpy(value, answer, length);
    if (size)
      *size = length;
    return UR_RESULT_SUCCESS;
  }
  ur_result_t operator()(const char *text) const { return bytes(text, std::strlen(text) + 1); }
  template <typename T>
  ur_result_t operator()(T answer) const {
    return bytes(&answer, sizeof answer); // NOLINT(bugprone-sizeof-expression): handles are answers too
  }
};

template <typename Handle>
ur_result_t listChildren(void *parent, ur_device_type_t type, uint32_t room, Handle *handles,
                         uint32_t *count) {
  uint32_t found = 0;
  for (int index = 0; objectOf(parent).children && index < 2; ++index) {
    Object &child = objectOf(parent).children[index];
    if (type != UR_DEVICE_TYPE_ALL && type != child.type)
      continue;
    if (found < room) {
      handles[found] = reinterpret_cast<Handle>(&child);
      ++child.references;
    }
    ++found;
  }
  if (count)
    *count = found;
  return UR_RESULT_SUCCESS;
}

template <typename Handle>
ur_result_t release(Handle handle) {
  --objectOf(handle).references;
  return UR_RESULT_SUCCESS;
}

ur_result_t adapterGet(uint32_t room, ur_adapter_handle_t *handles, uint32_t *count) {
  *count = hasFault("no-handle") ? 0 : 1;
  if (room != 0 && *count != 0) {
    *handles = reinterpret_cast<ur_adapter_handle_t>(&adapter);
    ++adapter.references;
  }
  return UR_RESULT_SUCCESS;
}

ur_result_t adapterGetInfo(ur_adapter_handle_t, ur_adapter_info_t query, size_t room, void *value,
                           size_t *size) {
  const Reply reply{room, value, size};
  switch (query) {
  case UR_ADAPTER_INFO_BACKEND: return reply(ownBackend());
  case UR_ADAPTER_INFO_REFERENCE_COUNT: return reply(adapter.references.load());
  default: return UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION;
  }
}

ur_result_t platformGet(ur_adapter_handle_t, uint32_t room, ur_platform_handle_t *handles, uint32_t *count) {
  return listChildren(hasFault("no-driver") ? &roots[0] : &adapter, UR_DEVICE_TYPE_ALL, room, handles, count);
}

ur_result_t platformGetInfo(ur_platform_handle_t platform, ur_platform_info_t query, size_t room, void *value,
                            size_t *size) {
  const Reply reply{room, value, size};
  switch (query) {
  case UR_PLATFORM_INFO_NAME: return reply(objectOf(platform).name);
  case UR_PLATFORM_INFO_BACKEND: return reply(ownBackend());
  case UR_PLATFORM_INFO_ADAPTER: return reply(&adapter);
  default: return UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION;
  }
}

ur_result_t deviceGetInfo(ur_device_handle_t device, ur_device_info_t query, size_t room, void *value,
                          size_t *size) {
  const Reply reply{room, value, size};
  switch (query) {
  case UR_DEVICE_INFO_NAME: return reply(objectOf(device).name);
  case UR_DEVICE_INFO_TYPE: return reply(objectOf(device).type);
  case UR_DEVICE_INFO_REFERENCE_COUNT: return reply(objectOf(device).references.load());
  case UR_DEVICE_INFO_VERSION: return reply("1.0");
  case UR_DEVICE_INFO_DRIVER_VERSION: return reply("2.5");
  case UR_DEVICE_INFO_MEMORY_CLOCK_RATE: return reply(uint32_t{1200});
  case UR_DEVICE_INFO_AVAILABLE: return reply(ur_bool_t{1});
  case UR_DEVICE_INFO_QUEUE_PROPERTIES:
    return reply(UR_QUEUE_FLAG_PROFILING_ENABLE | UR_QUEUE_FLAG_ON_DEVICE);
  case UR_DEVICE_INFO_MAX_WORK_ITEM_SIZES: {
    const size_t sizes[] = {64, 32, 16};
    return reply.bytes(sizes, sizeof sizes);
  }
  default: return UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION;
  }
}

constinit const ur_dditable_t table = [] {
  ur_dditable_t slots{};
  slots.Adapter.pfnGet = adapterGet;
  slots.Adapter.pfnRelease = release;
  slots.Adapter.pfnGetInfo = adapterGetInfo;
  slots.Platform.pfnGet = platformGet;
  slots.Platform.pfnGetInfo = platformGetInfo;
  slots.Device.pfnGet = [](ur_platform_handle_t platform, ur_device_type_t type, uint32_t room,
                           ur_device_handle_t *devices,
                           uint32_t *count) { return listChildren(platform, type, room, devices, count); };
  slots.Device.pfnPartition = [](ur_device_handle_t device, const ur_device_partition_properties_t *,
                                 uint32_t room, ur_device_handle_t *parts, uint32_t *count) {
    return listChildren(device, UR_DEVICE_TYPE_ALL, room, parts, count);
  };
  slots.Device.pfnGetInfo = deviceGetInfo;
  slots.Device.pfnRelease = release;
  return slots;
}();

ur_result_t fill(void *destination, const void *source, size_t size) {
  if (hasFault("version"))
    return UR_RESULT_ERROR_UNSUPPORTED_VERSION;
  if (source == &table.Queue && hasFault("long-table"))
    size += sizeof(void *);
  // With this fault the later tables are not where this layout has them, as in a build with fewer slots.
  if (source == &table.Queue && hasFault("short-table"))
    size -= sizeof(void *);
  if (source == &table.Device && hasFault("short-table"))
    source = &table.Platform;
  if (source == &table.Queue && hasFault("unused-slot"))
    size -= sizeof(void *);
  std::memcpy(destination, source, size);
  return UR_RESULT_SUCCESS;
}

} // namespace

#define DEFINE_GETTER(getter, Table, member)                                                                 \
  ur_result_t getter(ur_api_version_t, Table *destination) {                                                 \
    return fill(destination, &table.member, sizeof(Table));                                                  \
  }
URCHIN_TABLES(DEFINE_GETTER)

// The export map of one variant lets this through.
extern "C" UR_DLLEXPORT void urGetFutureProcAddrTable() {}
