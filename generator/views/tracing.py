"""The tracing layer's wrappers: one that times each call, and one that times each command on its device."""

from collections.abc import Iterator
from dataclasses import dataclass

from generator.model import Function, Member, Spec
from generator.render import Output


@dataclass(frozen=True)
class Command:
    """A function that gives a queue work and can return an event for it. The rest are C++ expressions."""

    function: Function
    queue: str
    event: str
    kernel: str
    bytes: str
    is_copy: bool

    @property
    def arguments(self) -> str:
        names = (param.name for param in self.function.params)
        return ", ".join("submission.event()" if name == self.event else name for name in names)


def outputs(spec: Spec) -> Iterator[Output]:
    yield Output("layers/tracing/calls.cpp", "layers/tracing/calls.cpp.mako")
    yield Output(
        "layers/tracing/commands.cpp", "layers/tracing/commands.cpp.mako", {"commands": commands(spec)}
    )


def commands(spec: Spec) -> list[Command]:
    found = []
    for function in spec.dispatched:
        queues, events = _of_type(function, "ur_queue_handle_t"), _of_type(function, "ur_event_handle_t *")
        if queues and events:
            kernels = _of_type(function, "ur_kernel_handle_t")
            kernel = kernels[0].name if kernels else "nullptr"
            found.append(
                Command(function, queues[0].name, events[0].name, kernel, _bytes(function), _copies(function))
            )
    return found


def _of_type(function: Function, type: str) -> list[Member]:
    return [param for param in function.params if str(param.type) == type]


def _bytes(function: Function) -> str:
    """How much memory the command covers."""
    params = {param.name: param for param in function.params}
    if "region" in params:
        images = [name for name in params if name.startswith("hImage")]
        return f"volume(region) * pixelSize({images[0]})" if images else "volume(region)"
    if "width" in params and "height" in params:
        return "width * height"
    return next((name for name in ("size", "count") if name in params), "0")


def _copies(function: Function) -> bool:
    """A copy is a command with a source or a destination."""
    return any(param.name.endswith(("Src", "Dst")) for param in function.params)
