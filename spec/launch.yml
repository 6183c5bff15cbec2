# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

enums:
  ur_kernel_launch_property_id_t:
    doc: TODO
    values:
      UR_KERNEL_LAUNCH_PROPERTY_ID_IGNORE: {value: 0, doc: TODO}
      UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE: {value: 1, doc: TODO}
      UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION: {value: 2, doc: TODO}
      UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY: {value: 3, doc: TODO}
      UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE: {value: 4, doc: TODO}

records:
  ur_kernel_launch_property_value_t:
    doc: TODO
    union: true
    fields:
      - name: clusterDim
        type: uint32_t[3]
        when: UR_KERNEL_LAUNCH_PROPERTY_ID_CLUSTER_DIMENSION
        doc: TODO
      - {name: cooperative, type: int, when: UR_KERNEL_LAUNCH_PROPERTY_ID_COOPERATIVE, doc: TODO}
      - name: workgroup_mem_size
        type: size_t
        when: UR_KERNEL_LAUNCH_PROPERTY_ID_WORK_GROUP_MEMORY
        doc: TODO
      - name: opportunistic_queue_serialize
        type: int
        when: UR_KERNEL_LAUNCH_PROPERTY_ID_OPPORTUNISTIC_QUEUE_SERIALIZE
        doc: TODO

  ur_kernel_launch_property_t:
    doc: TODO
    fields:
      - {name: id, type: ur_kernel_launch_property_id_t, doc: TODO}
      - {name: value, type: ur_kernel_launch_property_value_t, tagged_by: id, doc: TODO}

functions:
  urKernelGetSuggestedLocalWorkSize:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: numWorkDim, type: uint32_t, doc: TODO}
      - {name: pGlobalWorkOffset, type: const size_t *, count: numWorkDim, doc: TODO}
      - {name: pGlobalWorkSize, type: const size_t *, count: numWorkDim, doc: TODO}
      - {name: pSuggestedLocalWorkSize, type: size_t *, direction: out, count: numWorkDim, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urKernelSuggestMaxCooperativeGroupCount:
    doc: TODO
    threads: concurrent
    params:
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: workDim, type: uint32_t, doc: TODO}
      - {name: pLocalWorkSize, type: const size_t *, count: workDim, doc: TODO}
      - {name: dynamicSharedMemorySize, type: size_t, doc: TODO}
      - {name: pGroupCountRet, type: uint32_t *, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_KERNEL
      - UR_RESULT_ERROR_UNSUPPORTED_FEATURE
      - UR_RESULT_ERROR_INVALID_WORK_DIMENSION

  urEnqueueKernelLaunch:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hKernel, type: ur_kernel_handle_t, doc: TODO}
      - {name: workDim, type: uint32_t, doc: TODO}
      - {name: pGlobalWorkOffset, type: const size_t *, optional: true, count: workDim, doc: TODO}
      - {name: pGlobalWorkSize, type: const size_t *, count: workDim, doc: TODO}
      - {name: pLocalWorkSize, type: const size_t *, optional: true, count: workDim, doc: TODO}
      - {name: numPropsInLaunchPropList, type: uint32_t, doc: TODO}
      - name: launchPropList
        type: const ur_kernel_launch_property_t *
        optional: true
        count: numPropsInLaunchPropList
        doc: TODO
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
