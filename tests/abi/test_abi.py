"""The headers and the loader against the spec, and against Intel's release."""

import re
import shutil
import subprocess

import pytest


def compile_facts(root, compiler, *flags):
    command = [compiler, "-fsyntax-only", f"-I{root}", *flags, root / "tests/abi/facts.c"]
    return subprocess.run(command, capture_output=True, text=True)


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("language", [("-xc", "-std=c11"), ("-xc++", "-std=c++17")], ids=["c11", "c++17"])
def test_our_headers_have_every_fact(root, missing, compiler, language):
    if not shutil.which(compiler):
        missing(compiler)
    flags = ["-Wall", "-Wextra", "-Werror", "-pedantic", f"-I{root}/generated/include"]
    result = compile_facts(root, compiler, *language, *flags)
    assert result.returncode == 0, result.stderr


def test_intels_header_has_every_fact(root, toolchain):
    result = compile_facts(root, "gcc", "-xc++", "-DFOREIGN_HEADER", f"-I{toolchain('sycl')}/include")
    assert result.returncode == 0, result.stderr


def test_a_changed_field_is_noticed(root, tmp_path):
    header = (root / "generated/include/ur_api.h").read_text()
    (tmp_path / "ur_api.h").write_text(header.replace("uint64_t x;", "int64_t x;"))
    result = compile_facts(root, "gcc", "-DFOREIGN_HEADER", f"-I{tmp_path}")
    assert "ur_rect_offset_t" in result.stderr


def test_we_have_every_name_of_intels_header(root, toolchain):
    def names(header):
        code = output("gcc", "-E", "-dD", "-P", "-xc++", header)
        return set(re.findall(r"\b(?:ur[A-Z]|ur_|UR_)\w+", code))

    theirs = names(toolchain("sycl") / "include/ur_api.h")
    assert len(theirs) > 1500
    assert theirs - names(root / "generated/include/ur_api.h") == set()


def test_the_loader_exports_what_intels_does(build, toolchain):
    def exports(prefix):
        symbols = output("nm", "--dynamic", "--defined-only", prefix / "lib/libur_loader.so.0")
        return set(re.findall(r"(\w+)@@LIBUR_LOADER_0\.12$", symbols, re.MULTILINE))

    assert len(exports(build)) == 606
    assert exports(build) == exports(toolchain("sycl"))
