# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_loader_config_handle_t: {object: LoaderConfig, invalid: UR_RESULT_ERROR_INVALID_ARGUMENT, doc: TODO}

flags:
  ur_device_init_flag_t:
    doc: TODO
    values:
      UR_DEVICE_INIT_FLAG_GPU: {value: 0x1, doc: TODO}
      UR_DEVICE_INIT_FLAG_CPU: {value: 0x2, doc: TODO}
      UR_DEVICE_INIT_FLAG_FPGA: {value: 0x4, doc: TODO}
      UR_DEVICE_INIT_FLAG_MCA: {value: 0x8, doc: TODO}
      UR_DEVICE_INIT_FLAG_VPU: {value: 0x10, doc: TODO}

queries:
  ur_loader_config_info_t:
    doc: TODO
    getter: urLoaderConfigGetInfo
    values:
      UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS: {value: 0, type: "char[]", doc: TODO}
      UR_LOADER_CONFIG_INFO_REFERENCE_COUNT: {value: 1, type: uint32_t, doc: TODO}

records:
  ur_code_location_t:
    doc: TODO
    fields:
      - {name: functionName, type: const char *, doc: TODO}
      - {name: sourceFile, type: const char *, doc: TODO}
      - {name: lineNumber, type: uint32_t, doc: TODO}
      - {name: columnNumber, type: uint32_t, doc: TODO}

callbacks:
  ur_code_location_callback_t:
    doc: TODO
    returns: ur_code_location_t
    params:
      - {name: pUserData, type: void *, doc: TODO}

functions:
  urLoaderConfigCreate:
    doc: TODO
    threads: concurrent
    params:
      - name: phLoaderConfig
        type: ur_loader_config_handle_t *
        direction: out
        lifetime: creates
        doc: TODO

  urLoaderConfigRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, lifetime: retains, doc: TODO}

  urLoaderConfigRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, lifetime: releases, doc: TODO}

  urLoaderConfigGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, doc: TODO}
      - {name: propName, type: ur_loader_config_info_t, doc: TODO}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_DEVICE

  urLoaderConfigEnableLayer:
    doc: TODO
    threads: concurrent
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, doc: TODO}
      - {name: pLayerName, type: const char *, doc: TODO}
    results: [UR_RESULT_ERROR_LAYER_NOT_PRESENT]

  urLoaderConfigSetCodeLocationCallback:
    doc: TODO
    threads: concurrent
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, doc: TODO}
      - {name: pfnCodeloc, type: ur_code_location_callback_t, doc: TODO}
      - {name: pUserData, type: void *, optional: true, doc: TODO}

  urLoaderConfigSetMockingEnabled:
    doc: TODO
    threads: concurrent
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, doc: TODO}
      - {name: enable, type: ur_bool_t, doc: TODO}

  urLoaderInit:
    doc: TODO
    threads: concurrent
    params:
      - {name: device_flags, type: ur_device_init_flags_t, doc: TODO}
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, optional: true, doc: TODO}

  urLoaderTearDown:
    doc: TODO
    threads: concurrent
    params: []
