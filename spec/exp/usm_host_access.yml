# yaml-language-server: $schema=../schema.json
title: Host access to USM
doc: Copying without a queue, and preparing ordinary host memory for fast copies.
experimental: true

functions:
  urUSMContextMemcpyExp:
    doc: >-
      Copies bytes to or from USM and returns when they have arrived. It is not ordered with any queue.
      Devices report this ability in `UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP`.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the USM.}
      - {name: pDst, type: void *, direction: out, bytes: size, memory: any, doc: Where the bytes go.}
      - {name: pSrc, type: const void *, bytes: size, memory: any, doc: The bytes to copy.}
      - {name: size, type: size_t, unit: bytes, doc: How much to copy.}
    requires:
      - {id: size-not-zero, holds: size != 0, else: UR_RESULT_ERROR_INVALID_SIZE, violate: [{size: 0}]}
    ensures:
      - {id: done-on-return, doc: The destination equals the source when the call returns.}

  urUSMImportExp:
    doc: >-
      Pins ordinary host memory, so that copies to and from it run as fast as with host USM. An adapter that
      gains nothing from it succeeds and does nothing.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context whose copies should benefit.}
      - name: pMem
        type: void *
        doc: The first byte to pin. The memory must stay allocated until `urUSMReleaseExp`.
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_SIZE]
    ensures:
      - {id: copies-still-work, doc: Copies from and to the pinned range deliver the right bytes.}

  urUSMReleaseExp:
    doc: Unpins memory that `urUSMImportExp` pinned. It does not free it.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that pinned the memory.}
      - {name: pMem, type: void *, doc: The address that was passed then.}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT]
    ensures:
      - {id: contents-kept, doc: The memory keeps its bytes and can still be copied from.}
