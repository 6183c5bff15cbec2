"""What the generator writes, and what does not change it."""

import cProfile
import re
import subprocess
import unicodedata

import pytest
from markdown_it import MarkdownIt

from generator import folder, text

SOURCE = "spec/ext/source_text.yml"
AWKWARD = 'Ends */ /* ${x} <b>bold</b> <%text> % "é" \\n {a}`b` [c](d) *e* ??/'


def test_files_as_people_save_them_give_the_same_output(tree):
    tree.edit(SOURCE, "How to read", "How (café naïve) to read")
    before = tree.render()
    for path in [*tree.path.glob("spec/**/*.yml"), *tree.path.glob("backends/*/manifest.yml")]:
        saved = re.sub(r"(?<=value: )\d+\b", lambda number: hex(int(number[0])), path.read_text())
        saved = unicodedata.normalize("NFD", saved)
        path.write_bytes(b"\xef\xbb\xbf" + saved.replace("\n", "  \r\n").encode() + b"\r\n\r\n")
    (tree.path / "spec/._queue.yml").write_bytes(b"\0\5\26\7")
    assert tree.render() == before
    assert "café naïve" in before["include/ur_api.h"]


def test_a_description_stays_text(tree):
    tree.edit(SOURCE, "doc: How to read `pSource`.", f"doc: '{AWKWARD}'")
    files = tree.render()
    assert AWKWARD in files["include/ur_api.h"]
    use = "ur_result_t (*f)(ur_queue_handle_t) = urQueueFinish;"
    command = ["gcc", "-std=c11", "-Wall", "-Werror", "-fsyntax-only", "-xc", "-"]
    subprocess.run(command, input=files["include/ur_api.h"] + use, text=True, check=True)
    assert text.markdown(AWKWARD) in files["docs/ext/source_text.md"]


@pytest.mark.parametrize(
    "plain", [AWKWARD, "# a", "- a", "1. a", "12) a", "> a", "---", "``` a", "<!-- a", "&amp; _a_", "![a](b)"]
)
def test_markdown_gives_back_the_text(plain):
    _, inline, _ = MarkdownIt().parse(text.markdown(plain))
    assert {token.type for token in inline.children} <= {"text", "code_inline"}
    shown = (
        token.markup + token.content + token.markup if token.type == "code_inline" else token.content
        for token in inline.children
    )
    assert "".join(shown) == plain


def test_only_what_differs_is_written_and_stale_files_go(tmp_path):
    folder.update(tmp_path, {"same.h": "a", "changed.h": "b", "old/stale.h": "c"})
    untouched = (tmp_path / "same.h").stat()
    assert folder.update(tmp_path, {"same.h": "a", "changed.h": "B"}) == ["changed.h", "old/stale.h"]
    assert (tmp_path / "same.h").stat().st_mtime_ns == untouched.st_mtime_ns
    assert sorted(path.name for path in tmp_path.iterdir()) == ["changed.h", "same.h"]


def test_generating_from_nothing_gives_the_committed_files_and_drift_is_found(tree, root):
    assert tree.run().returncode == 0
    subprocess.run(
        ["diff", "--recursive", "--brief", root / "generated", tree.path / "generated"], check=True
    )
    tree.append("generated/include/ur_api.h", "// edited\n")
    result = tree.run("--check")
    assert (result.returncode, result.stderr) == (
        1,
        "generated/include/ur_api.h: out of date; run `make generate`\n",
    )


def add_functions(tree, count):
    function = """
  urThing{0}Ext:
    doc: Does one of many things to a queue.
    threads: concurrent
    params:
      - {{name: hQueue, type: ur_queue_handle_t, doc: Where it happens.}}
      - {{name: size, type: size_t, doc: How much of it.}}
    requires:
      - {{id: some, holds: size > 0, else: UR_RESULT_ERROR_INVALID_SIZE, violate: [{{size: 0}}]}}
"""
    numbers = range(count)
    head = "title: Things\ndoc: Many functions.\nextension: true\nfunctions:"
    (tree.path / "spec/ext/things.yml").write_text(head + "".join(map(function.format, numbers)))
    slots = (f"    pfnThing{n}Ext: {{function: urThing{n}Ext, id: {0x20000 + n}}}\n" for n in numbers)
    tree.append("spec/abi/oneapi-2025.3.yml", "".join(slots))
    for manifest in tree.path.glob("backends/*/manifest.yml"):
        manifest.unlink()


def test_work_grows_in_step_with_the_spec(tree):
    """Counts calls, which a busy machine cannot change."""
    abi = tree.path / "spec/abi/oneapi-2025.3.yml"
    original = abi.read_text()

    def calls(count):
        abi.write_text(original)
        add_functions(tree, count)
        profile = cProfile.Profile()
        profile.runcall(tree.render)
        return sum(entry.callcount for entry in profile.getstats())

    calls(1)
    base, some, many = calls(1), calls(51), calls(501)
    assert many - base < 11 * (some - base)
