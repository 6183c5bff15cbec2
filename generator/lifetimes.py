"""What the `lifetime` attributes of the spec say about handles."""

from generator.model import Function, Member, Spec


def handle_inputs(function: Function) -> list[Member]:
    """The parameters that pass one handle or an array of them."""
    return [
        param
        for param in function.params
        if param.direction == "in"
        and (param.type.is_handle or (param.count and param.type.element.is_handle))
    ]


def handle_outputs(function: Function) -> list[Member]:
    return [param for param in function.params if param.direction == "out" and param.type.element.is_handle]


def total(function: Function, array: Member) -> Member:
    """The output, right after an array of handles, that tells how many there are."""
    return function.params[function.params.index(array) + 1]


class Lifetimes:
    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        params = [param for function in spec.functions.values() for param in function.params]
        self._releasable = {param.type.base for param in params if param.lifetime == "releases"}
        self._listed = {param.type.base for param in params if param.count and param.direction == "out"}

    def is_part(self, output: Member) -> bool:
        """Whether no function releases such an object, so that it lasts as long as its parent."""
        return output.type.base not in self._releasable

    def is_discovered(self, function: Function, output: Member) -> bool:
        """Whether the call finds an object that exists anyway, and does not make one."""
        ancestors = set()
        name = self._spec.handles[output.type.base].parent
        while name and name not in ancestors:
            ancestors.add(name)
            name = self._spec.handles[name].parent
        # A root device comes from its platform or adapter alone, and a sub-device from another device.
        is_root = {param.type.base for param in handle_inputs(function)} <= ancestors
        return output.lifetime != "creates" or (output.type.base in self._listed and is_root)
