"""Lays out the tree of handles, each to the right of the one that it belongs to."""

from dataclasses import dataclass

from generator.model import Handle, Spec

BOX_WIDTH, BOX_HEIGHT = 170, 28
_INDENT, _ROW = 44, 38


@dataclass(frozen=True)
class Box:
    handle: Handle
    x: int
    y: int
    # The SVG path from the parent's box, if there is one.
    connector: str


@dataclass(frozen=True)
class Diagram:
    boxes: list[Box]
    width: int
    height: int
    box_width: int = BOX_WIDTH
    box_height: int = BOX_HEIGHT


def lay_out(spec: Spec) -> Diagram:
    children: dict[str | None, list[Handle]] = {}
    for handle in spec.handles.values():
        children.setdefault(handle.parent, []).append(handle)
    boxes: list[Box] = []

    def place(parent: Box | None) -> None:
        siblings = children.get(parent.handle.name if parent else None, ())
        # Leaves come first, where they are nearest to their parent.
        for handle in sorted(siblings, key=lambda h: (h.section.experimental, h.name in children)):
            x, y = parent.x + _INDENT if parent else 1, 1 + len(boxes) * _ROW
            start = f"M{parent.x + _INDENT // 2} {parent.y + BOX_HEIGHT}" if parent else ""
            boxes.append(Box(handle, x, y, start and f"{start}V{y + BOX_HEIGHT // 2}H{x}"))
            place(boxes[-1])

    place(None)
    return Diagram(boxes, max((box.x for box in boxes), default=0) + BOX_WIDTH + 1, len(boxes) * _ROW)
