# yaml-language-server: $schema=schema.json
title: Glossary
doc: One term for each concept. The generator rejects the spellings under `avoid` anywhere in the spec.

glossary:
  adapter:
    doc: A shared library that implements the API for one kind of driver. Its source is called a backend.
    avoid: [plugin, plug-in, adaptor]
  loader:
    doc: The library that programs link. It finds adapters, runs layers and sends each call to its adapter.
  layer:
    doc: An optional step between the application and the adapter, such as validation or tracing.
  USM:
    doc: Unified shared memory, which kernels and the host address through ordinary pointers.
  device USM:
    doc: USM that lives on one device. The host reaches it only through copies.
    avoid: [USM device, device-USM, device allocation, device-side USM]
  host USM:
    doc: USM that lives in pinned host memory, which the context's devices can read and write.
    avoid: [USM host, host-USM, host allocation, host-side USM]
  shared USM:
    doc: USM that the host and devices both read and write, and that the driver may move between them.
    avoid: [USM shared, shared-USM, shared allocation, managed USM]
  buffer:
    doc: Linear memory behind a handle, which the adapter moves to whichever device of the context uses it.
  command:
    doc: One piece of work on a queue or in a command buffer, such as a launch, a copy or a fill.
  command buffer:
    doc: A recorded graph of commands that can be submitted many times.
    avoid: [command-buffer, commandbuffer]
  work-item:
    doc: One run of a kernel's body, at one index of the launch.
    avoid: [work item, workitem]
  work-group:
    doc: Work-items that run together, share local memory and can meet at a barrier.
    avoid: [work group, workgroup, thread block]
  sub-group:
    doc: The work-items of a work-group that the hardware runs in step.
    avoid: [subgroup, sub group]
  sub-device:
    doc: A part of a device that acts as a device of its own.
    avoid: [subdevice, sub device]
  local memory:
    doc: Fast memory that belongs to one work-group for as long as it runs.
    avoid: [shared local memory, SLM]
  native handle:
    doc: The driver's own name for an object, such as a `cl_mem` or a `CUstream`.
