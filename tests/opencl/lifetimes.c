// Usage: opencl_lifetimes late-release | late-work | cycles | shared
// Uses the first OpenCL device at awkward moments. The exit status is 0 if every call and result is right.
#include <ur_api.h>

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REQUIRE(condition)                                                                                   \
  ((condition) ? (void)0 : (fprintf(stderr, "line %d: %s\n", __LINE__, #condition), _exit(1)))
#define CALL(call) REQUIRE((call) == UR_RESULT_SUCCESS)

typedef struct {
  ur_adapter_handle_t adapter;
  ur_context_handle_t context;
  ur_queue_handle_t queue;
  ur_mem_handle_t buffer;
  ur_program_handle_t program;
  ur_kernel_handle_t kernel;
  ur_event_handle_t event;
  void *usm;
} User;

static void start(User *user) {
  ur_platform_handle_t platform;
  ur_device_handle_t device;
  *user = (User){0};
  CALL(urLoaderInit(0, NULL));
  CALL(urAdapterGet(1, &user->adapter, NULL));
  CALL(urPlatformGet(user->adapter, 1, &platform, NULL));
  CALL(urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, &device, NULL));
  CALL(urContextCreate(1, &device, NULL, &user->context));
  CALL(urQueueCreate(user->context, device, NULL, &user->queue));
  CALL(urMemBufferCreate(user->context, UR_MEM_FLAG_READ_WRITE, sizeof(int), NULL, &user->buffer));
  CALL(urUSMDeviceAlloc(user->context, device, NULL, NULL, 64, &user->usm));
}

static void build(User *user) {
  const char *source = "kernel void twice(global int *number) { *number *= 2; }";
  CALL(urProgramCreateWithSourceExt(user->context, UR_SOURCE_LANGUAGE_EXT_OPENCL_C, source, NULL,
                                    &user->program));
  CALL(urProgramBuild(user->context, user->program, NULL));
  CALL(urKernelCreate(user->program, "twice", &user->kernel));
  CALL(urKernelSetArgMemObj(user->kernel, 0, NULL, user->buffer));
}

static void work(User *user) {
  const int before = 21;
  const size_t one = 1;
  int after = 0;
  if (user->event)
    CALL(urEventRelease(user->event));
  CALL(urEnqueueMemBufferWrite(user->queue, user->buffer, false, 0, sizeof before, &before, 0, NULL,
                               &user->event));
  if (user->kernel)
    CALL(urEnqueueKernelLaunch(user->queue, user->kernel, 1, NULL, &one, NULL, 0, NULL, 0, NULL, NULL));
  CALL(urEnqueueMemBufferRead(user->queue, user->buffer, false, 0, sizeof after, &after, 0, NULL, NULL));
  CALL(urQueueFinish(user->queue));
  REQUIRE(after == (user->kernel ? 42 : 21));
}

static void stop(User *user) {
  CALL(urEventWait(1, &user->event));
  CALL(urQueueFinish(user->queue));
  CALL(urEventRelease(user->event));
  CALL(urUSMFree(user->context, user->usm));
  CALL(urMemRelease(user->buffer));
  CALL(urQueueRelease(user->queue));
  CALL(urContextRelease(user->context));
  if (user->kernel) {
    CALL(urKernelRelease(user->kernel));
    CALL(urProgramRelease(user->program));
  }
  CALL(urAdapterRelease(user->adapter));
  CALL(urLoaderTearDown());
}

static User lasting;
static void workAtExit(void) { work(&lasting); }

static void stopAtExit(void) {
  stop(&lasting);
  puts("stopped at exit");
}

static void *visit(void *unused) {
  User user;
  start(&user);
  work(&user);
  stop(&user);
  return unused;
}

int main(int argc, char **argv) {
  REQUIRE(argc == 2);
  if (strcmp(argv[1], "cycles") == 0) {
    for (int cycle = 0; cycle < 20; ++cycle)
      visit(NULL);
    return 0;
  }

  atexit(stopAtExit);
  if (strcmp(argv[1], "late-work") == 0)
    atexit(workAtExit);
  start(&lasting);
  build(&lasting);
  if (strcmp(argv[1], "shared") == 0) {
    pthread_t threads[8];
    for (int i = 0; i < 8; ++i)
      REQUIRE(pthread_create(&threads[i], NULL, visit, NULL) == 0);
    for (int i = 0; i < 8; ++i)
      pthread_join(threads[i], NULL);
  }
  work(&lasting);
  return 0;
}
