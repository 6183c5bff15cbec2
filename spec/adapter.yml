# yaml-language-server: $schema=schema.json
title: Adapters
doc: Listing the adapters that the loader found, and reading their errors and log messages.

handles:
  ur_adapter_handle_t:
    object: Adapter
    invalid: UR_RESULT_ERROR_INVALID_ARGUMENT
    doc: One loaded adapter library, which is the root of all objects made through it.

enums:
  ur_logger_level_t:
    doc: How serious a log message is. As a threshold, it lets through that level and all more serious ones.
    values:
      UR_LOGGER_LEVEL_DEBUG: {value: 0, doc: Step-by-step detail for those who work on the adapter.}
      UR_LOGGER_LEVEL_INFO: {value: 1, doc: "Normal happenings, such as which driver was opened."}
      UR_LOGGER_LEVEL_WARN: {value: 2, doc: "Something is odd, but the call goes on."}
      UR_LOGGER_LEVEL_ERROR: {value: 3, doc: A call failed.}
      UR_LOGGER_LEVEL_QUIET: {value: 4, doc: "As a threshold, lets nothing through."}

queries:
  ur_adapter_info_t:
    doc: What `urAdapterGetInfo` can tell.
    getter: urAdapterGetInfo
    values:
      UR_ADAPTER_INFO_BACKEND:
        value: 0
        type: ur_backend_t
        doc: The kind of driver that the adapter speaks to.
      UR_ADAPTER_INFO_REFERENCE_COUNT:
        value: 1
        type: uint32_t
        holds: value >= 1
        doc: How many owners the adapter has. Other threads may change it at any moment.
      UR_ADAPTER_INFO_VERSION:
        value: 2
        type: uint32_t
        holds: value >= 1
        doc: Tells apart several adapters for the same kind of driver, counting from 1.

callbacks:
  ur_logger_callback_t:
    doc: Takes one log message from an adapter. It may run on any thread, and must not call the API.
    returns: void
    params:
      - {name: level, type: ur_logger_level_t, doc: How serious the message is.}
      - name: pLoggerMsg
        type: const char *
        doc: The null-terminated text, which lasts until the callback returns.
      - {name: pUserData, type: void *, doc: The pointer given when the callback was set.}

functions:
  urAdapterGet:
    doc: >-
      Lists the loaded adapters, including those that found no device. Each handle written is a reference that
      the caller releases.
    threads: concurrent
    params:
      - {name: NumEntries, type: uint32_t, doc: How many handles `phAdapters` has room for.}
      - name: phAdapters
        type: ur_adapter_handle_t *
        direction: out
        optional: true
        count: NumEntries
        lifetime: creates
        doc: Receives as many adapters as fit. Pass null to count them.
      - name: pNumAdapters
        type: uint32_t *
        direction: out
        optional: true
        doc: Receives how many adapters there are in all.
    results: [UR_RESULT_ERROR_INVALID_SIZE]
    requires:
      - id: list-has-room
        holds: implies(phAdapters != NULL, NumEntries != 0)
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{NumEntries: 0}]
    ensures:
      - {id: handles-are-references, doc: "Counting retains nothing, and listing retains each adapter once."}

  urAdapterRelease:
    doc: >-
      Gives up one reference to an adapter. After the last, its platforms and devices may not be used until
      `urAdapterGet` returns it again.
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, lifetime: releases, doc: The adapter to let go.}
    ensures:
      - {id: count-falls, doc: The reference count shrinks by one.}

  urAdapterRetain:
    doc: Adds an owner to an adapter.
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, lifetime: retains, doc: The adapter to keep.}
    ensures:
      - {id: count-rises, doc: The reference count grows by one.}

  urAdapterGetLastError:
    doc: >-
      Explains the latest failure of this adapter on the calling thread. After
      `UR_RESULT_ERROR_ADAPTER_SPECIFIC` the text names the driver call and its code. Urchin's adapters
      explain every other failure too.
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: The adapter whose call failed.}
      - name: ppMessage
        type: const char **
        direction: out
        doc: Receives null-terminated text that lasts until this thread next calls the adapter.
      - name: pError
        type: int32_t *
        direction: out
        doc: Receives the driver's own error code, or 0 if the driver was not involved.
    ensures:
      - {id: explains-failure, doc: "After a failed call, the message is not empty."}
      - {id: is-per-thread, doc: A failure on another thread leaves this thread's message as it was.}

  urAdapterGetInfo:
    doc: Answers one query about an adapter.
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: The adapter in question.}
      - {name: propName, type: ur_adapter_info_t, doc: What to ask.}
      - {mixin: info_result}
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, UR_RESULT_ERROR_INVALID_SIZE]

  urAdapterSetLoggerCallback:
    doc: Sends an adapter's log messages to a function as well, whatever the `UR_LOG_` variables say.
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: The adapter to listen to.}
      - name: pfnLoggerCallback
        type: ur_logger_callback_t
        doc: Takes each message. It replaces any earlier callback.
      - {name: pUserData, type: void *, optional: true, doc: Handed to the callback unchanged.}
      - {name: level, type: ur_logger_level_t, doc: The least serious level to pass on.}
    ensures:
      - id: hears-failures
        doc: At the debug level, the callback gets a message and its user data when a call fails.

  urAdapterSetLoggerCallbackLevel:
    doc: Changes which messages reach an adapter's log callback.
    threads: concurrent
    params:
      - {name: hAdapter, type: ur_adapter_handle_t, doc: The adapter whose callback is meant.}
      - {name: level, type: ur_logger_level_t, doc: The least serious level to pass on.}
    ensures:
      - {id: quiet-silences, doc: "At the quiet level, the callback gets nothing."}
