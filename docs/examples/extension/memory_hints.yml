# yaml-language-server: $schema=../schema.json
title: Memory hints
doc: Lets a program fit its allocations to the device.
extension: true

queries:
  ur_device_info_t:
    values:
      UR_DEVICE_INFO_PAGE_SIZE_EXT:
        value: 0x10100
        type: size_t
        unit: bytes
        optional: true
        holds: is_power_of_two(value)
        doc: The smallest amount of memory that the device maps.

functions:
  urTrimCacheExt:
    doc: Gives cached device USM back to the driver.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The owner of the cache.}
      - {name: keep, type: size_t, unit: bytes, doc: How much may stay cached.}
    requires:
      - id: whole-pages
        holds: keep % 4096 == 0
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{keep: 1}]
