/* Usage: workload ROUNDS [TWIST]
 * Each round copies 4,096 bytes in, runs two kernels and copies the bytes back, on native_cpu. A twist is
 * `hang`, `fork`, `restart` (a forked child starts the loader anew), `forget` (no release and no teardown),
 * `late` (release in an exit handler), `last-round` (a round in that handler too), `move` (change folder
 * before the loader starts), `close` (close all descriptors, and open own.txt on each) or `misuse`. */
#define _GNU_SOURCE
#include <ur_api.h>
#include <ur_native_cpu.h>

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define CHECK(call) check(call, #call)

enum { count = 1024, kernelCount = 2 };

static void check(ur_result_t result, const char *call) {
  if (result == UR_RESULT_SUCCESS)
    return;
  fprintf(stderr, "%s gave %d\n", call, result);
  _exit(3);
}

static void increment(void *const *args, const ur_native_cpu_state_t *group) {
  int *data = args[0];
  UR_NATIVE_CPU_FOR_EACH (group, 0, i)
    data[i] += 1;
}

static const ur_native_cpu_entry_t entries[] = {
    {"_ZTSN4demo5ScaleIfEE", increment}, {"say \"<b>\"\\\n\xff", increment}, UR_NATIVE_CPU_END};

static ur_adapter_handle_t adapter;
static ur_context_handle_t context;
static ur_queue_handle_t queue;
static ur_program_handle_t program;
static ur_kernel_handle_t kernels[kernelCount];
static void *memory;

static void start(void) {
  ur_platform_handle_t platform = NULL;
  ur_device_handle_t device = NULL;
  CHECK(urLoaderInit(0, NULL));
  CHECK(urAdapterGet(1, &adapter, NULL));
  CHECK(urPlatformGet(adapter, 1, &platform, NULL));
  CHECK(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, &device, NULL));
  CHECK(urContextCreate(1, &device, NULL, &context));
  CHECK(urQueueCreate(context, device, NULL, &queue));
  CHECK(urUSMDeviceAlloc(context, device, NULL, NULL, count * sizeof(int), &memory));

  size_t length = sizeof entries;
  const uint8_t *binary = (const uint8_t *)entries;
  CHECK(urProgramCreateWithBinary(context, 1, &device, &length, &binary, NULL, &program));
  CHECK(urProgramBuild(context, program, NULL));
  for (int k = 0; k < kernelCount; ++k) {
    CHECK(urKernelCreate(program, entries[k].name, &kernels[k]));
    CHECK(urKernelSetArgPointer(kernels[k], 0, NULL, memory));
  }
}

static void stop(void) {
  for (int k = 0; k < kernelCount; ++k)
    CHECK(urKernelRelease(kernels[k]));
  CHECK(urProgramRelease(program));
  CHECK(urUSMFree(context, memory));
  CHECK(urQueueRelease(queue));
  CHECK(urContextRelease(context));
  CHECK(urAdapterRelease(adapter));
  CHECK(urLoaderTearDown());
}

static void runRound(int *data) {
  const size_t size = count;
  CHECK(urEnqueueUSMMemcpy(queue, false, memory, data, count * sizeof(int), 0, NULL, NULL));
  for (int k = 0; k < kernelCount; ++k)
    CHECK(urEnqueueKernelLaunch(queue, kernels[k], 1, NULL, &size, &size, 0, NULL, 0, NULL, NULL));
  CHECK(urEnqueueUSMMemcpy(queue, true, data, memory, count * sizeof(int), 0, NULL, NULL));
}

static void stopAfterARound(void) {
  static int data[count];
  runRound(data);
  stop();
}

static void replaceDescriptors(void) {
  const int own = open("own.txt", O_WRONLY | O_CREAT, 0666);
  for (int descriptor = 3; descriptor < own; ++descriptor)
    dup2(own, descriptor);
}

static void printLibrary(const char *role, void *address) {
  Dl_info library;
  printf("%s %s\n", role, dladdr(address, &library) ? library.dli_fname : "unknown");
}

/* Unlike getrusage's figure, this one does not count the process's life before exec. */
static void printPeakMemory(void) {
  FILE *status = fopen("/proc/self/status", "r");
  char line[256];
  while (fgets(line, sizeof line, status))
    if (strncmp(line, "VmHWM:", 6) == 0)
      printf("peak-kib %ld\n", atol(line + 6));
  fclose(status);
}

int main(int argc, char **argv) {
  const int rounds = argc > 1 ? atoi(argv[1]) : 1;
  const char *twist = argc > 2 ? argv[2] : "";
  if (strcmp(twist, "late") == 0)
    atexit(stop);
  if (strcmp(twist, "last-round") == 0)
    atexit(stopAfterARound);
  if (strcmp(twist, "move") == 0 && chdir("/") != 0)
    return 5;
  start();
  if (strcmp(twist, "close") == 0)
    replaceDescriptors();

  static int data[count];
  for (int round = 0; round < rounds; ++round)
    runRound(data);
  for (int i = 0; i < count; ++i)
    if (data[i] != rounds * kernelCount)
      return 4;

  printLibrary("loader", dlsym(RTLD_DEFAULT, "urLoaderInit"));
  printLibrary("adapter", *(void **)queue);
  printPeakMemory();
  fflush(stdout);

  if (strcmp(twist, "hang") == 0)
    pause();
  if (strcmp(twist, "fork") == 0 && fork() == 0)
    exit(0);
  if (strcmp(twist, "restart") == 0 && fork() == 0) {
    CHECK(urLoaderTearDown());
    CHECK(urLoaderInit(0, NULL));
    CHECK(urAdapterGet(1, &adapter, NULL));
    CHECK(urLoaderTearDown());
    _exit(0);
  }
  wait(NULL);
  if (strcmp(twist, "misuse") == 0)
    urUSMFree(context, (char *)memory + 8);
  if (strcmp(twist, "forget") != 0 && strcmp(twist, "late") != 0 && strcmp(twist, "last-round") != 0)
    stop();
  return 0;
}
