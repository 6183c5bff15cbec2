# yaml-language-server: $schema=../schema.json
title: TODO
doc: TODO
experimental: true

aliases:
  ur_exp_image_native_handle_t: {type: uintptr_t, doc: TODO}
  ur_exp_image_mem_native_handle_t: {type: uintptr_t, doc: TODO}

enums:
  ur_exp_sampler_cubemap_filter_mode_t:
    doc: TODO
    values:
      UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_DISJOINTED: {value: 0, doc: TODO}
      UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_SEAMLESS: {value: 1, doc: TODO}

  ur_exp_image_mem_type_t:
    doc: TODO
    values:
      UR_EXP_IMAGE_MEM_TYPE_USM_POINTER: {value: 0, doc: TODO}
      UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE: {value: 1, doc: TODO}

flags:
  ur_exp_image_copy_flag_t:
    doc: TODO
    values:
      UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE: {value: 0x1, doc: TODO}
      UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST: {value: 0x2, doc: TODO}
      UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_DEVICE: {value: 0x4, doc: TODO}
      UR_EXP_IMAGE_COPY_FLAG_HOST_TO_HOST: {value: 0x8, doc: TODO}

records:
  ur_exp_sampler_mip_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES, value: 0x2000}
    fields:
      - {mixin: chain}
      - {name: minMipmapLevelClamp, type: float, doc: TODO}
      - {name: maxMipmapLevelClamp, type: float, doc: TODO}
      - {name: maxAnisotropy, type: float, doc: TODO}
      - {name: mipFilterMode, type: ur_sampler_filter_mode_t, doc: TODO}

  ur_exp_sampler_addr_modes_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES, value: 0x2005}
    fields:
      - {mixin: chain}
      - {name: addrModes, type: "ur_sampler_addressing_mode_t[3]", doc: TODO}

  ur_exp_sampler_cubemap_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES, value: 0x2006}
    fields:
      - {mixin: chain}
      - {name: cubemapFilterMode, type: ur_exp_sampler_cubemap_filter_mode_t, doc: TODO}

  ur_exp_image_copy_region_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION, value: 0x2007}
    fields:
      - {mixin: const_chain}
      - {name: srcOffset, type: ur_rect_offset_t, doc: TODO}
      - {name: dstOffset, type: ur_rect_offset_t, doc: TODO}
      - {name: copyExtent, type: ur_rect_region_t, doc: TODO}

functions:
  urUSMPitchedAllocExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pUSMDesc, type: const ur_usm_desc_t *, optional: true, doc: TODO}
      - {name: pool, type: ur_usm_pool_handle_t, optional: true, doc: TODO}
      - {name: widthInBytes, type: size_t, doc: TODO}
      - {name: height, type: size_t, doc: TODO}
      - {name: elementSizeBytes, type: size_t, doc: TODO}
      - {name: ppMem, type: void **, direction: out, doc: TODO}
      - {name: pResultPitch, type: size_t *, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_USM_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesUnsampledImageHandleDestroyExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hImage, type: ur_exp_image_native_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesSampledImageHandleDestroyExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hImage, type: ur_exp_image_native_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesImageAllocateExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: phImageMem, type: ur_exp_image_mem_native_handle_t *, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesImageFreeExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hImageMem, type: ur_exp_image_mem_native_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesUnsampledImageCreateExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hImageMem, type: ur_exp_image_mem_native_handle_t, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: phImage, type: ur_exp_image_native_handle_t *, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesSampledImageCreateExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hImageMem, type: ur_exp_image_mem_native_handle_t, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: pSamplerDesc, type: const ur_sampler_desc_t *, doc: TODO}
      - {name: phImage, type: ur_exp_image_native_handle_t *, direction: out, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_SAMPLER
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesImageCopyExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: TODO}
      - {name: pSrc, type: const void *, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {name: pSrcImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: pDstImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: pSrcImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: pDstImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: pCopyRegion, type: ur_exp_image_copy_region_t *, doc: TODO}
      - {name: imageCopyFlags, type: ur_exp_image_copy_flags_t, doc: TODO}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesImageGetInfoExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hImageMem, type: ur_exp_image_mem_native_handle_t, doc: TODO}
      - {name: propName, type: ur_image_info_t, doc: TODO}
      - {name: pPropValue, type: void *, direction: out, optional: true, doc: TODO}
      - {name: pPropSizeRet, type: size_t *, direction: out, optional: true, doc: TODO}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_DEVICE

  urBindlessImagesGetImageMemoryHandleTypeSupportExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: imageMemHandleType, type: ur_exp_image_mem_type_t, doc: TODO}
      - {name: pSupportedRet, type: ur_bool_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesGetImageUnsampledHandleSupportExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: imageMemHandleType, type: ur_exp_image_mem_type_t, doc: TODO}
      - {name: pSupportedRet, type: ur_bool_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesGetImageSampledHandleSupportExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: TODO}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: TODO}
      - {name: imageMemHandleType, type: ur_exp_image_mem_type_t, doc: TODO}
      - {name: pSupportedRet, type: ur_bool_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesMipmapGetLevelExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hImageMem, type: ur_exp_image_mem_native_handle_t, doc: TODO}
      - {name: mipmapLevel, type: uint32_t, doc: TODO}
      - {name: phImageMem, type: ur_exp_image_mem_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesMipmapFreeExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: hDevice, type: ur_device_handle_t, doc: TODO}
      - {name: hMem, type: ur_exp_image_mem_native_handle_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]
