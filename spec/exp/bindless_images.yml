# yaml-language-server: $schema=../schema.json
title: Bindless images
doc: >-
  A bindless image is a plain number that a kernel can receive by value or load from memory, so a launch can
  use any number of images. The pixels live in image memory or in pitched device USM, and any number of
  handles can view them. Devices report this ability in `UR_DEVICE_INFO_BINDLESS_IMAGES_SUPPORT_EXP`.
experimental: true

aliases:
  ur_exp_image_native_handle_t:
    type: uintptr_t
    doc: The number by which a kernel reads or writes a bindless image.
  ur_exp_image_mem_native_handle_t:
    type: uintptr_t
    doc: Storage for pixels, which is either in the driver's own layout or the address of device USM.

enums:
  ur_exp_sampler_cubemap_filter_mode_t:
    doc: What filtering does where two faces of a cubemap meet.
    values:
      UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_DISJOINTED:
        value: 0
        doc: It stays within one face, so the edges may show.
      UR_EXP_SAMPLER_CUBEMAP_FILTER_MODE_SEAMLESS: {value: 1, doc: It blends pixels of both faces.}

  ur_exp_image_mem_type_t:
    doc: The two kinds of storage for a bindless image.
    values:
      UR_EXP_IMAGE_MEM_TYPE_USM_POINTER:
        value: 0
        doc: Rows in device USM, which kernels can also address directly.
      UR_EXP_IMAGE_MEM_TYPE_OPAQUE_HANDLE:
        value: 1
        doc: Memory from `urBindlessImagesImageAllocateExp`, in a layout that only the driver knows.

flags:
  ur_exp_image_copy_flag_t:
    doc: Where the two sides of an image copy live. Exactly one is given.
    values:
      UR_EXP_IMAGE_COPY_FLAG_HOST_TO_DEVICE: {value: 0x1, doc: An upload from host memory.}
      UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_HOST: {value: 0x2, doc: A download into host memory.}
      UR_EXP_IMAGE_COPY_FLAG_DEVICE_TO_DEVICE: {value: 0x4, doc: Both sides are image memory or device USM.}
      UR_EXP_IMAGE_COPY_FLAG_HOST_TO_HOST: {value: 0x8, doc: Both sides are ordinary memory or host USM.}

records:
  ur_exp_sampler_mip_properties_t:
    doc: How a sampler chooses among the levels of a mipmap.
    stype: {name: UR_STRUCTURE_TYPE_EXP_SAMPLER_MIP_PROPERTIES, value: 0x2000}
    fields:
      - {mixin: chain}
      - {name: minMipmapLevelClamp, type: float, doc: The most detailed level that may be read.}
      - {name: maxMipmapLevelClamp, type: float, doc: The coarsest level that may be read.}
      - {name: maxAnisotropy, type: float, doc: How much longer than wide the filtered area may be.}
      - name: mipFilterMode
        type: ur_sampler_filter_mode_t
        doc: Whether a read takes the closest level or blends two.
    extends: [ur_sampler_desc_t]

  ur_exp_sampler_addr_modes_t:
    doc: Gives each dimension its own edge handling, in place of the sampler's single mode.
    stype: {name: UR_STRUCTURE_TYPE_EXP_SAMPLER_ADDR_MODES, value: 0x2005}
    fields:
      - {mixin: chain}
      - name: addrModes
        type: ur_sampler_addressing_mode_t[3]
        doc: What a read gives outside the image along x, y and z.
    extends: [ur_sampler_desc_t]

  ur_exp_sampler_cubemap_properties_t:
    doc: How a sampler reads a cubemap.
    stype: {name: UR_STRUCTURE_TYPE_EXP_SAMPLER_CUBEMAP_PROPERTIES, value: 0x2006}
    fields:
      - {mixin: chain}
      - name: cubemapFilterMode
        type: ur_exp_sampler_cubemap_filter_mode_t
        doc: What happens where two faces meet.
    extends: [ur_sampler_desc_t]

  ur_exp_image_copy_region_t:
    doc: The box that an image copy moves, counted in pixels.
    stype: {name: UR_STRUCTURE_TYPE_EXP_IMAGE_COPY_REGION, value: 0x2007}
    fields:
      - {mixin: const_chain}
      - {name: srcOffset, type: ur_rect_offset_t, doc: Its first pixel in the source.}
      - {name: dstOffset, type: ur_rect_offset_t, doc: Where that pixel goes in the destination.}
      - {name: copyExtent, type: ur_rect_region_t, doc: "Its width, height and depth, each at least 1."}

functions:
  urUSMPitchedAllocExp:
    doc: >-
      Allocates device USM as rows, each padded so that the memory can back a two-dimensional image.
      `urUSMFree` frees it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {mixin: usm_options}
      - {name: widthInBytes, type: size_t, unit: bytes, doc: How long a row is without padding.}
      - {name: height, type: size_t, doc: How many rows there are.}
      - {name: elementSizeBytes, type: size_t, unit: bytes, doc: How large one pixel is.}
      - name: ppMem
        type: void **
        direction: out
        bytes: pResultPitch[0] * height
        memory: usm
        lifetime: creates
        doc: Receives the address of the first row.
      - name: pResultPitch
        type: size_t *
        direction: out
        unit: bytes
        doc: Receives the distance between rows, which is at least their length.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_OPERATION
    requires:
      - id: size-not-zero
        holds: widthInBytes != 0
        else: UR_RESULT_ERROR_INVALID_USM_SIZE
        always: true
        violate: [{widthInBytes: 0}]
    ensures:
      - {id: rows-fit, doc: "The pitch holds a row and suits images, and the last row keeps its bytes."}

  urBindlessImagesUnsampledImageHandleDestroyExp:
    doc: Ends a handle from `urBindlessImagesUnsampledImageCreateExp`. The pixels stay.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hImage
        type: ur_exp_image_native_handle_t
        doc: The handle, which no unfinished kernel may use.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesSampledImageHandleDestroyExp:
    doc: Ends a handle from `urBindlessImagesSampledImageCreateExp`. The pixels stay.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hImage
        type: ur_exp_image_native_handle_t
        doc: The handle, which no unfinished kernel may use.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesImageAllocateExp:
    doc: >-
      Allocates storage for an image, an array, a cubemap or a mipmap, in the layout that the device reads
      fastest. Its contents are undefined.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - name: phImageMem
        type: ur_exp_image_mem_native_handle_t *
        direction: out
        doc: Receives the storage.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urBindlessImagesImageFreeExp:
    doc: Frees storage from `urBindlessImagesImageAllocateExp`, other than a mipmap.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hImageMem
        type: ur_exp_image_mem_native_handle_t
        doc: The storage, whose handles must all be destroyed already.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]

  urBindlessImagesUnsampledImageCreateExp:
    doc: Makes a handle through which kernels load and store single pixels at whole coordinates.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hImageMem
        type: ur_exp_image_mem_native_handle_t
        doc: The storage to view, which must outlive the handle.
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - name: phImage
        type: ur_exp_image_native_handle_t *
        direction: out
        doc: Receives the number to pass to kernels.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION
    ensures:
      - {id: kernels-load-pixels, doc: A kernel that gets the handle loads the pixels that were copied in.}

  urBindlessImagesSampledImageCreateExp:
    doc: >-
      Makes a handle through which kernels read an image with filtering and edge handling. They cannot write
      through it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hImageMem
        type: ur_exp_image_mem_native_handle_t
        doc: The storage to view, which must outlive the handle.
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - {name: pSamplerDesc, type: const ur_sampler_desc_t *, doc: How coordinates become pixels.}
      - name: phImage
        type: ur_exp_image_native_handle_t *
        direction: out
        doc: Receives the number to pass to kernels.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_SAMPLER
      - UR_RESULT_ERROR_INVALID_OPERATION
    ensures:
      - id: kernels-sample-pixels
        doc: A kernel samples image memory or pitched USM with the addressing asked for.

  urBindlessImagesImageCopyExp:
    doc: >-
      Copies a box of pixels between image memory, USM and host memory, without converting them. A side whose
      description has a row pitch, or that is on the host, is linear memory.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: pSrc, type: const void *, doc: The address or the image memory to read.}
      - {name: pDst, type: void *, direction: out, doc: The address or the image memory to change.}
      - {name: pSrcImageDesc, type: const ur_image_desc_t *, doc: The shape of the whole source.}
      - {name: pDstImageDesc, type: const ur_image_desc_t *, doc: The shape of the whole destination.}
      - {name: pSrcImageFormat, type: const ur_image_format_t *, doc: What a pixel of the source looks like.}
      - name: pDstImageFormat
        type: const ur_image_format_t *
        doc: What a pixel of the destination looks like. It must have the same size.
      - {name: pCopyRegion, type: ur_exp_image_copy_region_t *, doc: The box to copy. It is only read.}
      - {name: imageCopyFlags, type: ur_exp_image_copy_flags_t, doc: Where the two sides live.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION
    ensures:
      - id: only-box-changes
        doc: A box arrives in image memory, pitched USM or host memory, and nothing else changes.

  urBindlessImagesImageGetInfoExp:
    doc: Answers a question about the format or shape of image memory.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the storage.}
      - {name: hImageMem, type: ur_exp_image_mem_native_handle_t, doc: The storage to ask about.}
      - {name: propName, type: ur_image_info_t, doc: Which question to answer.}
      - name: pPropValue
        type: void *
        direction: out
        optional: true
        doc: Receives the answer, and must have room for the type that the query names.
      - name: pPropSizeRet
        type: size_t *
        direction: out
        optional: true
        unit: bytes
        doc: Receives the size of the answer.
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_DEVICE
    requires:
      - id: some-output
        holds: pPropValue != NULL or pPropSizeRet != NULL
        else: UR_RESULT_ERROR_INVALID_NULL_POINTER
        always: true
        violate: [{pPropValue: NULL, pPropSizeRet: NULL}]
    ensures:
      - {id: repeats-the-shape, doc: "The width, height and format are those given at allocation."}

  urBindlessImagesGetImageMemoryHandleTypeSupportExp:
    doc: Tells whether a device can keep such an image in one kind of storage.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: imageMemHandleType, type: ur_exp_image_mem_type_t, doc: The kind of storage in question.}
      - {name: pSupportedRet, type: ur_bool_t *, direction: out, doc: Receives the answer.}
    results: [UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesGetImageUnsampledHandleSupportExp:
    doc: Tells whether `urBindlessImagesUnsampledImageCreateExp` would take such an image.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: imageMemHandleType, type: ur_exp_image_mem_type_t, doc: The kind of storage in question.}
      - {name: pSupportedRet, type: ur_bool_t *, direction: out, doc: Receives the answer.}
    results: [UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesGetImageSampledHandleSupportExp:
    doc: Tells whether `urBindlessImagesSampledImageCreateExp` would take such an image.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: imageMemHandleType, type: ur_exp_image_mem_type_t, doc: The kind of storage in question.}
      - {name: pSupportedRet, type: ur_bool_t *, direction: out, doc: Receives the answer.}
    results: [UR_RESULT_ERROR_INVALID_DEVICE, UR_RESULT_ERROR_INVALID_CONTEXT]

  urBindlessImagesMipmapGetLevelExp:
    doc: Gives one level of a mipmap as image memory, so that it can be copied to or viewed alone.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - {name: hImageMem, type: ur_exp_image_mem_native_handle_t, doc: The whole mipmap.}
      - {name: mipmapLevel, type: uint32_t, doc: "Which level, where 0 is the most detailed."}
      - name: phImageMem
        type: ur_exp_image_mem_native_handle_t *
        direction: out
        doc: Receives the level. It lives as long as the mipmap, and is not freed by itself.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]
    ensures:
      - {id: levels-halve, doc: "Each level is half as wide as the one before, and holds pixels of its own."}

  urBindlessImagesMipmapFreeExp:
    doc: Frees a mipmap with all of its levels.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that the call works in.}
      - name: hDevice
        type: ur_device_handle_t
        doc: The device, out of that context, that the call is for.
      - name: hMem
        type: ur_exp_image_mem_native_handle_t
        doc: The mipmap, whose handles must all be destroyed already.
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_VALUE]
