# yaml-language-server: $schema=schema.json
title: Images
doc: >-
  An image is a grid of pixels in a layout that the driver chooses. Kernels read it with format conversion
  and, through a sampler, with filtering. Origins and regions count pixels, and pitches count bytes. A
  dimension that the image lacks has origin 0 and extent 1.

enums:
  ur_image_channel_order_t:
    doc: Which channels a pixel has, in the order that they are stored.
    values:
      UR_IMAGE_CHANNEL_ORDER_A: {value: 0, doc: Alpha alone.}
      UR_IMAGE_CHANNEL_ORDER_R: {value: 1, doc: Red alone.}
      UR_IMAGE_CHANNEL_ORDER_RG: {value: 2, doc: "Red, then green."}
      UR_IMAGE_CHANNEL_ORDER_RA: {value: 3, doc: "Red, then alpha."}
      UR_IMAGE_CHANNEL_ORDER_RGB: {value: 4, doc: "Red, green and blue, in one of the packed channel types."}
      UR_IMAGE_CHANNEL_ORDER_RGBA: {value: 5, doc: "Red, green, blue, alpha."}
      UR_IMAGE_CHANNEL_ORDER_BGRA: {value: 6, doc: "Blue, green, red, alpha."}
      UR_IMAGE_CHANNEL_ORDER_ARGB: {value: 7, doc: "Alpha, red, green, blue."}
      UR_IMAGE_CHANNEL_ORDER_ABGR: {value: 8, doc: "Alpha, blue, green, red."}
      UR_IMAGE_CHANNEL_ORDER_INTENSITY: {value: 9, doc: "One value, which reads back in all four channels."}
      UR_IMAGE_CHANNEL_ORDER_LUMINANCE:
        value: 10
        doc: One value, which reads back as red, green and blue, with an alpha of 1.
      UR_IMAGE_CHANNEL_ORDER_RX: {value: 11, doc: "Red alone, with a transparent border."}
      UR_IMAGE_CHANNEL_ORDER_RGX: {value: 12, doc: "Red and green, with a transparent border."}
      UR_IMAGE_CHANNEL_ORDER_RGBX: {value: 13, doc: "Packed red, green and blue, with a transparent border."}
      UR_IMAGE_CHANNEL_ORDER_SRGBA:
        value: 14
        doc: Red, green and blue on the sRGB curve, then a linear alpha.

  ur_image_channel_type_t:
    doc: How each channel is stored, and what a kernel sees when it reads one.
    values:
      UR_IMAGE_CHANNEL_TYPE_SNORM_INT8: {value: 0, doc: "8 bits, read as a real number from -1 to 1."}
      UR_IMAGE_CHANNEL_TYPE_SNORM_INT16: {value: 1, doc: "16 bits, read as a real number from -1 to 1."}
      UR_IMAGE_CHANNEL_TYPE_UNORM_INT8: {value: 2, doc: "8 bits, read as a real number from 0 to 1."}
      UR_IMAGE_CHANNEL_TYPE_UNORM_INT16: {value: 3, doc: "16 bits, read as a real number from 0 to 1."}
      UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_565:
        value: 4
        doc: Three channels of 5, 6 and 5 bits packed into 16, each read from 0 to 1.
      UR_IMAGE_CHANNEL_TYPE_UNORM_SHORT_555:
        value: 5
        doc: Three channels of 5 bits packed into 16, each read from 0 to 1.
      UR_IMAGE_CHANNEL_TYPE_INT_101010:
        value: 6
        doc: Three channels of 10 bits packed into 32, each read from 0 to 1.
      UR_IMAGE_CHANNEL_TYPE_SIGNED_INT8: {value: 7, doc: "An `int8_t`, read without scaling."}
      UR_IMAGE_CHANNEL_TYPE_SIGNED_INT16: {value: 8, doc: "An `int16_t`, read without scaling."}
      UR_IMAGE_CHANNEL_TYPE_SIGNED_INT32: {value: 9, doc: "An `int32_t`, read without scaling."}
      UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT8: {value: 10, doc: "A `uint8_t`, read without scaling."}
      UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT16: {value: 11, doc: "A `uint16_t`, read without scaling."}
      UR_IMAGE_CHANNEL_TYPE_UNSIGNED_INT32: {value: 12, doc: "A `uint32_t`, read without scaling."}
      UR_IMAGE_CHANNEL_TYPE_HALF_FLOAT: {value: 13, doc: An IEEE 754 number of 16 bits.}
      UR_IMAGE_CHANNEL_TYPE_FLOAT: {value: 14, doc: An IEEE 754 number of 32 bits.}

queries:
  ur_image_info_t:
    doc: What can be asked about an image's format and shape.
    getter: [urMemImageGetInfo, urBindlessImagesImageGetInfoExp]
    values:
      UR_IMAGE_INFO_FORMAT:
        value: 0
        type: ur_image_format_t
        doc: The channel order and type given at creation.
      UR_IMAGE_INFO_ELEMENT_SIZE:
        value: 1
        type: size_t
        unit: bytes
        holds: value >= 1
        doc: How much memory one pixel takes.
      UR_IMAGE_INFO_ROW_PITCH:
        value: 2
        type: size_t
        unit: bytes
        doc: The distance from the start of one row to the start of the next.
      UR_IMAGE_INFO_SLICE_PITCH:
        value: 3
        type: size_t
        unit: bytes
        doc: The distance from one slice or layer to the next, or 0 if the image has none.
      UR_IMAGE_INFO_WIDTH:
        value: 4
        type: size_t
        unit: pixels
        holds: value >= 1
        doc: How long each row is.
      UR_IMAGE_INFO_HEIGHT:
        value: 5
        type: size_t
        unit: pixels
        doc: How many rows a slice has. It may be 0 for a one-dimensional image.
      UR_IMAGE_INFO_DEPTH:
        value: 6
        type: size_t
        unit: pixels
        doc: How many slices there are. It may be 0 unless the image is three-dimensional.
      UR_IMAGE_INFO_ARRAY_SIZE:
        value: 7
        type: size_t
        doc: How many layers there are, or 0 if the image is not an array.
      UR_IMAGE_INFO_NUM_MIP_LEVELS:
        value: 8
        type: uint32_t
        doc: How many ever smaller copies make up a mipmap, or 0 for a plain image.
      UR_IMAGE_INFO_NUM_SAMPLES:
        value: 9
        type: uint32_t
        doc: How many values each pixel keeps for anti-aliasing, or 0 for a plain image.

records:
  ur_image_format_t:
    doc: What one pixel looks like in memory.
    invalid: UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
    fields:
      - {name: channelOrder, type: ur_image_channel_order_t, doc: Which channels it has.}
      - {name: channelType, type: ur_image_channel_type_t, doc: How each of them is stored.}

  ur_image_desc_t:
    doc: The shape of an image, and the layout of the host memory that it starts from.
    stype: {name: UR_STRUCTURE_TYPE_IMAGE_DESC, value: 1}
    invalid: UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
    fields:
      - {mixin: const_chain}
      - {name: type, type: ur_mem_type_t, doc: "How many dimensions it has, and whether it has layers."}
      - {name: width, type: size_t, unit: pixels, doc: How long each row is.}
      - name: height
        type: size_t
        unit: pixels
        doc: How many rows a slice has, with two or three dimensions.
      - {name: depth, type: size_t, unit: pixels, doc: "How many slices there are, with three dimensions."}
      - {name: arraySize, type: size_t, doc: How many layers an array has.}
      - name: rowPitch
        type: size_t
        unit: bytes
        doc: The distance between rows in the memory given, or 0 if they are packed.
      - name: slicePitch
        type: size_t
        unit: bytes
        doc: The distance between slices or layers in the memory given, or 0 if they are packed.
      - {name: numMipLevel, type: uint32_t, doc: How many levels a bindless mipmap has. Otherwise 0.}
      - {name: numSamples, type: uint32_t, doc: "Reserved for multisampling, and always 0."}

functions:
  urMemImageCreate:
    doc: Makes an image that the context's devices can use, if they report `UR_DEVICE_INFO_IMAGE_SUPPORT`.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the image.}
      - {name: flags, type: ur_mem_flags_t, doc: "Access by kernels, and the role of `pHost`."}
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - name: pHost
        type: void *
        optional: true
        doc: The caller's pixels that the flags ask to use or to copy.
      - name: phMem
        type: ur_mem_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the image, with one reference.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_IMAGE_SIZE
      - UR_RESULT_ERROR_INVALID_OPERATION
      - UR_RESULT_ERROR_UNSUPPORTED_IMAGE_FORMAT
    requires:
      - id: has-stype
        holds: pImageDesc.stype != 0
        else: UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
        violate: [{pImageDesc.stype: 0}]
      - id: plain-shape
        holds: pImageDesc.type <= UR_MEM_TYPE_IMAGE1D_ARRAY
        else: UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
        always: true
        violate: [{pImageDesc.type: UR_MEM_TYPE_IMAGE_CUBEMAP_EXP}]
      - id: no-levels-or-samples
        holds: pImageDesc.numMipLevel == 0 and pImageDesc.numSamples == 0
        else: UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
        violate: [{pImageDesc.numMipLevel: 1}, {pImageDesc.numSamples: 1}]
      - id: pitches-have-memory
        holds: implies(pHost == NULL, pImageDesc.rowPitch == 0 and pImageDesc.slicePitch == 0)
        else: UR_RESULT_ERROR_INVALID_IMAGE_FORMAT_DESCRIPTOR
        violate: [{pImageDesc.rowPitch: 64}, {pImageDesc.slicePitch: 64}]
      - id: host-memory-matches-flags
        holds: >-
          (pHost != NULL) == ((flags & (UR_MEM_FLAG_USE_HOST_POINTER | UR_MEM_FLAG_ALLOC_COPY_HOST_POINTER))
          != 0)
        else: UR_RESULT_ERROR_INVALID_HOST_PTR
        always: true
        violate: [{flags: UR_MEM_FLAG_USE_HOST_POINTER, pHost: NULL}, {flags: 0, pHost: 4096}]
    ensures:
      - {id: starts-with-host-data, doc: An image made from host memory reads back as that memory's pixels.}

  urMemImageCreateWithNativeHandle:
    doc: >-
      Wraps an image that was made with the driver's own API. The format and shape must be the ones that it
      was made with.
    threads: concurrent
    params:
      - {name: hNativeMem, type: ur_native_handle_t, doc: The driver's name for the image.}
      - name: hContext
        type: ur_context_handle_t
        doc: A context that wraps the driver's context of that image.
      - {name: pImageFormat, type: const ur_image_format_t *, doc: What one pixel looks like.}
      - {name: pImageDesc, type: const ur_image_desc_t *, doc: The shape of the image.}
      - name: pProperties
        type: const ur_mem_native_properties_t *
        optional: true
        doc: Who owns the driver's image. Without it, the caller does.
      - name: phMem
        type: ur_mem_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the wrapper, with one reference.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - {id: same-shape, doc: Wrapping an image's native handle gives an image of the same width and height.}

  urMemImageGetInfo:
    doc: Answers a question about an image's format or shape.
    threads: concurrent
    params:
      - {name: hMemory, type: ur_mem_handle_t, doc: The image to ask about.}
      - {name: propName, type: ur_image_info_t, doc: Which question to answer.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT

  urEnqueueMemImageRead:
    doc: Copies a box of pixels from an image into host memory, without converting them.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hImage, type: ur_mem_handle_t, doc: The image to read.}
      - {name: blockingRead, type: bool, doc: Whether to return only once the bytes have arrived.}
      - {name: origin, type: ur_rect_offset_t, doc: The box's first pixel in the image.}
      - {name: region, type: ur_rect_region_t, doc: "The box's extent, in pixels."}
      - name: rowPitch
        type: size_t
        unit: bytes
        doc: The distance between rows in host memory, or 0 if they are packed.
      - name: slicePitch
        type: size_t
        unit: bytes
        doc: The distance between slices in host memory, or 0 if they are packed.
      - {name: pDst, type: void *, direction: out, memory: any, doc: Where the first pixel goes.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: box-not-empty
        holds: region.width != 0 and region.height != 0 and region.depth != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{region.width: 0}, {region.height: 0}, {region.depth: 0}]
      - id: box-in-image
        hook: boxInImage(hImage, origin, region)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: bounds
        violate: [{origin.x: 4096}, {origin.y: 4096}, {origin.z: SIZE_MAX}]
        doc: The box at `origin` ends within `hImage` in every dimension.
      - id: box-in-allocation
        hook: pixelsInAllocation(pDst, hImage, region, rowPitch, slicePitch)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: bounds
        violate: [{pDst: fixture(usmTooShortForAPixel)}]
        doc: If `pDst` points into USM, the box's pixels fit within it.
    ensures:
      - {id: done-if-blocking, doc: A blocking call returns with the box's pixels in place.}

  urEnqueueMemImageWrite:
    doc: Copies a box of pixels from host memory into an image, without converting them.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hImage, type: ur_mem_handle_t, doc: The image to change.}
      - {name: blockingWrite, type: bool, doc: Whether to return only once the source may be reused.}
      - {name: origin, type: ur_rect_offset_t, doc: The box's first pixel in the image.}
      - {name: region, type: ur_rect_region_t, doc: "The box's extent, in pixels."}
      - name: rowPitch
        type: size_t
        unit: bytes
        doc: The distance between rows in host memory, or 0 if they are packed.
      - name: slicePitch
        type: size_t
        unit: bytes
        doc: The distance between slices in host memory, or 0 if they are packed.
      - {name: pSrc, type: void *, memory: any, doc: The first pixel to store. The memory is only read.}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: box-not-empty
        holds: region.width != 0 and region.height != 0 and region.depth != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{region.width: 0}, {region.height: 0}, {region.depth: 0}]
      - id: box-in-image
        hook: boxInImage(hImage, origin, region)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: bounds
        violate: [{origin.x: 4096}, {origin.y: 4096}, {origin.z: SIZE_MAX}]
        doc: The box at `origin` ends within `hImage` in every dimension.
      - id: box-in-allocation
        hook: pixelsInAllocation(pSrc, hImage, region, rowPitch, slicePitch)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: bounds
        violate: [{pSrc: fixture(usmTooShortForAPixel)}]
        doc: If `pSrc` points into USM, the box's pixels fit within it.
    ensures:
      - {id: only-box-changes, doc: "The box holds the new pixels, and the rest of the image keeps its own."}

  urEnqueueMemImageCopy:
    doc: Copies a box of pixels between two images of the same format.
    threads: concurrent
    params:
      - {name: hQueue, type: ur_queue_handle_t, doc: The queue that runs the command.}
      - {name: hImageSrc, type: ur_mem_handle_t, doc: The image to read.}
      - {name: hImageDst, type: ur_mem_handle_t, doc: The image to change.}
      - {name: srcOrigin, type: ur_rect_offset_t, doc: The box's first pixel in the source.}
      - {name: dstOrigin, type: ur_rect_offset_t, doc: Where that pixel goes in the destination.}
      - {name: region, type: ur_rect_region_t, doc: "The box's extent, in pixels."}
      - {mixin: wait_list_and_event}
    results:
      - UR_RESULT_ERROR_INVALID_QUEUE
      - UR_RESULT_ERROR_INVALID_EVENT
      - UR_RESULT_ERROR_IN_EVENT_LIST_EXEC_STATUS
      - UR_RESULT_ERROR_INVALID_MEM_OBJECT
    requires:
      - id: box-not-empty
        holds: region.width != 0 and region.height != 0 and region.depth != 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{region.width: 0}, {region.height: 0}, {region.depth: 0}]
      - id: source-in-image
        hook: boxInImage(hImageSrc, srcOrigin, region)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: bounds
        violate: [{srcOrigin.x: 4096}, {srcOrigin.y: 4096}, {srcOrigin.z: SIZE_MAX}]
        doc: The box at `srcOrigin` ends within `hImageSrc` in every dimension.
      - id: destination-in-image
        hook: boxInImage(hImageDst, dstOrigin, region)
        else: UR_RESULT_ERROR_INVALID_SIZE
        stage: bounds
        violate: [{dstOrigin.x: 4096}, {dstOrigin.y: 4096}, {dstOrigin.z: SIZE_MAX}]
        doc: The box at `dstOrigin` ends within `hImageDst` in every dimension.
    ensures:
      - id: only-box-changes
        doc: The destination box equals the source box, and the rest of the destination keeps its pixels.
