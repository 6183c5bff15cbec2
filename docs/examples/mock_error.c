#include <stdio.h>
#include <ur_mock.h>

static ur_result_t refuseLargeBuffers(void *params) {
  const ur_mem_buffer_create_params_t *call = params;
  return *call->psize > 1024 ? UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY : UR_RESULT_SUCCESS;
}

int main(void) {
  ur_loader_config_handle_t config = NULL;
  urLoaderConfigCreate(&config);
  urLoaderConfigSetMockingEnabled(config, 1);
  urLoaderInit(0, config);
  urLoaderConfigRelease(config);
  urMockSetHook("urMemBufferCreate", UR_MOCK_BEFORE, refuseLargeBuffers);

  ur_adapter_handle_t adapter = NULL;
  ur_platform_handle_t platform = NULL;
  ur_device_handle_t device = NULL;
  ur_context_handle_t context = NULL;
  urAdapterGet(1, &adapter, NULL);
  urPlatformGet(adapter, 1, &platform, NULL);
  urDeviceGet(platform, UR_DEVICE_TYPE_ALL, 1, &device, NULL);
  urContextCreate(1, &device, NULL, &context);

  /* The code under test: it halves its request until one succeeds. */
  ur_mem_handle_t buffer = NULL;
  size_t size = 8192;
  while (urMemBufferCreate(context, 0, size, NULL, &buffer) == UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)
    size /= 2;
  printf("got %zu bytes\n", size);

  urMemRelease(buffer);
  urContextRelease(context);
  urAdapterRelease(adapter);
  urLoaderTearDown();
  return 0;
}
