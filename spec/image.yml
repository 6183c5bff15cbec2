# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

enums:
  ur_image_channel_order_t:
    doc: TODO
    values:
      UR_IMAGE_CHANNEL_ORDER_A: {value: 0, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_R: {value: 1, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_RG: {value: 2, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_RA: {value: 3, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_RGB: {value: 4, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_RGBA: {value: 5, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_BGRA: {value: 6, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_ARGB: {value: 7, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_ABGR: {value: 8, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_INTENSITY: {value: 9, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_LUMINANCE: {value: 10, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_RX: {value: 11, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_RGX: {value: 12, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_RGBX: {value: 13, doc: TODO}
      UR_IMAGE_CHANNEL_ORDER_SRGBA: {value: 14, doc: TODO}

  ur_image_channel_type_t:
    doc: TODO
    values:
      UR_IMAGE_CHANNEL_TYPE_SNORM_INT8: {value: 0, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_SNORM_INT16: {value: 1, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_UNORM_INT8: {value: 2, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_UNORM_INT16: {value: 3, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565: {value: 4, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555: {value: 5, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_INT_101010: {value: 6, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8: {value: 7, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16: {value: 8, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32: {value: 9, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8: {value: 10, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16: {value: 11, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32: {value: 12, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT: {value: 13, doc: TODO}
      UR_IMAGE_CHANNEL_TYPE_FLOAT: {value: 14, doc: TODO}

queries:
  ur_image_info_t:
    doc: TODO
    getter: [urMemImageGetInfo, urBindlessImagesImageGetInfoExp]
    values:
      UR_IMAGE_INFO_FORMAT: {value: 0, type: ur_image_format_t, doc: TODO}
      UR_IMAGE_INFO_ELEMENT_SIZE: {value: 1, type: size_t, doc: TODO}
      UR_IMAGE_INFO_ROW_PITCH: {value: 2, type: size_t, doc: TODO}
      UR_IMAGE_INFO_SLICE_PITCH: {value: 3, type: size_t, doc: TODO}
      UR_IMAGE_INFO_WIDTH: {value: 4, type: size_t, doc: TODO}
      UR_IMAGE_INFO_HEIGHT: {value: 5, type: size_t, doc: TODO}
      UR_IMAGE_INFO_DEPTH: {value: 6, type: size_t, doc: TODO}
      UR_IMAGE_INFO_ARRAY_SIZE: {value: 7, type: size_t, doc: TODO}
      UR_IMAGE_INFO_NUM_MIP_LEVELS: {value: 8, type: uint32_t, doc: TODO}
      UR_IMAGE_INFO_NUM_SAMPLES: {value: 9, type: uint32_t, doc: TODO}

records:
  ur_image_format_t:
    doc: TODO
    fields:
      - {name: channelOrder, type: ur_image_channel_order_t, doc: TODO}
      - {name: channelType, type: ur_image_channel_type_t, doc: TODO}

  ur_image_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_IMAGE_DESC, value: 1}
    fields:
      - {mixin: const_chain}
      - {name: type, type: ur_mem_type_t, doc: TODO}
      - {name: width, type: size_t, doc: TODO}
      - {name: height, type: size_t, doc: TODO}
      - {name: depth, type: size_t, doc: TODO}
      - {name: arraySize, type: size_t, doc: TODO}
      - {name: rowPitch, type: size_t, doc: TODO}
      - {name: slicePitch, type: size_t, doc: TODO}
      - {name: numMipLevel, type: uint32_t, doc: TODO}
      - {name: numSamples, type: uint32_t, doc: TODO}

functions:
  urMemImageCreate:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: flags, type: ur_mem_flags_t, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: pHost, type: void *, optional: true, doc: TODO}
      - {name: phMem, type: ur_mem_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_INVALID_HOST_PTR
      - UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT

  urMemImageCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeMem, type: ur_native_handle_t, doc: TODO}
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: pProperties, type: const ur_mem_native_properties_t *, optional: true, doc: TODO}
      - {name: phMem, type: ur_mem_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urMemImageGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hMemory, type: ur_mem_handle_t, doc: TODO}
      - {name: propName, type: ur_image_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urEnqueueMemImageRead:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hImage, type: ur_mem_handle_t, doc: TODO}
      - {name: blockingRead, type: bool, doc: TODO}
      - {name: origin, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {name: rowPitch, type: size_t, doc: TODO}
      - {name: slicePitch, type: size_t, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemImageWrite:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hImage, type: ur_mem_handle_t, doc: TODO}
      - {name: blockingWrite, type: bool, doc: TODO}
      - {name: origin, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {name: rowPitch, type: size_t, doc: TODO}
      - {name: slicePitch, type: size_t, doc: TODO}
      - {name: pSrc, type: void *, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE

  urEnqueueMemImageCopy:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: hImageSrc, type: ur_mem_handle_t, doc: TODO}
      - {name: hImageDst, type: ur_mem_handle_t, doc: TODO}
      - {name: srcOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: dstOrigin, type: ur_rect_offset_t, doc: TODO}
      - {name: region, type: ur_rect_region_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
      - UR_RESULT_ERROR_INVALID_SIZE
