"""Our loader and adapters, each with Intel's counterpart."""

import re
import shutil
from pathlib import Path

import pytest

from tests.tools.running import NATIVE_CPU, execute, intel_driver, reported

SYCL_CASES = ["device_usm", "dependencies", "in_order_queue"]


def libraries(done):
    return [Path(file).resolve().parent for role in ("loader", "adapter") for file in reported(done, role)]


@pytest.mark.parametrize("loader, adapter", [("intel", "ours"), ("ours", "intel")])
def test_a_sycl_program_runs_on_a_mixed_stack(build, toolchain, loader, adapter):
    folders = {"intel": (toolchain("sycl") / "lib").resolve(), "ours": build / "lib"}
    done = execute(
        build / "sycl/sycl_core",
        *SYCL_CASES,
        **intel_driver(toolchain),
        LD_PRELOAD=folders[loader] / "libur_loader.so.0",
        UR_ADAPTERS_FORCE_LOAD=folders[adapter] / "libur_adapter_opencl.so.0",
        UR_ENABLE_LOADER_INTERCEPT=1,
    )
    assert reported(done, "pass") == SYCL_CASES
    assert libraries(done) == [folders[loader], folders[adapter]]


def test_all_our_adapters_load_together_under_intels_loader(build, toolchain):
    intel = (toolchain("sycl") / "lib").resolve()
    others = sorted(set((build / "lib").glob("libur_adapter_*.so.0")) - set((build / "lib").glob("*_mock*")))
    first = build / "lib" / NATIVE_CPU["UR_ADAPTERS_FORCE_LOAD"]
    others.remove(first)
    done = execute(
        build / "bin/workload",
        "3",
        LD_PRELOAD=intel / "libur_loader.so.0",
        UR_ADAPTERS_FORCE_LOAD=",".join(map(str, [first, *others])),
        UR_ENABLE_LOADER_INTERCEPT=1,
        UR_LOG_LOADER="level:info",
    )
    assert libraries(done) == [intel, build / "lib"]
    assert all(re.search(f"loaded adapter.*{re.escape(file.name)}", done.stderr) for file in others)


def test_an_exit_handler_from_before_init_releases_real_objects(build):
    logging = {"UR_LOG_LOADER": "level:debug", "UR_LOG_NATIVE_CPU": "level:debug"}
    tracing = {
        "UR_ENABLE_LAYERS": "UR_LAYER_TRACING",
        "UR_LOG_TRACING": "level:info",
        "UR_TRACE_SUMMARY": "stdout",
    }
    execute(build / "bin/workload", "1", "late", **NATIVE_CPU)
    done = execute(build / "bin/workload", "1", "late", **NATIVE_CPU, **logging, **tracing)
    assert "<--- urContextRelease" in done.stderr
    assert "Bytes copied: 8192" in done.stdout


def test_the_loader_is_small_and_needs_only_the_language_runtimes(build, tmp_path):
    stripped = shutil.copy(build / "lib/libur_loader.so.0", tmp_path)
    execute("strip", stripped)
    assert Path(stripped).stat().st_size < 2_000_000
    needed = re.findall(r"NEEDED.*\[([\w+-]+)\.", execute("readelf", "-d", stripped).stdout)
    assert "libc" in needed
    assert {name for name in needed if not name.startswith("ld-linux")} <= {
        "libc",
        "libm",
        "libstdc++",
        "libgcc_s",
    }
