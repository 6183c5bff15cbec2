/* Streams six chunks through a device: one queue copies the next chunk while another works on the last.
 * Run it with UR_ADAPTERS_FORCE_LOAD=libur_adapter_native_cpu.so.0, or `urtrace --adapter native_cpu`. */
#include <ur_api.h>
#include <ur_native_cpu.h>

#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) check(call, #call)

enum { chunkCount = 6, chunkLength = 1 << 20, steps = 4 };

static void check(ur_result_t result, const char *call) {
  if (result == UR_RESULT_SUCCESS)
    return;
  fprintf(stderr, "%s failed with result %d\n", call, result);
  exit(1);
}

static uint32_t scrambled(uint32_t value) {
  for (int step = 0; step < steps; ++step)
    value = (value ^ value >> 15) * 2654435761U;
  return value;
}

static void scramble(void *const *args, const ur_native_cpu_state_t *group) {
  uint32_t *data = args[0];
  UR_NATIVE_CPU_FOR_EACH (group, 0, i)
    data[i] = scrambled(data[i]);
}

static const ur_native_cpu_entry_t kernels[] = {{"scramble", scramble}, UR_NATIVE_CPU_END};

static uint32_t host[chunkCount][chunkLength];

static void stream(ur_queue_handle_t copies, ur_queue_handle_t work, ur_kernel_handle_t kernel,
                   uint32_t *memory) {
  const size_t length = chunkLength;
  for (int chunk = 0; chunk < chunkCount; ++chunk) {
    uint32_t *const part = memory + chunk * length;
    ur_event_handle_t arrived;
    CHECK(urEnqueueUSMMemcpy(copies, false, part, host[chunk], sizeof host[chunk], 0, NULL, &arrived));
    CHECK(urKernelSetArgPointer(kernel, 0, NULL, part));
    CHECK(urEnqueueKernelLaunch(work, kernel, 1, NULL, &length, NULL, 0, NULL, 1, &arrived, NULL));
    CHECK(urEventWait(1, &arrived));
    CHECK(urEventRelease(arrived));
  }
  CHECK(urEnqueueUSMMemcpy(work, false, host, memory, sizeof host, 0, NULL, NULL));
  CHECK(urQueueFinish(work));
}

int main(void) {
  ur_adapter_handle_t adapter = NULL;
  ur_platform_handle_t platform = NULL;
  ur_device_handle_t device = NULL;
  ur_context_handle_t context;
  ur_queue_handle_t copies, work;
  CHECK(urLoaderInit(0, NULL));
  CHECK(urAdapterGet(1, &adapter, NULL));
  CHECK(urPlatformGet(adapter, 1, &platform, NULL));
  CHECK(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, &device, NULL));
  CHECK(urContextCreate(1, &device, NULL, &context));
  CHECK(urQueueCreate(context, device, NULL, &copies));
  CHECK(urQueueCreate(context, device, NULL, &work));

  size_t size = sizeof kernels;
  const uint8_t *binary = (const uint8_t *)kernels;
  ur_program_handle_t program;
  ur_kernel_handle_t kernel;
  void *memory;
  CHECK(urProgramCreateWithBinary(context, 1, &device, &size, &binary, NULL, &program));
  CHECK(urProgramBuild(context, program, NULL));
  CHECK(urKernelCreate(program, "scramble", &kernel));
  CHECK(urUSMDeviceAlloc(context, device, NULL, NULL, sizeof host, &memory));

  for (uint32_t i = 0; i < chunkCount * chunkLength; ++i)
    host[i / chunkLength][i % chunkLength] = i;
  stream(copies, work, kernel, memory);
  int wrong = 0;
  for (uint32_t i = 0; i < chunkCount * chunkLength; ++i)
    wrong += host[i / chunkLength][i % chunkLength] != scrambled(i);
  printf("%d wrong values\n", wrong);

  CHECK(urUSMFree(context, memory));
  CHECK(urKernelRelease(kernel));
  CHECK(urProgramRelease(program));
  CHECK(urQueueRelease(work));
  CHECK(urQueueRelease(copies));
  CHECK(urContextRelease(context));
  CHECK(urAdapterRelease(adapter));
  CHECK(urLoaderTearDown());
  return wrong != 0;
}
