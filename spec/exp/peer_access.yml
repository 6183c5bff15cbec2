# yaml-language-server: $schema=../schema.json
title: Peer access
doc: >-
  Kernels on one device can use the device USM of another directly, where the hardware connects the two.
  Access is granted in one direction at a time.
experimental: true

queries:
  ur_exp_peer_info_t:
    doc: What one device can do with another's device USM.
    getter: urUsmP2PPeerAccessGetInfoExp
    values:
      UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT:
        value: 0
        type: int
        holds: value in (0, 1)
        doc: 1 if loads and stores can be enabled, otherwise 0.
      UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT:
        value: 1
        type: int
        holds: value in (0, 1)
        doc: 1 if atomic operations also work across the link, otherwise 0.

functions:
  urUsmP2PEnablePeerAccessExp:
    doc: >-
      Lets one device's kernels dereference another's device USM, both present and future. Enabling it twice
      is an error.
    threads: concurrent
    params:
      - {name: commandDevice, type: ur_device_handle_t, doc: The device whose kernels do the accessing.}
      - {name: peerDevice, type: ur_device_handle_t, doc: The device that holds the memory.}
    ensures:
      - {id: kernels-reach-the-peer, doc: A kernel on the one device can then change the other's device USM.}

  urUsmP2PDisablePeerAccessExp:
    doc: Takes back what `urUsmP2PEnablePeerAccessExp` granted. It is an error if nothing was granted.
    threads: concurrent
    params:
      - {name: commandDevice, type: ur_device_handle_t, doc: The device whose kernels do the accessing.}
      - {name: peerDevice, type: ur_device_handle_t, doc: The device that holds the memory.}

  urUsmP2PPeerAccessGetInfoExp:
    doc: Tells what a pair of devices could do, whether or not access is enabled now.
    threads: concurrent
    params:
      - {name: commandDevice, type: ur_device_handle_t, doc: The device whose kernels do the accessing.}
      - {name: peerDevice, type: ur_device_handle_t, doc: The device that holds the memory.}
      - {name: propName, type: ur_exp_peer_info_t, doc: Which question to answer.}
      - {mixin: info_result}
    results: [UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, UR_RESULT_ERROR_INVALID_SIZE]
