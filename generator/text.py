"""Puts the spec's text into C source and Markdown so that it stays text."""

import re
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


def markdown(text: str, indent: int = 0) -> str:
    """Paragraphs in which only `code` has a meaning; those after the first are indented."""
    paragraphs = (" ".join(line.split()) for line in text.splitlines() if line.strip())
    return f"\n\n{' ' * indent}".join(map(_markdown_paragraph, paragraphs))


def _markdown_paragraph(text: str) -> str:
    parts = re.split(r"(`[^`]+`)", text)
    parts[::2] = [re.sub(r"[\\`*_{}\[\]<>&|$~]", r"\\\g<0>", part) for part in parts[::2]]
    # Two spans that touch would merge, and some characters start a block.
    joined = "".join(parts).replace("``", "`&#8203;`") if "``" in text else "".join(parts)
    return re.sub(r"^(\d*)([-+#%:=(.)])", r"\1\\\2", joined)
