"""The SYCL programs on OpenCL drivers, and Urchin's parts mixed with Intel's."""

import os
import re
import subprocess

import pytest

from tests.opencl import drivers
from tests.sycl.runner import run_sycl

PLATFORMS = {"intel": "Intel(R) OpenCL", "pocl7": "Portable Computing Language"}
# One of each kind of object and command.
SAMPLE = ["device_usm", "buffers", "compile_and_link", "dependencies", "profiling", "graphs"]


@pytest.fixture(params=PLATFORMS)
def driver(request, toolchain):
    toolchain("sycl")
    return getattr(drivers, request.param)(toolchain), PLATFORMS[request.param]


@pytest.mark.parametrize("program", ["sycl_core", "sycl_extended"])
def test_every_case_passes(build, driver, program):
    env, platform = driver
    outcome = run_sycl(build, program, "opencl", env)
    assert (outcome.platform, outcome.skipped) == (platform, set())


@pytest.mark.parametrize(
    ("program", "mistakes"), [("sycl_core", ["refuses_other_work_group_sizes"]), ("sycl_extended", [])]
)
def test_validation_has_nothing_to_say(build, driver, program, mistakes):
    outcome = run_sycl(build, program, "opencl", driver[0], leave_out=mistakes, options=["--validate"])
    assert outcome.skipped == set()


@pytest.mark.parametrize(
    ("program", "case"), [("sycl_core", "bundle_devices"), ("sycl_extended", "device_global")]
)
def test_a_binary_for_one_of_two_devices(build, toolchain, tmp_path, program, case):
    """SYCL saves what the first run builds, and makes its programs from those binaries in the second."""
    env = drivers.pocl7(toolchain) | {
        "SYCL_CACHE_PERSISTENT": 1,
        "SYCL_CACHE_DIR": tmp_path,
        "SYCL_UR_TRACE": 2,
    }
    first, second = (run_sycl(build, program, "opencl", env, cases=[case]).output for _ in range(2))
    assert "urProgramCreateWithIL" in first
    assert "urProgramCreateWithIL" not in second
    assert re.search(r"urProgramCreateWithBinary\(.*\.numDevices = 1,", second)


def run_mixed(build, toolchain, launcher, adapter):
    """Returns the loader that served the program. With INTERCEPT, Intel's dispatches through the handles."""
    env = drivers.intel(toolchain) | {"UR_ADAPTERS_FORCE_LOAD": adapter, "UR_ENABLE_LOADER_INTERCEPT": "1"}
    result = subprocess.run(
        [*launcher, build / "sycl/sycl_core", *SAMPLE],
        env=os.environ | {name: str(value) for name, value in env.items()},
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert (result.returncode, result.stderr) == (0, ""), result.stdout
    lines = [line.split(maxsplit=1) for line in result.stdout.splitlines()]
    assert [rest for word, rest in lines if word == "pass"] == SAMPLE
    assert [rest for word, rest in lines if word == "adapter"] == [str(adapter)]
    return next(os.path.realpath(rest) for word, rest in lines if word == "loader")


def test_our_adapter_works_under_intels_loader(build, toolchain):
    loader = run_mixed(build, toolchain, [], build / "lib/libur_adapter_opencl.so.0")
    assert loader == os.path.realpath(toolchain("sycl") / "lib/libur_loader.so.0")


def test_intels_adapter_works_under_our_loader(build, toolchain):
    adapter = toolchain("sycl") / "lib/libur_adapter_opencl.so.0"
    loader = run_mixed(build, toolchain, [build / "bin/urrun", "--"], adapter)
    assert loader == os.path.realpath(build / "lib/libur_loader.so.0")
