# The items of the spec that the conformance suite does not test. `python -m generator.coverage` fails on others.
- reason: Host pipes need an FPGA, which no backend drives.
  items: [urEnqueueReadHostPipe, urEnqueueWriteHostPipe]
- reason: It changes the loader and no adapter, so the tests of tracing and validation cover it.
  items: [urLoaderConfigSetCodeLocationCallback, urLoaderConfigSetMockingEnabled]
- reason: Only another API, such as Vulkan, can export an image or a semaphore.
  items:
    - urBindlessImagesMapExternalArrayExp
    - urBindlessImagesImportExternalSemaphoreExp
    - urBindlessImagesReleaseExternalSemaphoreExp
    - urBindlessImagesWaitExternalSemaphoreExp
    - urBindlessImagesSignalExternalSemaphoreExp
- reason: The API has no function that answers it.
  items: [UR_EXP_COMMAND_BUFFER_COMMAND_INFO_REFERENCE_COUNT]
