# yaml-language-server: $schema=../schema.json
title: TODO
doc: TODO
experimental: true

queries:
  ur_exp_peer_info_t:
    doc: TODO
    getter: urUsmP2PPeerAccessGetInfoExp
    values:
      UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT: {value: 0, type: int, doc: TODO}
      UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT: {value: 1, type: int, doc: TODO}

functions:
  urUsmP2PEnablePeerAccessExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: commandDevice, type: ur_device_handle_t, doc: TODO}
      - {name: peerDevice, type: ur_device_handle_t, doc: TODO}

  urUsmP2PDisablePeerAccessExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: commandDevice, type: ur_device_handle_t, doc: TODO}
      - {name: peerDevice, type: ur_device_handle_t, doc: TODO}

  urUsmP2PPeerAccessGetInfoExp:
    doc: TODO
    threads: concurrent
    params:
      - {name: commandDevice, type: ur_device_handle_t, doc: TODO}
      - {name: peerDevice, type: ur_device_handle_t, doc: TODO}
      - {name: propName, type: ur_exp_peer_info_t, doc: TODO}
      - {mixin: info_result}
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, UR_RESULT_ERROR_INVALID_SIZE]
