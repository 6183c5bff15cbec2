"""Follows docs/extending.md and docs/writing-a-backend.md in a copy of the tree."""

import os
import re
import shutil
import subprocess
import sys

import pytest
import yaml


def list_in_manifest(path, key, name):
    manifest = yaml.safe_load(path.read_text())
    manifest.setdefault(key, []).append(name)
    path.write_text(yaml.safe_dump(manifest))


def test_a_new_query_function_and_backend_reach_every_output(checkout, run, native_cpu_only):
    example = checkout / "docs/examples/extension"
    shutil.copy(example / "memory_hints.yml", checkout / "spec/ext")
    shutil.copy(example / "page_size.cpp.in", checkout / "backends/native_cpu/page_size.cpp")
    with (checkout / "spec/abi/oneapi-2025.3.yml").open("a") as slots:
        slots.write((example / "slot.yml").read_text())
    for manifest in checkout.glob("backends/*/manifest.yml"):
        list_in_manifest(manifest, "todo", "urTrimCacheExt")
    list_in_manifest(
        checkout / "backends/native_cpu/manifest.yml", "implemented", "UR_DEVICE_INFO_PAGE_SIZE_EXT"
    )

    run("make", "backend", "NAME=demo", cwd=checkout)
    for name in ("include/ur_api.h", "print/types.cpp", "docs/support-table.md"):
        assert "urTrimCacheExt" in (text := (checkout / "generated" / name).read_text())
        assert "UR_DEVICE_INFO_PAGE_SIZE_EXT" in text
    assert (
        "static ur_result_t urTrimCacheExt(" in (checkout / "generated/adapters/opencl/table.cpp").read_text()
    )

    build = checkout / "build"
    configured = run("cmake", "-S", checkout, "-B", build, *native_cpu_only)
    assert "Backend demo: built" in configured
    assert "Backend opencl: not built, because URCHIN_BACKEND_OPENCL is OFF" in configured
    assert ", 0 changed" in run("make", "generate", cwd=build)
    run("make", "-j2", cwd=build)

    assert "write platformGet in backends/demo/adapter.cpp" in run(build / "bin/urinfo", "--why")
    assert re.search(
        rf"PAGE_SIZE_EXT\W+{os.sysconf('SC_PAGESIZE')} bytes", run(build / "bin/urinfo", "--verbose")
    )
    assert "urTrimCacheExt@@URCHIN_1" in run("nm", "--dynamic", build / "lib/libur_loader.so.0")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("", "must be lower-case"),
        ("../x", "must be lower-case"),
        ("new", "choose another"),
        ("cuda", "exists"),
    ],
)
def test_a_bad_backend_name_is_refused(root, name, message):
    result = subprocess.run(
        [sys.executable, "-m", "tools.new_backend", name], cwd=root, capture_output=True, text=True
    )
    assert result.returncode == 1
    assert message in result.stderr
