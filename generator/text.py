"""Puts the spec's text into C source so that it stays text."""

import textwrap


def comment(*paragraphs: str, indent: int = 0, marker: str = "///") -> str:
    """A line comment, in which nothing but the end of a line has a meaning."""
    lines: list[str] = []
    for paragraph in (part for text in paragraphs for part in text.splitlines() if part.strip()):
        # Control and direction characters could hide code, and compilers warn about them.
        visible = (
            paragraph
            if paragraph.isprintable()
            else "".join(c if c.isprintable() else " " for c in paragraph)
        )
        width = 109 - indent - len(marker)
        lines += [visible] if len(visible) <= width else textwrap.wrap(visible, width, break_on_hyphens=False)
    # A backslash at the end, or its trigraph, would swallow the next line.
    safe = (f"{line} //" if line.endswith(("\\", "??/")) else line for line in map(str.strip, lines))
    return "\n".join(f"{' ' * indent}{marker} {line}" for line in safe)


def c_string(text: str) -> str:
    """A string literal with the bytes of `text` in UTF-8."""
    escapes = {ord('"'): '\\"', ord("\\"): "\\\\", ord("\n"): "\\n"}
    body = "".join(
        escapes.get(byte, chr(byte) if 32 <= byte < 127 else f"\\{byte:03o}") for byte in text.encode()
    )
    return '"' + body.replace("?", "\\?") + '"' if "??" in body else f'"{body}"'
