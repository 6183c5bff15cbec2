"""Each mistake in a spec is reported once, at its line."""

import pytest

from generator import yaml_source
from generator.diagnostics import Diagnostics, GeneratorError

SOURCE = "spec/ext/source_text.yml"
LANGUAGE = "{name: language, type: ur_source_language_ext_t,"
MISTAKES = {
    "unknown key": (
        SOURCE,
        "optional: true",
        "optinal: true",
        "unknown key 'optinal'; did you mean 'optional'?",
    ),
    "duplicate key": (SOURCE, "optional: true", "value: 3", "duplicate key 'value'"),
    "unknown type": (
        SOURCE,
        "type: ur_context_handle_t",
        "type: ur_contxt_handle_t",
        "unknown type 'ur_contxt_handle_t'; did you mean 'ur_context_handle_t'?",
    ),
    "no such parameter": (SOURCE, "holds: pSource[0]", "holds: pSorce[0]", "did you mean 'pSource'?"),
    "code in a rule": (SOURCE, "holds: pSource[0] != 0", "holds: __import__('os').getpid()", ""),
    "bad indentation": (SOURCE, "    threads: concurrent", "   threads: concurrent", "check the indentation"),
    "tab": (SOURCE, "    threads: concurrent", "\tthreads: concurrent", "tab"),
    "wrong kind of value": (SOURCE, "optional: true", "optional: perhaps", "must be true or false"),
    "unknown result": (
        SOURCE,
        "else: UR_RESULT_ERROR_INVALID_VALUE",
        "else: UR_RESULT_ERROR_INVALID_VALU",
        "did you",
    ),
    "adapters cannot spare SYCL": (
        SOURCE,
        "holds: pSource[0] != 0",
        "except_for_sycl: true\n        holds: pSource[0] != 0",
        "adapters cannot spare SYCL",
    ),
    "keyword": (SOURCE, LANGUAGE, LANGUAGE.replace("name: language", "name: class"), "is a keyword"),
    "respelled name": (SOURCE, "doc: How to read `pSource`.", "doc: The language.", "only respells its name"),
    "placeholder": (SOURCE, "doc: How to read `pSource`.", "doc: TODO", "is a placeholder"),
    "discouraged term": (SOURCE, "How to read `pSource`.", "Of a USM device.", "write 'device USM'"),
    "dangling name": (
        SOURCE,
        "How to read `pSource`.",
        "See `urQueueFinnish`.",
        "did you mean 'urQueueFinish'?",
    ),
    "changed value": (SOURCE, "OPENCL_C: {value: 0", "OPENCL_C: {value: 7", "is locked as '0 in"),
}


@pytest.mark.parametrize(("file", "old", "new", "message"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_one_line_at_its_place(tree, file, old, new, message):
    where = tree.edit(file, old, new)
    line, *others = tree.mistakes()
    assert others == []
    assert line.startswith(f"{where}: ")
    assert message in line


def test_a_clashing_value_names_both(tree):
    tree.edit(SOURCE, "value: 0x10000", "value: 0")
    assert any("SOURCE_LANGUAGES_EXT clashes with UR_DEVICE_INFO_TYPE at spec/" in m for m in tree.mistakes())


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "spec/common.yml",
            "name: x\n        type: uint64_t",
            "name: x\n        type: int64_t",
            "ur_rect_offset_t.x is locked",
        ),
        (SOURCE, "type: const char *", "type: char *", "urProgramCreateWithSourceExt is locked"),
        (SOURCE, "EXT_CUDA_CPP:", "EXT_CUDA:", "EXT_CUDA_CPP is locked, but the spec no longer has it"),
        ("spec/abi/oneapi-2025.3.yml", "pfnFlush:", "pfnFlushAll:", "is locked as 'Queue.pfnFlush for"),
    ],
    ids=["layout", "prototype", "removal", "slot"],
)
def test_the_lock_keeps_released_facts(tree, file, old, new, message):
    tree.edit(file, old, new)
    assert any(message in line for line in tree.mistakes())


def test_the_lock_holds_all_of_the_spec(tree):
    lock = tree.path / "spec/abi/oneapi-2025.3.lock"
    before = lock.read_text()
    assert tree.run("--lock").returncode == 0
    assert lock.read_text() == before, "run `make lock`"


def test_a_manifest_must_account_for_everything(tree):
    (tree.path / "backends/sparse").mkdir()
    manifest = "backend: UR_BACKEND_UNKNOWN\ntitle: S\ndoc: D\ntested: T\ntodo: [urQueue*, urQeueFlush]\n"
    (tree.path / "backends/sparse/manifest.yml").write_text(manifest)
    unlisted, misspelt = tree.mistakes()
    assert "urContextCreate" in unlisted
    assert "urQueueCreate" not in unlisted
    assert misspelt.endswith(
        "manifest.yml:5: unknown function or query 'urQeueFlush'; did you mean 'urQueueFlush'?"
    )


def test_all_mistakes_come_in_one_run_and_nothing_is_written(tree):
    (tree.path / "generated").mkdir()
    (tree.path / "generated/kept.h").write_text("kept")
    places = [
        tree.edit(SOURCE, "optional: true", "optinal: true"),
        tree.edit(SOURCE, "type: ur_context_handle_t", "type: nothing_t"),
        tree.edit("spec/sampler.yml", "    threads: concurrent", "  threads: [concurrent"),
    ]
    result = tree.run()
    assert result.returncode == 1
    assert [line.split(":")[0] for line in result.stderr.splitlines()] == [p.split(":")[0] for p in places]
    assert [path.name for path in (tree.path / "generated").iterdir()] == ["kept.h"]


BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 20)
)
UNUSABLE = {
    "size": (b"#" * (yaml_source.MAX_BYTES + 1), "1: larger than the limit of 4 MiB"),
    "nesting": (b"a: " + b"[" * 1000, "1: nested deeper than the limit of 32"),
    "aliases": (BOMB.encode(), "6: more than the limit of 500,000 values"),
    "own alias": (b"a: &a [*a]", "1: the alias '*a' has no finished anchor"),
    "latin-1": (b"title: A\ndoc: caf\xe9\n", "2: not UTF-8 text"),
    "utf-16": ("title: A".encode("utf-16"), "1: not UTF-8 text"),
    "empty": (b"", "1: expected keys and values"),
    "tag": (b"a: !!python/object:os.system x", "1: the YAML tag"),
    "two documents": (b"a: 1\n---\nb: 2\n", "2: a file holds one YAML document"),
}


@pytest.mark.parametrize(("data", "message"), UNUSABLE.values(), ids=UNUSABLE)
def test_an_unusable_file_is_refused(tmp_path, data, message):
    (tmp_path / "f.yml").write_bytes(data)
    diagnostics = Diagnostics()
    assert yaml_source.read(tmp_path / "f.yml", "f.yml", diagnostics) is None
    with pytest.raises(GeneratorError) as error:
        diagnostics.stop_if_any()
    assert str(error.value).startswith(f"f.yml:{message}")
