"""Everything that the generator writes: each view lists its (path, template, data) rows."""

from collections.abc import Iterator

from generator.model import Spec
from generator.render import Output
from generator.views import (
    abi_test,
    adapter,
    conformance,
    headers,
    loader,
    mock,
    printer,
    reference,
    tools,
    tracing,
    validation,
    violations,
)

VIEWS = (
    headers.outputs,
    printer.outputs,
    adapter.outputs,
    conformance.outputs,
    loader.outputs,
    tracing.outputs,
    mock.outputs,
    validation.outputs,
    violations.outputs,
    tools.outputs,
    reference.outputs,
    abi_test.outputs,
)


def outputs(spec: Spec) -> Iterator[Output]:
    for view in VIEWS:
        yield from view(spec)
