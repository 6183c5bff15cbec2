# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_sampler_handle_t:
    object: Sampler
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_SAMPLER
    doc: TODO

enums:
  ur_sampler_filter_mode_t:
    doc: TODO
    values:
      UR_SAMPLER_FILTER_MODE_NEAREST: {value: 0, doc: TODO}
      UR_SAMPLER_FILTER_MODE_LINEAR: {value: 1, doc: TODO}

  ur_sampler_addressing_mode_t:
    doc: TODO
    values:
      UR_SAMPLER_ADDRESSING_MODE_NONE: {value: 0, doc: TODO}
      UR_SAMPLER_ADDRESSING_MODE_CLAMP_TO_EDGE: {value: 1, doc: TODO}
      UR_SAMPLER_ADDRESSING_MODE_CLAMP: {value: 2, doc: TODO}
      UR_SAMPLER_ADDRESSING_MODE_REPEAT: {value: 3, doc: TODO}
      UR_SAMPLER_ADDRESSING_MODE_MIRRORED_REPEAT: {value: 4, doc: TODO}

queries:
  ur_sampler_info_t:
    doc: TODO
    getter: urSamplerGetInfo
    values:
      UR_SAMPLER_INFO_REFERENCE_COUNT: {value: 0, type: uint32_t, doc: TODO}
      UR_SAMPLER_INFO_CONTEXT: {value: 1, type: ur_context_handle_t, doc: TODO}
      UR_SAMPLER_INFO_NORMALIZED_COORDS: {value: 2, type: ur_bool_t, doc: TODO}
      UR_SAMPLER_INFO_ADDRESSING_MODE: {value: 3, type: ur_sampler_addressing_mode_t, doc: TODO}
      UR_SAMPLER_INFO_FILTER_MODE: {value: 4, type: ur_sampler_filter_mode_t, doc: TODO}

records:
  ur_sampler_desc_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_SAMPLER_DESC, value: 13}
    fields:
      - {mixin: const_chain}
      - {name: normalizedCoords, type: bool, doc: TODO}
      - {name: addressingMode, type: ur_sampler_addressing_mode_t, doc: TODO}
      - {name: filterMode, type: ur_sampler_filter_mode_t, doc: TODO}

  ur_sampler_native_properties_t:
    doc: TODO
    stype: {name: UR_STRUCTURE_TYPE_SAMPLER_NATIVE_PROPERTIES, value: 24}
    fields:
      - {mixin: chain}
      - {name: isNativeHandleOwned, type: bool, doc: TODO}

functions:
  urSamplerCreate:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pDesc, type: const ur_sampler_desc_t *, doc: TODO}
      - {name: phSampler, type: ur_sampler_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results:
      - UR_RESULT_ERROR_INVALID_CONTEXT
      - UR_RESULT_ERROR_INVALID_VALUE
      - UR_RESULT_ERROR_INVALID_OPERATION

  urSamplerRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hSampler, type: ur_sampler_handle_t, lifetime: retains, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SAMPLER]

  urSamplerRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hSampler, type: ur_sampler_handle_t, lifetime: releases, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SAMPLER]

  urSamplerGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hSampler, type: ur_sampler_handle_t, doc: TODO}
      - {name: propName, type: ur_sampler_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_SAMPLER

  urSamplerGetNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hSampler, type: ur_sampler_handle_t, doc: TODO}
      - {name: phNativeSampler, type: ur_native_handle_t *, direction: out, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]

  urSamplerCreateWithNativeHandle:
    doc: TODO
    threads: concurrent
    params:
      - {name: hNativeSampler, type: ur_native_handle_t, doc: TODO}
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pProperties, type: const ur_sampler_native_properties_t *, optional: true, doc: TODO}
      - {name: phSampler, type: ur_sampler_handle_t *, direction: out, lifetime: creates, doc: TODO}
    results: [UR_RESULT_ERROR_UNSUPPORTED_FEATURE]
