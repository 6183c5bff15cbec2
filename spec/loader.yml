# yaml-language-server: $schema=schema.json
title: Loader
doc: >-
  Starting and stopping the library, and choosing its layers. Only the configuration functions work before
  `urLoaderInit`.

handles:
  ur_loader_config_handle_t:
    object: LoaderConfig
    invalid: UR_RESULT_ERROR_INVALID_ARGUMENT
    doc: Settings collected for `urLoaderInit`, such as the layers to turn on.

flags:
  ur_device_init_flag_t:
    doc: >-
      The kinds of device that an application means to use. They are hints, and the loader lists all devices
      whatever they say.
    values:
      UR_DEVICE_INIT_FLAG_GPU: {value: 0x1, doc: Graphics processors will be used.}
      UR_DEVICE_INIT_FLAG_CPU: {value: 0x2, doc: The host's processors will be used.}
      UR_DEVICE_INIT_FLAG_FPGA: {value: 0x4, doc: Reconfigurable logic will be used.}
      UR_DEVICE_INIT_FLAG_MCA: {value: 0x8, doc: Accelerators that compute inside memory will be used.}
      UR_DEVICE_INIT_FLAG_VPU: {value: 0x10, doc: Vision processors will be used.}

queries:
  ur_loader_config_info_t:
    doc: What `urLoaderConfigGetInfo` can tell.
    getter: urLoaderConfigGetInfo
    values:
      UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS:
        value: 0
        type: char[]
        doc: The names that `urLoaderConfigEnableLayer` takes, separated by semicolons.
      UR_LOADER_CONFIG_INFO_REFERENCE_COUNT:
        value: 1
        type: uint32_t
        holds: value >= 1
        doc: How many owners the configuration has. Other threads may change it at any moment.

records:
  ur_code_location_t:
    doc: A place in the application's source, to which a trace attributes a call.
    fields:
      - {name: functionName, type: const char *, optional: true, doc: The function that made the call.}
      - name: sourceFile
        type: const char *
        optional: true
        doc: The path of the file that holds that function.
      - {name: lineNumber, type: uint32_t, doc: "The line in that file, counted from 1."}
      - {name: columnNumber, type: uint32_t, doc: "The position in that line, counted from 1."}

callbacks:
  ur_code_location_callback_t:
    doc: Tells the tracing layer where the call now in progress on this thread came from.
    returns: ur_code_location_t
    params:
      - {name: pUserData, type: void *, doc: The pointer given when the callback was set.}

functions:
  urLoaderConfigCreate:
    doc: Makes a configuration with no layer, no callback and no mocking.
    threads: concurrent
    params:
      - name: phLoaderConfig
        type: ur_loader_config_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the configuration, which the caller releases.
    ensures:
      - {id: has-one-owner, doc: The new configuration's reference count is 1.}

  urLoaderConfigRetain:
    doc: Adds an owner to a configuration.
    threads: concurrent
    params:
      - name: hLoaderConfig
        type: ur_loader_config_handle_t
        lifetime: retains
        doc: The configuration to keep.
    ensures:
      - {id: count-rises, doc: The reference count grows by one.}

  urLoaderConfigRelease:
    doc: >-
      Gives up one reference to a configuration, and frees it with the last. A running loader keeps its own
      copy of the settings.
    threads: concurrent
    params:
      - name: hLoaderConfig
        type: ur_loader_config_handle_t
        lifetime: releases
        doc: The configuration to let go.
    ensures:
      - {id: count-falls, doc: The reference count shrinks by one.}

  urLoaderConfigGetInfo:
    doc: Answers one query about a configuration.
    threads: concurrent
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, doc: The configuration in question.}
      - {name: propName, type: ur_loader_config_info_t, doc: What to ask.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_DEVICE

  urLoaderConfigEnableLayer:
    doc: >-
      Turns a layer on for a loader that is started with this configuration. `UR_ENABLE_LAYERS` may add more.
    threads: {exclusive: [hLoaderConfig]}
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, doc: The configuration to change.}
      - name: pLayerName
        type: const char *
        doc: One of the names in `UR_LOADER_CONFIG_INFO_AVAILABLE_LAYERS`.
    results: [UR_RESULT_ERROR_LAYER_NOT_PRESENT]
    ensures:
      - id: takes-listed-names
        doc: Every available layer is accepted, and any other name gives `UR_RESULT_ERROR_LAYER_NOT_PRESENT`.

  urLoaderConfigSetCodeLocationCallback:
    doc: Registers the function that the tracing layer asks for the source position of each command.
    threads: {exclusive: [hLoaderConfig]}
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, doc: The configuration to change.}
      - name: pfnCodeloc
        type: ur_code_location_callback_t
        doc: Runs on the calling thread, during the traced call. It replaces any earlier callback.
      - {name: pUserData, type: void *, optional: true, doc: Handed to the callback unchanged.}

  urLoaderConfigSetMockingEnabled:
    doc: Chooses whether the loader opens the mock adapter in place of all real ones.
    threads: {exclusive: [hLoaderConfig]}
    params:
      - {name: hLoaderConfig, type: ur_loader_config_handle_t, doc: The configuration to change.}
      - {name: enable, type: ur_bool_t, doc: "True for the mock adapter alone, false for the usual search."}

  urLoaderInit:
    doc: >-
      Finds the adapters and starts the layers. Calls are counted, so independent parts of a process may each
      start and stop the loader. Only the first call's configuration takes effect.
    threads: concurrent
    params:
      - name: device_flags
        type: ur_device_init_flags_t
        doc: The kinds of device of interest, or 0 for all.
      - name: hLoaderConfig
        type: ur_loader_config_handle_t
        optional: true
        doc: Layers and callbacks to start with. Null leaves the choice to the environment.
    ensures:
      - id: calls-are-counted
        doc: A second call and its `urLoaderTearDown` leave the first user's objects working.

  urLoaderTearDown:
    doc: >-
      Undoes one `urLoaderInit`. The last one stops the layers, after which handles may not be used and a new
      `urLoaderInit` starts afresh. It is safe in exit handlers and library destructors.
    threads: concurrent
    params: []
    ensures:
      - id: can-start-again
        doc: After the last teardown, a new `urLoaderInit` finds the same devices, and they work.
