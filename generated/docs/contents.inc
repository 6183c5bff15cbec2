<!-- Generated from spec/ by `make generate`. Do not edit. -->
```{toctree}
:caption: Reference
:hidden:

/reference/object-model
/reference/support-table
/reference/options
/reference/glossary
```

```{toctree}
:caption: Core API
:hidden:

/reference/adapter
/reference/buffer_commands
/reference/buffer
/reference/common
/reference/context
/reference/device_global
/reference/device_info
/reference/device
/reference/event
/reference/image
/reference/kernel
/reference/launch
/reference/loader
/reference/platform
/reference/program
/reference/queue
/reference/sampler
/reference/usm
/reference/usm_commands
/reference/virtual_memory
```

```{toctree}
:caption: Experimental API
:hidden:

/reference/exp/async_allocation
/reference/exp/bindless_images
/reference/exp/multi_device_program
/reference/exp/command_buffer
/reference/exp/external_memory
/reference/exp/usm_host_access
/reference/exp/peer_access
/reference/exp/enqueue
```

```{toctree}
:caption: Urchin's extensions
:hidden:

/reference/ext/source_text
```
