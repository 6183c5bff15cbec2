# yaml-language-server: $schema=schema.json
title: Launching kernels
doc: >-
  A launch runs a kernel once for each point of a range of one to three dimensions, in work-groups of equal
  size. Element 0 of each size is x, the index that varies fastest.

enums:
  ur_kernel_launch_property_id_t:
    doc: A special way to run one launch. `UR_DEVICE_INFO_KERNEL_LAUNCH_CAPABILITIES` says which a device has.
    values:
      UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE: {value: 0, doc: "An empty entry, which every device skips."}
      UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE:
        value: 1
        doc: All work-groups are resident at once, so they may wait for each other.
      UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION:
        value: 2
        doc: Neighbouring work-groups run together and can reach each other's local memory.
      UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY:
        value: 3
        doc: Each work-group gets local memory that no parameter names.
      UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE:
        value: 4
        doc: The launch may begin before the previous kernel of its queue has ended.

records:
  ur_kernel_launch_property_value_t:
    doc: The setting that goes with a launch property.
    union: true
    fields:
      - name: clusterDim
        type: uint32_t[3]
        when: UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION
        doc: >-
          How many work-groups a cluster spans. Unlike the launch's sizes, its first `workDim` entries end
          with x.
      - name: cooperative
        type: int
        when: UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE
        doc: Any value but 0 turns the property on.
      - name: workgroup_mem_size
        type: size_t
        unit: bytes
        when: UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY
        doc: How much to set aside, ahead of the memory for local arguments.
      - name: opportunistic_queue_serialize
        type: int
        when: UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE
        doc: Any value but 0 allows the overlap.

  ur_kernel_launch_property_t:
    doc: One special request for a launch.
    fields:
      - {name: id, type: ur_kernel_launch_property_id_t, doc: What is asked for.}
      - {name: value, type: ur_kernel_launch_property_value_t, tagged_by: id, doc: Its setting.}

functions:
  urKernelGetSuggestedLocalWorkSize:
    doc: Tells which local size the adapter would choose for a launch that gives none.
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: "The kernel that would run, with its arguments set."}
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that it would run on.}
      - {name: numWorkDim, type: uint32_t, doc: How many dimensions the range has.}
      - name: pGlobalWorkOffset
        type: const size_t *
        count: numWorkDim
        doc: The first index along each dimension.
      - name: pGlobalWorkSize
        type: const size_t *
        count: numWorkDim
        doc: How many work-items there are along each dimension.
      - name: pSuggestedLocalWorkSize
        type: size_t *
        direction: out
        count: numWorkDim
        doc: Receives the extent of a work-group along each dimension.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    requires:
      - id: one-to-three-dimensions
        holds: 1 <= numWorkDim <= 3
        else: UR_RESULT_ERROR_INVALID_WORK_DIMENSION
        always: true
        violate: [{numWorkDim: 0}, {numWorkDim: 4}]
    ensures:
      - {id: can-be-launched, doc: "The suggestion divides the range, and a launch with it succeeds."}

  urKernelSuggestMaxCooperativeGroupCount:
    doc: Tells how many work-groups of a kernel fit on a device at once, which bounds a cooperative launch.
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: The kernel that would run.}
      - {name: hDevice, type: ur_device_handle_t, doc: The device that it would run on.}
      - {name: workDim, type: uint32_t, doc: How many dimensions a work-group has.}
      - name: pLocalWorkSize
        type: const size_t *
        count: workDim
        doc: The extent of a work-group along each dimension.
      - name: dynamicSharedMemorySize
        type: size_t
        unit: bytes
        doc: The local memory that each work-group would get at launch.
      - name: pGroupCountRet
        type: uint32_t *
        direction: out
        doc: Receives the number, which is 0 if not even one fits.
    results:
      - UR_RESULT_ERROR_INVALID_KERNEL
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_WORK_DIMENSION
    requires:
      - id: one-to-three-dimensions
        holds: 1 <= workDim <= 3
        else: UR_RESULT_ERROR_INVALID_WORK_DIMENSION
        always: true
        violate: [{workDim: 0}, {workDim: 4}]
    ensures:
      - {id: can-be-launched, doc: A cooperative launch of that many work-groups succeeds.}

  urEnqueueKernelLaunch:
    doc: >-
      Submits a kernel with the arguments that it has now, so the handle can be given new ones at once.

      The local size must equal the kernel's required work-group size and stay within its maximum sizes.
      Adapters refuse any other with `UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE`, with or without validation.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the kernel.}
      - name: hKernel
        type: ur_kernel_handle_t
        doc: What to run. No other thread may set its arguments during the call.
      - {name: workDim, type: uint32_t, doc: How many dimensions the range has.}
      - name: pGlobalWorkOffset
        type: const size_t *
        optional: true
        count: workDim
        doc: The first index along each dimension. Null means zeros.
      - name: pGlobalWorkSize
        type: const size_t *
        count: workDim
        doc: How many work-items there are along each dimension.
      - name: pLocalWorkSize
        type: const size_t *
        optional: true
        count: workDim
        doc: >-
          The extent of a work-group along each dimension. With null, the adapter takes the kernel's required
          size or else picks divisors of the range.
      - {name: numPropsInLaunchPropList, type: uint32_t, doc: How many special requests there are.}
      - name: launchPropList
        type: const ur_kernel_launch_property_t *
        optional: true
        count: numPropsInLaunchPropList
        doc: The special requests. One that the device lacks gives `UR_RESULT_ERROR_UNSUPPORTED_FEATURE`.
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_KERNEL
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_WORK_DIMENSION
      - UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_WORK_ITEM_SIZE
    requires:
      - id: properties-have-memory
        holds: implies(numPropsInLaunchPropList != 0, launchPropList != NULL)
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        always: true
        violate: [{numPropsInLaunchPropList: 1, launchPropList: NULL}]
      - id: one-to-three-dimensions
        holds: 1 <= workDim <= 3
        else: UR_RESULT_ERROR_INVALID_WORK_DIMENSION
        stage: late
        always: true
        violate: [{workDim: 0}, {workDim: 4}]
      - id: groups-not-empty
        holds: all(pLocalWorkSize[i] != 0 or pGlobalWorkSize[i] == 0 for i in range(workDim))
        else: UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE
        stage: late
        violate: [{"pGlobalWorkSize[0]": 8, "pLocalWorkSize[0]": 0}]
      - id: groups-divide-range
        holds: all(pGlobalWorkSize[i] % pLocalWorkSize[i] == 0 for i in range(workDim))
        else: UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE
        stage: late
        violate: [{"pGlobalWorkSize[0]": 8, "pLocalWorkSize[0]": 3}]
      - id: groups-suit-kernel
        hook: localSizeSuitsKernel(hQueue, hKernel, pGlobalWorkSize, pLocalWorkSize)
        else: UR_RESULT_ERROR_INVALID_WORK_GROUP_SIZE
        violate: [{hKernel: fixture(kernelWithGroupsOfThree)}]
        doc: >-
          The local size equals the kernel's required size, if it has one, and is within the limits of the
          kernel and the device.
      - id: arguments-are-set
        hook: kernelArgumentsAreSet(hKernel)
        else: UR_RESULT_ERROR_INVALID_KERNEL_ARGS
        violate: [{hKernel: fixture(kernelWithUnsetArgument)}]
        doc: Every parameter of the kernel has been given an argument.
      - id: arguments-are-alive
        hook: kernelArgumentsAreAlive(hKernel)
        else: UR_RESULT_ERROR_INVALID_MEM_OBJECT
        stage: lifetime
        violate: [{hKernel: fixture(kernelWithReleasedBuffer)}, {hKernel: fixture(kernelWithFreedMemory)}]
        doc: No buffer, image or USM among the arguments has been released or freed.
    ensures:
      - id: covers-the-range
        doc: >-
          Each index of the range runs once, with the offset added and in the right work-group, in one, two
          and three dimensions.
      - id: takes-a-snapshot
        doc: >-
          Launches of one handle that wait together each run with the arguments that they were submitted with.
      - id: empty-range-only-waits
        doc: If any extent is 0 nothing runs, and the event still completes after the wait list.
      - id: required-size-is-enforced
        doc: A local size other than the required one is refused, and the required one or none is accepted.
      - id: maximum-size-is-enforced
        doc: A local size beyond a maximum in the kernel's metadata or beyond the device's limit is refused.
