# yaml-language-server: $schema=../schema.json
title: TODO
doc: TODO
experimental: true

functions:
  urUSMContextMemcpyExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pDst, type: void *, direction: out, doc: TODO}
      - {name: pSrc, type: const void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_SIZE]

  urUSMImportExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
      - {name: size, type: size_t, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT, UR_RESULT_ERROR_INVALID_SIZE]

  urUSMReleaseExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: TODO}
      - {name: pMem, type: void *, doc: TODO}
    results: [UR_RESULT_ERROR_INVALID_CONTEXT]
