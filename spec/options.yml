# yaml-language-server: $schema=schema.json
title: Environment variables
doc: Every variable that the loader, the layers, the adapters and the tools read.

options:
  UR_ADAPTERS_SEARCH_PATH:
    group: Loader
    values: folders, separated by commas
    doc: Where to look for adapters before the loader's own folder and the system's library path.
  UR_ADAPTERS_FORCE_LOAD:
    group: Loader
    values: files, separated by commas
    doc: The adapters to load, in place of any search. Quote a path that holds `:` or `;`.
  UR_LOADER_PRELOAD_FILTER:
    group: Loader
    values: "`0` or `1`"
    default: "`1`"
    doc: Whether an adapter stays unloaded when `ONEAPI_DEVICE_SELECTOR` rules out all its devices.
  ONEAPI_DEVICE_SELECTOR:
    group: Loader
    values: "`[!]backend:device,...` terms, separated by `;`"
    default: "`*:*`"
    doc: Which devices `urDeviceGetSelected` lists.
  UR_ENABLE_LAYERS:
    group: Loader
    values: layer names, separated by `;`
    doc: Layers to turn on, besides those of the loader config.
  UR_LOADER_SEARCH_SYSTEM:
    group: Loader
    values: "`0` or `1`"
    default: "`1`"
    doc: Whether the search for adapters ends with the system's library path. `urrun` turns it off.
  UR_LOG_<NAME>:
    group: Loader
    values: "`level:L`, `flush:L` and `output:stdout`, `output:stderr` or `output:file,PATH`, separated by `;`"
    doc: >-
      The log of `LOADER`, `TRACING`, `VALIDATION` or an adapter such as `OPENCL`. `L` is `debug`, `info`,
      `warning`, `error` or `quiet`.

  UR_TRACE_TEXT:
    group: Tracing
    values: a file, `stdout` or `stderr`
    doc: Where the text trace goes. `UR_LOG_TRACING` at level `info` receives the same lines.
  UR_TRACE_TIMELINE:
    group: Tracing
    values: a file, `stdout` or `stderr`
    doc: Where the timeline goes, in Chrome's trace format.
  UR_TRACE_SUMMARY:
    group: Tracing
    values: a file, `stdout` or `stderr`
    doc: Where the table of totals goes at teardown.
  UR_TRACE_FILTER:
    group: Tracing
    values: a POSIX extended regular expression
    doc: Traces only the functions whose whole name matches.
  UR_TRACE_ENTRIES:
    group: Tracing
    values: "`0` or `1`"
    default: "`1`"
    doc: Whether the text has a line for the entry to each function, besides the one for its return.
  UR_TRACE_ARGUMENTS:
    group: Tracing
    values: "`0` or `1`"
    default: "`1`"
    doc: Whether the text shows what each function was passed.
  UR_TRACE_TIME_UNIT:
    group: Tracing
    values: "`none`, `auto`, `ns`, `us`, `ms` or `s`"
    default: "`none`"
    doc: Adds to the text how long each call took.
  UR_TRACE_SINCE:
    group: Tracing
    values: nanoseconds since 1970
    doc: >-
      A trace or a log written after this time belongs to another process of the same run, and is not
      overwritten. `urtrace` and `urrun --validate` set it.

  UR_VALIDATION_STACKS:
    group: Validation
    values: "`0` or `1`"
    default: "`0`"
    doc: Whether reports show the stacks from which an object was made, released and misused.
  UR_VALIDATION_QUARANTINE:
    group: Validation
    values: bytes, optionally with `K`, `M` or `G`
    default: "`32M`"
    doc: How much freed USM the layer keeps from reuse, so that it can recognise stale pointers.
  UR_VALIDATION_FINDINGS:
    group: Validation
    values: a file
    doc: Gets one line for each report, with the rule's id or `leak`. `urrun --validate` sets it.

  UR_USM_CACHE_SIZE:
    group: Memory
    values: bytes, optionally with `K`, `M` or `G`
    default: "`1G`"
    doc: >-
      How much freed memory a pool keeps for reuse. With `0` every allocation goes to the driver, which lets
      memory checkers see its bounds.
  UR_NATIVE_CPU_THREADS:
    group: Native CPU
    values: a number from 1 to 1024
    default: the cores that the process may use
    doc: How many work-groups of one launch run at the same time.
  UR_NATIVE_CPU_DEVICES:
    group: Native CPU
    values: a number from 1 to 16
    default: "`1`"
    doc: >-
      How many devices to list. With more than one, each keeps its own copy of a buffer, as GPUs do, which
      serves to test programs for several devices.

  OCL_ICD_VENDORS:
    group: OpenCL
    values: a folder of `.icd` files, or one such file
    default: "`/etc/OpenCL/vendors`"
    doc: Which OpenCL drivers the system's ICD loader opens. The adapter reads it only to say why a driver is missing.

  UR_CUDA_SHARED_USM:
    group: CUDA
    values: "`managed` or `host`"
    default: "`managed`"
    doc: What backs shared USM. `host` uses pinned host memory, for systems without managed memory.
  UR_CUDA_SPIRV:
    group: CUDA
    values: "`0` or `1`"
    default: "`0`"
    doc: Presents NVIDIA GPUs as a platform to which SYCL gives SPIR-V. `urrun --spirv` sets it.
  UR_CUDA_NVRTC:
    group: CUDA
    values: a file
    doc: The NVRTC library that compiles SPIR-V and source text, in place of a search for `libnvrtc.so`.
  UR_CUDA_CACHE_DIR:
    group: CUDA
    values: a folder that only you can write to
    default: "`urchin-kernels` in `$XDG_CACHE_HOME`, or in `~/.cache`"
    doc: Where kernels that NVRTC has compiled are kept.
  UR_CUDA_CACHE_SIZE:
    group: CUDA
    values: bytes, with `K`, `M` or `G`
    default: "`256M`"
    doc: How much the cache of compiled kernels may hold. `0` turns it off.
