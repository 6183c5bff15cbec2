/* A test double, preloaded before the loader. It injects the fault that FAULT names, for the suite to find.
 */
#define _GNU_SOURCE
#include <ur_api.h>

#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

static bool injects(const char *fault) {
  const char *chosen = getenv("FAULT");
  return chosen && strcmp(chosen, fault) == 0;
}

ur_result_t urPlatformGetApiVersion(ur_platform_handle_t platform, ur_api_version_t *version) {
  if (injects("crash"))
    raise(SIGKILL);
  while (injects("hang"))
    pause();
  if (injects("unsupported"))
    return UR_RESULT_ERROR_UNSUPPORTED_FEATURE;
  return REAL(urPlatformGetApiVersion)(platform, version);
}

ur_result_t urLoaderTearDown(void) {
  if (injects("bad-exit"))
    _exit(9);
  return REAL(urLoaderTearDown)();
}

ur_result_t urDeviceGetInfo(ur_device_handle_t device, ur_device_info_t query, size_t room, void *value,
                            size_t *size) {
  if (injects("required-query-missing") && query == UR_DEVICE_INFO_VENDOR_ID)
    return UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION;
  const bool ignoresRoom = injects("room-ignored") && query == UR_DEVICE_INFO_VENDOR_ID && room != 0;
  const ur_result_t result = REAL(urDeviceGetInfo)(device, query, ignoresRoom ? 4 : room, value, size);
  if (result != UR_RESULT_SUCCESS || !value)
    return result;
  if (injects("unterminated") && query == UR_DEVICE_INFO_VENDOR)
    ((char *)value)[room - 1] = '!';
  if (injects("wrong-unit") && query == UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY)
    *(uint32_t *)value = 3000000;
  if (injects("wrong-handle") && query == UR_DEVICE_INFO_PLATFORM)
    *(void **)value = device;
  if (injects("unknown-enumerator") && query == UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE)
    *(uint32_t *)value = 77;
  return result;
}

ur_result_t urEnqueueUSMFill(ur_queue_handle_t queue, void *memory, size_t patternSize, const void *pattern,
                             size_t size, uint32_t count, const ur_event_handle_t *waits,
                             ur_event_handle_t *event) {
  if (injects("short-odd-fill") && patternSize == 3 && size > patternSize)
    size -= patternSize;
  return REAL(urEnqueueUSMFill)(queue, memory, patternSize, pattern, size, count, waits, event);
}

ur_result_t urEnqueueUSMMemcpy(ur_queue_handle_t queue, bool blocking, void *to, const void *from,
                               size_t size, uint32_t count, const ur_event_handle_t *waits,
                               ur_event_handle_t *event) {
  const bool drops = injects("wait-list-dropped");
  return REAL(urEnqueueUSMMemcpy)(queue, blocking, to, from, size, drops ? 0 : count, drops ? NULL : waits,
                                  event);
}
