"""Anchors and links for the API's names.

`{define}`, `{rule}` and `{promise}` make a name an anchor with exactly its spelling, which search then finds.
Wherever that name stands in code text, in the manual too, it becomes a link.
"""

import re
from collections.abc import Iterator
from typing import Any, ClassVar

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.domains import Domain, ObjType
from sphinx.transforms import SphinxTransform
from sphinx.util.docutils import SphinxDirective, SphinxRole
from sphinx.util.nodes import make_refnode
from sphinx.util.typing import ExtensionMetadata

_NAME = re.compile(r"(\bur[A-Z]\w+\.[\w-]+|\b\w+)")
_SEARCH_PRIORITY = {"define": 0, "rule": 2, "promise": 2}


class Api(Domain):
    name = "api"
    label = "API"
    object_types: ClassVar[dict[str, ObjType]] = {  # type: ignore[misc]
        "define": ObjType("definition"),
        "rule": ObjType("rule"),
        "promise": ObjType("postcondition"),
    }
    initial_data: ClassVar[dict[str, Any]] = {"anchors": {}}  # type: ignore[misc]

    @property
    def anchors(self) -> dict[str, tuple[str, str]]:
        """The page and the kind of each name."""
        anchors: dict[str, tuple[str, str]] = self.data["anchors"]
        return anchors

    def clear_doc(self, docname: str) -> None:
        self.data["anchors"] = {name: place for name, place in self.anchors.items() if place[0] != docname}

    def get_objects(self) -> Iterator[tuple[str, str, str, str, str, int]]:
        for name, (page, kind) in self.anchors.items():
            yield name, name, kind, page, name, _SEARCH_PRIORITY[kind]

    def resolve_any_xref(self, *arguments: Any, **keywords: Any) -> list[tuple[str, nodes.Element]]:
        return []


class Anchor(SphinxRole):
    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        self.env.domaindata["api"]["anchors"][self.text] = (self.env.docname, self.name)
        code = nodes.literal("", self.text, ids=[self.text], classes=[self.name])
        return [code if self.name == "define" else nodes.reference("", "", code, refid=self.text)], []


class Prototype(SphinxDirective):
    has_content = True

    def run(self) -> list[nodes.Node]:
        return [nodes.literal_block("", "\n".join(self.content), classes=["prototype"])]


class NameSections(SphinxTransform):
    """Moves the anchor of a heading to its section, where the table of contents looks for it."""

    default_priority = 200

    def apply(self, **keywords: Any) -> None:
        for title in self.document.findall(nodes.title):
            if isinstance(code := title[0], nodes.literal) and code["ids"]:
                title.parent["ids"], code["ids"] = code["ids"], []


def link_names(app: Sphinx, tree: nodes.document, page: str) -> None:
    anchors = app.env.domaindata["api"]["anchors"]

    def linked(part: str) -> nodes.Node:
        text = nodes.Text(part)
        return make_refnode(app.builder, page, anchors[part][0], part, text) if part in anchors else text

    for code in list(tree.findall(lambda node: isinstance(node, nodes.literal | nodes.literal_block))):
        assert isinstance(code, nodes.Element)
        parts = _NAME.split(code.astext())
        if code["ids"] or isinstance(code.parent, nodes.title | nodes.reference):
            continue
        if isinstance(code, nodes.literal) or "prototype" in code["classes"]:
            code[:] = [linked(part) for part in parts if part]
            # With no raw source, Sphinx leaves a block unhighlighted and keeps the links in it.
            code.rawsource = ""


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_domain(Api)
    for kind in _SEARCH_PRIORITY:
        app.add_role(kind, Anchor())
    app.add_directive("prototype", Prototype)
    app.add_transform(NameSections)
    app.connect("doctree-resolved", link_names)
    return {"env_version": 1}
