"""The CUDA backend against NVIDIA's header, and under Intel's own tools, on the driver double."""

import re
import subprocess
import sys

import pytest


def assertions(header):
    """Pairs of expressions that must be equal: one from our declarations, and one from cuda.h."""
    for name in re.findall(r"\b(CU(?:DA)?_\w+) = -?\d", header):
        yield f"ours_{name}", f"static_cast<long>({name})"
    for name in re.findall(r"^(?:using|enum|struct) (CU\w+) [=:{]", header, re.MULTILINE):
        yield f"sizeof(urchin::cuda::{name})", f"sizeof(::{name})"
    for name, body in re.findall(r"^struct (\w+) {(.*?)^};", header, re.MULTILINE | re.DOTALL):
        for field in re.findall(r"(\w+)(?:\[\d+\])?[,;]", re.sub(r"//.*", "", body)):
            yield f"offsetof(urchin::cuda::{name}, {field})", f"offsetof(::{name}, {field})"


def compile_against_nvidia(folder, header, includes):
    # Ours are read first, because cuda.h defines some of the same names as macros.
    constants = re.findall(r"\b(CU(?:DA)?_\w+) = -?\d", header)
    lines = [
        header.replace("#pragma once", "").replace("CUDA_KERNEL_NODE_PARAMS", "CUDA_KERNEL_NODE_PARAMS_v2"),
        *(f"constexpr long ours_{name} = urchin::cuda::{name};" for name in constants),
        "#include <cuda.h>",
        "#include <type_traits>",
        *(
            f"static_assert({ours} == {theirs});".replace("NODE_PARAMS", "NODE_PARAMS_v2")
            for ours, theirs in assertions(header)
        ),
        "#define URCHIN_CUDA(how, name, suffix, ...) "
        "static_assert(std::is_same_v<decltype(name##suffix), CUresult(__VA_ARGS__)>);",
        '#include "backends/cuda/driver_functions.inc"',
    ]
    (folder / "facts.cpp").write_text("\n".join(lines))
    command = ["c++", "-std=c++20", "-fsyntax-only", *includes, "facts.cpp"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


@pytest.fixture
def header(root):
    return (root / "backends/cuda/driver_types.hpp").read_text()


@pytest.fixture
def includes(root, toolchain):
    return [f"-I{root}", f"-I{toolchain('cuda')}/include"]


def test_driver_declarations_agree_with_nvidias_header(header, includes, tmp_path):
    assert len(list(assertions(header))) > 150
    result = compile_against_nvidia(tmp_path, header, includes)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("NOT_READY = 600", "NOT_READY = 601"), ("srcPitch, srcHeight", "srcHeight, srcPitch")],
)
def test_a_wrong_declaration_is_noticed(header, includes, tmp_path, right, wrong):
    result = compile_against_nvidia(tmp_path, header.replace(right, wrong), includes)
    assert "static assertion failed" in result.stderr


def test_intels_sycl_ls_lists_the_gpus_with_only_our_adapter_added(build, toolchain, run, tmp_path):
    (tmp_path / "libur_adapter_cuda.so.0").symlink_to(build / "lib/libur_adapter_cuda.so.0")
    sycl_ls = toolchain("sycl") / "bin/sycl-ls"
    listing = run(sycl_ls, UR_ADAPTERS_SEARCH_PATH=tmp_path, LD_LIBRARY_PATH=build / "tests/cuda/driver")
    for index in range(2):
        assert f"[cuda:gpu][cuda:{index}] NVIDIA CUDA BACKEND, Driver double {index} 9.0" in listing


def test_the_chart_shows_the_performance_pages_table(root, run):
    drawn = run(sys.executable, root / "tools/gpu/chart.py", root / "docs/performance-cuda.md")
    assert drawn == (root / "docs/images/cuda-ratios.svg").read_text()
    assert "SYCL triad" in drawn
