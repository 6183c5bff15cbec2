"""The spec and the suite cannot drift apart."""

import shutil
import subprocess
import sys
from dataclasses import replace

import pytest

from generator import coverage
from generator.load import load

NEW = "urQueueFlush.is-new"


@pytest.fixture(scope="module")
def spec(root):
    return load(root)


@pytest.fixture
def tree(root, tmp_path):
    shutil.copytree(root / coverage.SUITE, tmp_path / coverage.SUITE)
    return tmp_path


def with_postcondition(spec, id, doc="It holds."):
    function = spec.functions[id.partition(".")[0]]
    added = replace(spec.functions["urQueueFlush"].ensures[0], id=id, doc=doc)
    changed = replace(function, ensures=(*function.ensures, added))
    return replace(spec, functions={**spec.functions, function.name: changed})


def faults(spec, tree, **more_excuses):
    return coverage.report(spec, coverage.read_code(tree), coverage.read_excuses(tree) | more_excuses)[1]


def test_every_item_is_tested_or_has_a_reason(root):
    result = subprocess.run(
        [sys.executable, "-m", "generator.coverage"], cwd=root, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, "")
    assert "untested: urEnqueueReadHostPipe: Host pipes need an FPGA" in result.stdout


def test_a_skeleton_is_added_once_and_counts_as_missing_until_it_has_a_body(spec, tree):
    spec = with_postcondition(spec, NEW, "Braces { } and */ stay text \\")
    path = tree / coverage.SUITE / "postconditions/queue.cpp"
    before = path.read_text()
    assert len(list(coverage.add_skeletons(spec, tree))) == 1
    skeleton = path.read_text().removeprefix(before)
    assert skeleton.startswith("\nENSURES(urQueueFlush, is_new) {\n  // Braces { } and */ stay text")
    assert not list(coverage.add_skeletons(spec, tree))
    assert [fault.split()[0] for fault in faults(spec, tree)] == [NEW]

    filled = before + skeleton.replace("\n}", "\n  OK(urQueueFlush(queue));\n}")
    path.write_text(filled)
    assert not list(coverage.add_skeletons(spec, tree))
    assert path.read_text() == filled
    assert faults(spec, tree) == []


def test_a_skeleton_for_a_new_file_includes_the_harness(spec, tree):
    path = tree / coverage.SUITE / "postconditions/ext_source_text.cpp"
    path.unlink()
    assert len(list(coverage.add_skeletons(spec, tree))) == 1
    assert path.read_text().startswith('#include "tests/conformance/harness/suite.hpp"')


def test_a_new_function_is_not_tested_by_a_comment_or_an_empty_body(spec, tree):
    added = replace(spec.functions["urQueueFlush"], name="urQueuePolish", ensures=())
    spec = with_postcondition(
        replace(spec, functions={**spec.functions, added.name: added}), "urQueuePolish.shines"
    )
    list(coverage.add_skeletons(spec, tree))
    (tree / coverage.SUITE / "scenarios/later.cpp").write_text(
        '// urQueuePolish\nconst char *a = "urQueuePolish";'
    )
    assert [fault.split()[0] for fault in faults(spec, tree)] == ["urQueuePolish", "urQueuePolish.shines"]


def test_leftovers_are_faults(spec, tree):
    (tree / coverage.SUITE / "postconditions/old.cpp").write_text(
        "ENSURES(urQueueFlush, is_gone) { CHECK(queue); }"
    )
    assert faults(spec, tree, urQueueFinish="No longer true.") == [
        f"{coverage.EXCUSES}: urQueueFinish is tested or gone; remove it",
        "urQueueFlush.is-gone has a body but is no postcondition of the spec",
    ]
