# yaml-language-server: $schema=schema.json
title: Virtual memory
doc: >-
  Addresses and the memory behind them can be obtained separately, so that an array can grow without moving.
  Reserve a range, make physical memory, and map the one to the other. Every address, size and offset here is
  a multiple of `UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM`. Devices report this ability in
  `UR_DEVICE_INFO_VIRTUAL_MEMORY_SUPPORT`.

handles:
  ur_physical_mem_handle_t:
    object: PhysicalMem
    parent: ur_context_handle_t
    invalid: UR_RESULT_ERROR_INVALID_MEM_OBJECT
    doc: Memory on a device that has no address until it is mapped.

flags:
  ur_virtual_mem_access_flag_t:
    doc: What devices may do with a mapped range.
    values:
      UR_VIRTUAL_MEM_ACCESS_FLAG_NONE: {value: 0x1, doc: Any touch is a fault.}
      UR_VIRTUAL_MEM_ACCESS_FLAG_READ_WRITE: {value: 0x2, doc: Loads and stores both work.}
      UR_VIRTUAL_MEM_ACCESS_FLAG_READ_ONLY: {value: 0x4, doc: "Loads work, and a store is a fault."}

  ur_physical_mem_flag_t:
    doc: Options for physical memory. None has a meaning yet.
    values:
      UR_PHYSICAL_MEM_FLAG_TBD: {value: 0x1, doc: "Reserved, and without effect."}

queries:
  ur_virtual_mem_granularity_info_t:
    doc: The steps in which memory can be reserved and mapped.
    getter: urVirtualMemGranularityGetInfo
    values:
      UR_VIRTUAL_MEM_GRANULARITY_INFO_MINIMUM:
        value: 0x30100
        type: size_t
        unit: bytes
        holds: is_power_of_two(value)
        doc: The smallest step that works.
      UR_VIRTUAL_MEM_GRANULARITY_INFO_RECOMMENDED:
        value: 0x30101
        type: size_t
        unit: bytes
        holds: is_power_of_two(value)
        doc: The step that gives the best speed, a multiple of the smallest.

  ur_virtual_mem_info_t:
    doc: What `urVirtualMemGetInfo` can tell about a mapped range.
    getter: urVirtualMemGetInfo
    values:
      UR_VIRTUAL_MEM_INFO_ACCESS_MODE:
        value: 0
        type: ur_virtual_mem_access_flags_t
        doc: What devices may do with it now.

  ur_physical_mem_info_t:
    doc: What `urPhysicalMemGetInfo` can tell.
    getter: urPhysicalMemGetInfo
    values:
      UR_PHYSICAL_MEM_INFO_CONTEXT:
        value: 0
        type: ur_context_handle_t
        equals: urPhysicalMemCreate.hContext
        doc: The context given at creation.
      UR_PHYSICAL_MEM_INFO_DEVICE:
        value: 1
        type: ur_device_handle_t
        equals: urPhysicalMemCreate.hDevice
        doc: The device that holds the memory.
      UR_PHYSICAL_MEM_INFO_SIZE:
        value: 2
        type: size_t
        unit: bytes
        equals: urPhysicalMemCreate.size
        doc: How much memory there is.
      UR_PHYSICAL_MEM_INFO_PROPERTIES:
        value: 3
        type: ur_physical_mem_properties_t
        doc: The options given at creation, without their chain.
      UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT:
        value: 4
        type: uint32_t
        holds: value >= 1
        doc: How many references exist. Another thread can change it at once, so it serves only for debugging.

records:
  ur_physical_mem_properties_t:
    doc: Options for `urPhysicalMemCreate`.
    stype: {name: UR_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES, value: 37}
    fields:
      - {mixin: chain}
      - {name: flags, type: ur_physical_mem_flags_t, doc: "Reserved, so pass 0."}

functions:
  urVirtualMemGranularityGetInfo:
    doc: Tells in what steps a device can reserve and map memory.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that will own the memory.}
      - name: hDevice
        type: ur_device_handle_t
        optional: true
        doc: The device to ask about, or null for a step that suits all of the context's devices.
      - name: allocationSize
        type: size_t
        unit: bytes
        doc: How much the caller means to map, since some drivers use larger pages for larger ranges.
      - {name: propName, type: ur_virtual_mem_granularity_info_t, doc: Which question to answer.}
      - {mixin: info_result}
    results:
      - UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION
      - UR_RESULT_ERROR_INVALID_SIZE
      - UR_RESULT_ERROR_INVALID_DEVICE
      - UR_RESULT_ERROR_INVALID_CONTEXT

  urVirtualMemReserve:
    doc: Sets a range of addresses aside, with no memory behind them.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the range.}
      - name: pStart
        type: const void *
        optional: true
        doc: Where the caller would like the range to begin. The driver may choose another place.
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: ppStart, type: void **, direction: out, doc: Receives the range's first address.}
    ensures:
      - {id: ranges-disjoint, doc: Two live reservations share no address.}

  urVirtualMemFree:
    doc: Gives up a whole reservation, once all of it is unmapped.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the range.}
      - {name: pStart, type: const void *, doc: The address that `urVirtualMemReserve` gave.}
      - {name: size, type: size_t, unit: bytes, doc: The length that was reserved.}

  urVirtualMemMap:
    doc: >-
      Puts physical memory behind reserved addresses, which then work like device USM. The same memory may be
      mapped at several addresses.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns both.}
      - name: pStart
        type: const void *
        doc: The first address to back, which must be reserved and not yet mapped.
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: hPhysicalMem, type: ur_physical_mem_handle_t, doc: The memory to put there.}
      - {name: offset, type: size_t, unit: bytes, doc: Where in that memory the mapping starts.}
      - {name: flags, type: ur_virtual_mem_access_flags_t, doc: What devices may do with the range.}
    requires:
      - id: range-in-memory
        holds: fits(offset, size, info(hPhysicalMem, UR_PHYSICAL_MEM_INFO_SIZE))
        else: UR_RESULT_ERROR_INVALID_SIZE
        violate: [{offset: SIZE_MAX}]
    ensures:
      - {id: holds-data, doc: Bytes that are copied into a writable mapping can be copied out again.}

  urVirtualMemUnmap:
    doc: Takes the memory away from a range. The addresses stay reserved, and the memory keeps its contents.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the range.}
      - {name: pStart, type: const void *, doc: The first address of an earlier mapping.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
    ensures:
      - {id: contents-survive, doc: Mapping the same physical memory again shows the bytes that it had.}

  urVirtualMemSetAccess:
    doc: Changes what devices may do with a mapped range.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the range.}
      - {name: pStart, type: const void *, doc: The first address to change.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: flags, type: ur_virtual_mem_access_flags_t, doc: What is allowed from now on.}
    ensures:
      - {id: mode-reported, doc: "`UR_VIRTUAL_MEM_INFO_ACCESS_MODE` gives the new mode."}

  urVirtualMemGetInfo:
    doc: Answers a question about a mapped range.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the range.}
      - {name: pStart, type: const void *, doc: The range's first address.}
      - {name: size, type: size_t, unit: bytes, doc: How long the range is.}
      - {name: propName, type: ur_virtual_mem_info_t, doc: Which question to answer.}
      - {mixin: info_output}

  urPhysicalMemCreate:
    doc: Claims memory on a device without giving it an address. Its contents are undefined.
    threads: concurrent
    params:
      - {name: hContext, type: ur_context_handle_t, doc: The context that owns the memory.}
      - {name: hDevice, type: ur_device_handle_t, doc: The device that holds it.}
      - {name: size, type: size_t, unit: bytes, doc: How much to claim.}
      - name: pProperties
        type: const ur_physical_mem_properties_t *
        optional: true
        doc: Reserved options.
      - name: phPhysicalMem
        type: ur_physical_mem_handle_t *
        direction: out
        lifetime: creates
        doc: Receives the memory, with one reference.
    results: [UR_RESULT_ERROR_INVALID_SIZE]
    ensures:
      - id: refuses-partial-page
        doc: A size that is not a multiple of the smallest step gives `UR_RESULT_ERROR_INVALID_SIZE`.

  urPhysicalMemRetain:
    doc: Adds a reference to physical memory.
    threads: concurrent
    params:
      - name: hPhysicalMem
        type: ur_physical_mem_handle_t
        lifetime: retains
        doc: The memory to keep alive.
    ensures:
      - {id: count-rises, doc: "`UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT` is one higher."}

  urPhysicalMemRelease:
    doc: >-
      Drops a reference to physical memory. It returns to the device once it has neither references nor
      mappings.
    threads: concurrent
    params:
      - name: hPhysicalMem
        type: ur_physical_mem_handle_t
        lifetime: releases
        doc: The memory that the caller is done with.
    ensures:
      - {id: count-falls, doc: "If references remain, `UR_PHYSICAL_MEM_INFO_REFERENCE_COUNT` is one lower."}

  urPhysicalMemGetInfo:
    doc: Answers a question about physical memory.
    threads: concurrent
    params:
      - {name: hPhysicalMem, type: ur_physical_mem_handle_t, doc: The memory to ask about.}
      - {name: propName, type: ur_physical_mem_info_t, doc: Which question to answer.}
      - {mixin: info_output}
