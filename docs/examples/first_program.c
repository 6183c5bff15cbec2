/* Squares 1000 numbers on every device, and checks the result. */
#include <stdio.h>
#include <stdlib.h>
#include <ur_api.h>
#include <ur_native_cpu.h>

enum { COUNT = 1000, MOST = 64 };

static ur_adapter_handle_t adapter;

static void check(ur_result_t result, const char *call) {
  if (result == UR_RESULT_SUCCESS)
    return;
  const char *reason = "";
  int32_t driverCode = 0;
  if (adapter)
    urAdapterGetLastError(adapter, &reason, &driverCode);
  fprintf(stderr, "%s failed with result %d. %s\n", call, (int)result, reason);
  exit(EXIT_FAILURE);
}
#define CHECK(call) check(call, #call)

/* The kernel: a C function for native_cpu, OpenCL C for drivers that compile it, and PTX for NVIDIA. */
static void square(void *const *args, const ur_native_cpu_state_t *group) {
  uint32_t *numbers = args[0];
  UR_NATIVE_CPU_FOR_EACH (group, 0, i)
    numbers[i] *= numbers[i];
}
static const ur_native_cpu_entry_t table[] = {{"square", square}, UR_NATIVE_CPU_END};

static const char openclC[] = "kernel void square(global uint *numbers) {\n"
                              "  numbers[get_global_id(0)] *= numbers[get_global_id(0)];\n"
                              "}\n";

static const char ptx[] = ".version 6.0\n.target sm_50\n.address_size 64\n"
                          ".visible .entry square(.param .u64 numbers) {\n"
                          "  .reg .u32 %group, %size, %item, %i, %value;\n"
                          "  .reg .u64 %at;\n"
                          "  mov.u32 %group, %ctaid.x;\n"
                          "  mov.u32 %size, %ntid.x;\n"
                          "  mov.u32 %item, %tid.x;\n"
                          "  mad.lo.u32 %i, %group, %size, %item;\n"
                          "  ld.param.u64 %at, [numbers];\n"
                          "  mad.wide.u32 %at, %i, 4, %at;\n"
                          "  ld.u32 %value, [%at];\n"
                          "  mul.lo.u32 %value, %value, %value;\n"
                          "  st.u32 [%at], %value;\n"
                          "  ret;\n"
                          "}\n";

/* Returns null if the device takes none of the three. */
static ur_program_handle_t createProgram(ur_context_handle_t context, ur_device_handle_t device) {
  ur_program_handle_t program = NULL;
  ur_source_language_ext_t languages[MOST];
  size_t size = 0;
  if (urDeviceGetInfo(device, UR_DEVICE_INFO_SOURCE_LANGUAGES_EXT, sizeof languages, languages, &size) ==
      UR_RESULT_SUCCESS)
    for (size_t i = 0; i < size / sizeof *languages; ++i)
      if (languages[i] == UR_SOURCE_LANGUAGE_EXT_OPENCL_C) {
        CHECK(urProgramCreateWithSourceExt(context, languages[i], openclC, NULL, &program));
        return program;
      }

  const ur_device_binary_t targets[] = {{UR_STRUCTURE_TYPE_DEVICE_BINARY, NULL, "native_cpu"},
                                        {UR_STRUCTURE_TYPE_DEVICE_BINARY, NULL, "nvptx64"}};
  const uint8_t *binaries[] = {(const uint8_t *)table, (const uint8_t *)ptx};
  size_t sizes[] = {sizeof table, sizeof ptx};
  uint32_t best = 0;
  if (urDeviceSelectBinary(device, targets, 2, &best) == UR_RESULT_SUCCESS)
    CHECK(urProgramCreateWithBinary(context, 1, &device, &sizes[best], &binaries[best], NULL, &program));
  return program;
}

/* Returns how many of the results are right. */
static size_t squareNumbers(ur_context_handle_t context, ur_device_handle_t device,
                            ur_program_handle_t program) {
  uint32_t numbers[COUNT];
  for (uint32_t i = 0; i < COUNT; ++i)
    numbers[i] = i;

  ur_kernel_handle_t kernel = NULL;
  ur_queue_handle_t queue = NULL;
  void *onDevice = NULL;
  const size_t workItems = COUNT;
  CHECK(urProgramBuild(context, program, NULL));
  CHECK(urKernelCreate(program, "square", &kernel));
  CHECK(urQueueCreate(context, device, NULL, &queue));
  CHECK(urUSMDeviceAlloc(context, device, NULL, NULL, sizeof numbers, &onDevice));

  /* The queue is in order, so only the last command needs to block. */
  CHECK(urEnqueueUSMMemcpy(queue, false, onDevice, numbers, sizeof numbers, 0, NULL, NULL));
  CHECK(urKernelSetArgPointer(kernel, 0, NULL, onDevice));
  CHECK(urEnqueueKernelLaunch(queue, kernel, 1, NULL, &workItems, NULL, 0, NULL, 0, NULL, NULL));
  CHECK(urEnqueueUSMMemcpy(queue, true, numbers, onDevice, sizeof numbers, 0, NULL, NULL));

  CHECK(urUSMFree(context, onDevice));
  CHECK(urQueueRelease(queue));
  CHECK(urKernelRelease(kernel));

  size_t right = 0;
  for (uint32_t i = 0; i < COUNT; ++i)
    right += numbers[i] == i * i;
  return right;
}

static unsigned devicesRight, devicesWrong;

static void tryDevice(ur_device_handle_t device) {
  char name[1024];
  CHECK(urDeviceGetInfo(device, UR_DEVICE_INFO_NAME, sizeof name, name, NULL));
  ur_device_usm_access_capability_flags_t usm = 0;
  CHECK(urDeviceGetInfo(device, UR_DEVICE_INFO_USM_DEVICE_SUPPORT, sizeof usm, &usm, NULL));

  ur_context_handle_t context = NULL;
  CHECK(urContextCreate(1, &device, NULL, &context));
  ur_program_handle_t program = usm ? createProgram(context, device) : NULL;
  if (program) {
    const size_t right = squareNumbers(context, device, program);
    printf("  %s: %zu of %d squares are right\n", name, right, COUNT);
    ++*(right == COUNT ? &devicesRight : &devicesWrong);
    CHECK(urProgramRelease(program));
  } else {
    printf("  %s: skipped, because it %s\n", name,
           usm ? "takes neither OpenCL C nor PTX" : "has no device USM");
  }
  CHECK(urContextRelease(context));
}

static void tryPlatform(ur_platform_handle_t platform) {
  char name[1024];
  CHECK(urPlatformGetInfo(platform, UR_PLATFORM_INFO_NAME, sizeof name, name, NULL));
  puts(name);
  ur_device_handle_t devices[MOST];
  uint32_t count = 0;
  CHECK(urDeviceGetSelected(platform, UR_DEVICE_TYPE_ALL, MOST, devices, &count));
  for (uint32_t i = 0; i < count && i < MOST; ++i)
    tryDevice(devices[i]);
}

int main(void) {
  CHECK(urLoaderInit(0, NULL));
  ur_adapter_handle_t adapters[MOST];
  uint32_t adapterCount = 0;
  CHECK(urAdapterGet(MOST, adapters, &adapterCount));
  for (uint32_t a = 0; a < adapterCount; ++a) {
    adapter = adapters[a];
    ur_platform_handle_t platforms[MOST];
    uint32_t count = 0;
    CHECK(urPlatformGet(adapter, MOST, platforms, &count));
    for (uint32_t p = 0; p < count && p < MOST; ++p)
      tryPlatform(platforms[p]);
    CHECK(urAdapterRelease(adapter));
  }
  adapter = NULL;
  CHECK(urLoaderTearDown());

  if (devicesRight + devicesWrong == 0)
    fputs("No device ran the kernel; `urinfo --why` tells why.\n", stderr);
  return devicesRight > 0 && devicesWrong == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
