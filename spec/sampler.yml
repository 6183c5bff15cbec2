# yaml-language-server: $schema=schema.json
title: Samplers
doc: A sampler tells a kernel how to turn coordinates into pixels when it reads an image.

handles:
  ur_sampler_handle_t:
    object: Sampler
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_SAMPLER
    doc: A fixed choice of coordinate scale, edge handling and filtering.

enums:
  ur_sampler_filter_mode_t:
    doc: What a read gives at a point between pixel centres.
    values:
      UR_SAMPLER_FILTER_MODE_NEAREST: {value: 0, doc: The closest pixel.}
      UR_SAMPLER_FILTER_MODE_LINEAR:
        value: 1
        doc: A blend of the surrounding pixels, weighted by distance.

  ur_sampler_addressing_mode_t:
    doc: What a read gives outside the image.
    values:
      UR_SAMPLER_ADDRESSING_MODE_NONE: {value: 0, doc: "Anything, since the kernel promises to stay inside."}
      UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE: {value: 1, doc: The closest pixel on the rim.}
      UR_SAMPLER_ADDRESSING_MODE_CLAMP: {value: 2, doc: "The border colour, which is black."}
      UR_SAMPLER_ADDRESSING_MODE_REPEAT:
        value: 3
        doc: The image again, like tiles. It needs normalised coordinates.
      UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT:
        value: 4
        doc: The image again, with every other tile flipped. It needs normalised coordinates.

queries:
  ur_sampler_info_t:
    doc: What `urSamplerGetInfo` can tell.
    getter: urSamplerGetInfo
    values:
      UR_SAMPLER_INFO_REFERENCE_COUNT:
        value: 0
        type: uint32_t
        holds: value >= 1
        doc: How many references exist. Another thread can change it at once, so it serves only for debugging.
      UR_SAMPLER_INFO_CONTEXT:
        value: 1
        type: ur_context_handle_t
        equals: urSamplerCreate.hContext
        doc: The context given at creation.
      UR_SAMPLER_INFO_NORMALIZED_COORDS:
        value: 2
        type: ur_bool_t
        doc: Whether coordinates run from 0 to 1 across the image.
      UR_SAMPLER_INFO_ADDRESSING_MODE:
        value: 3
        type: ur_sampler_addressing_mode_t
        doc: What a read gives outside the image.
      UR_SAMPLER_INFO_FILTER_MODE:
        value: 4
        type: ur_sampler_filter_mode_t
        doc: What a read gives between pixel centres.

records:
  ur_sampler_desc_t:
    doc: The choices that make up a sampler.
    stype: {name: UR_STRUCTURE_TYPE_SAMPLER_DESC, value: 13}
    fields:
      - {mixin: const_chain}
      - name: normalizedCoords
        type: bool
        doc: Whether coordinates run from 0 to 1 across the image. Otherwise they count pixels.
      - {name: addressingMode, type: ur_sampler_addressing_mode_t, doc: What a read gives outside the image.}
      - {name: filterMode, type: ur_sampler_filter_mode_t, doc: What a read gives between pixel centres.}

  ur_sampler_native_properties_t:
    doc: Options for wrapping a driver's sampler.
    stype: {name: UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES, value: 24}
    fields:
      - {mixin: chain}
      - name: isNativeHandleOwned
        type: bool
        doc: Whether the last release also destroys the driver's object.

functions:
  urSamplerCreate:
    doc: Makes a sampler that kernels of a context can take as an argument.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the sampler.}
      - {name: pDesc, type: const ur_sampler_desc_t *, doc: How it reads images.}
      - name: phSampler
        type: ur_sampler_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the sampler, with one reference.
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_OPERATION
    ensures:
      - {id: keeps-choices, doc: The sampler's queries repeat the three choices of `pDesc`.}

  urSamplerRetain:
    doc: Adds a reference to a sampler.
    threads: concurrent
    params:
      - {name: hSampler, type: ur_sampler_handle_t, lifetime: retains, doc: The sampler to keep alive.}
    results: [UR_RESULT_ERROR_INVALID_SAMPLER]
    ensures:
      - {id: count-rises, doc: "`UR_SAMPLER_INFO_REFERENCE_COUNT` is one higher."}

  urSamplerRelease:
    doc: >-
      Drops a reference to a sampler. After the last one, it is destroyed as soon as no submitted launch needs
      it.
    threads: concurrent
    params:
      - name: hSampler
        type: ur_sampler_handle_t
        lifetime: releases
        doc: The sampler that the caller is done with.
    results: [UR_RESULT_ERROR_INVALID_SAMPLER]
    ensures:
      - {id: count-falls, doc: "If references remain, `UR_SAMPLER_INFO_REFERENCE_COUNT` is one lower."}

  urSamplerGetInfo:
    doc: Answers a question about a sampler.
    threads: concurrent
    params:
      - {name: hSampler, type: ur_sampler_handle_t, doc: The sampler to ask about.}
      - {name: propName, type: ur_sampler_info_t, doc: Which question to answer.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_SAMPLER

  urSamplerGetNativeHandle:
    doc: Gives the driver's object behind a sampler, without adding a reference to it.
    threads: concurrent
    params:
      - {name: hSampler, type: ur_sampler_handle_t, doc: The sampler to look behind.}
      - name: phNativeSampler
        type: ur_native_handle_t *
        direction: out
        doc: Receives a value such as a `cl_sampler`.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urSamplerCreateWithNativeHandle:
    doc: Wraps a sampler that was made with the driver's own API.
    threads: concurrent
    params:
      - {name: hNativeSampler, type: ur_native_handle_t, doc: The driver's name for the sampler.}
      - name: hContext
        type: ur_context_handle_t
        doc: A context that wraps the driver's context of that sampler.
      - name: pProperties
        type: const ur_sampler_native_properties_t *
        optional: true
        doc: Who owns the driver's sampler. Without it, the caller does.
      - name: phSampler
        type: ur_sampler_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the wrapper, with one reference.
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
    ensures:
      - id: same-choices
        doc: Wrapping a sampler's native handle gives a sampler with the same addressing and filtering.
