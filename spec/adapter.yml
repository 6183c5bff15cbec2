# yaml-language-server: $schema=schema.json
title: TODO
doc: TODO

handles:
  ur_adapter_handle_t: {object: Adapter, invalid: UR_RESULT_ERROR_INVALID_ARGUMENT, doc: TODO}

enums:
  ur_logger_level_t:
    doc: TODO
    values:
      UR_LOGGER_LEVEL_DEBUG: {value: 0, doc: TODO}
      UR_LOGGER_LEVEL_INFO: {value: 1, doc: TODO}
      UR_LOGGER_LEVEL_WARN: {value: 2, doc: TODO}
      UR_LOGGER_LEVEL_ERROR: {value: 3, doc: TODO}
      UR_LOGGER_LEVEL_QUIET: {value: 4, doc: TODO}

queries:
  ur_adapter_info_t:
    doc: TODO
    getter: urAdapterGetInfo
    values:
      UR_ADAPTER_INFO_BACKEND: {value: 0, type: ur_backend_t, doc: TODO}
      UR_ADAPTER_INFO_REFERENCE_COUNT: {value: 1, type: uint32_t, doc: TODO}
      UR_ADAPTER_INFO_VERSION: {value: 2, type: uint32_t, doc: TODO}

callbacks:
  ur_logger_callback_t:
    doc: TODO
    returns: void
    params:
      - {name: level, type: ur_logger_level_t, doc: TODO}
      - {name: pLoggerMsg, type: const char *, doc: TODO}
      - {name: pUserData, type: void *, doc: TODO}

functions:
  urAdapterGet:
    doc: TODO
    threads: concurrent
    params:
      - {name: NumEntries, type: uint32_t, doc: TODO}
      - name: phAdapters
        type: ur_adapter_handle_t *
        direction: out
        optional: true
        count: NumEntries
        lifetime: creates
        doc: TODO
      - {name: pNumAdapters, type: uint32_t *, direction: out, optional: true, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SIZE]

  urAdapterRelease:
    doc: TODO
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, lifetime: releases, doc: TODO}

  urAdapterRetain:
    doc: TODO
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, lifetime: retains, doc: TODO}

  urAdapterGetLastError:
    doc: TODO
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: TODO}
      - {name: ppMessage, type: const char **, direction: out, doc: TODO}
      - {name: pError, type: int32_t *, direction: out, doc: TODO}

  urAdapterGetInfo:
    doc: TODO
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: TODO}
      - {name: propName, type: ur_adapter_info_t, doc: TODO}
      - {mixin: info_result}
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, UR_RESULT_ERROR_INVALID_SIZE]

  urAdapterSetLoggerCallback:
    doc: TODO
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: TODO}
      - {name: pfnLoggerCallback, type: ur_logger_callback_t, doc: TODO}
      - {name: pUserData, type: void *, optional: true, doc: TODO}
      - {name: level, type: ur_logger_level_t, doc: TODO}

  urAdapterSetLoggerCallbackLevel:
    doc: TODO
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: TODO}
      - {name: level, type: ur_logger_level_t, doc: TODO}
