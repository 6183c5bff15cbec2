"""From the files of a source tree to a checked model."""

from dataclasses import replace
from pathlib import Path

from generator.consistency import check_consistency
from generator.contracts import add_contracts
from generator.diagnostics import Diagnostics
from generator.documents import Documents
from generator.link import Linker
from generator.lock import check_lock
from generator.manifest import link_backend
from generator.model import Spec
from generator.prose import lint_prose


def load(root: Path) -> Spec:
    """Raises GeneratorError with all mistakes of the spec and the manifests."""
    diagnostics = Diagnostics()
    documents = Documents(root, diagnostics)
    if documents.abi is None:
        diagnostics.stop_if_any()
    assert documents.abi is not None
    linker = Linker(documents, documents.abi, diagnostics)
    spec = add_contracts(linker.link(), linker.contracts, linker.query_bodies, diagnostics)
    if check_consistency(spec, diagnostics):
        check_lock(spec, root, diagnostics)
    lint_prose(spec, diagnostics)
    backends = tuple(
        link_backend(name, body, spec, diagnostics) for name, body in documents.manifests.items()
    )
    diagnostics.stop_if_any()
    return replace(spec, backends=backends)
