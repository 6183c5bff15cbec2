"""How the adapter finds drivers, and how it behaves when a process starts and ends."""

import os
import re
import shutil
import subprocess

import pytest

from tests.opencl import drivers


@pytest.fixture
def start(build):
    """Runs a program of the build under urrun."""

    def start(program, *arguments, env):
        return subprocess.run(
            [build / "bin/urrun", "--", build / "bin" / program, *arguments],
            env=os.environ | {name: str(value) for name, value in env.items()},
            capture_output=True,
            text=True,
            timeout=120,
        )

    return start


@pytest.fixture(params=["intel", "pocl7", "system_pocl"])
def driver(request, build, toolchain, missing):
    env = getattr(drivers, request.param)(missing if request.param == "system_pocl" else toolchain)
    return env | {"UR_ADAPTERS_FORCE_LOAD": build / "lib/libur_adapter_opencl.so.0"}


@pytest.mark.parametrize("log", ["", "level:debug"])
def test_an_early_exit_handler_can_release_everything(start, driver, log):
    result = start(
        "opencl_lifetimes", "late-release", env=driver | {"UR_LOG_OPENCL": log, "UR_LOG_LOADER": log}
    )
    assert (result.returncode, result.stdout) == (0, "stopped at exit\n"), result.stderr


def test_work_from_an_exit_handler_runs_or_is_refused(start, driver):
    result = start("opencl_lifetimes", "late-work", env=driver | {"UR_LOG_OPENCL": "level:error"})
    if "LD_LIBRARY_PATH" in driver:  # Intel's
        assert result.returncode == 1
        assert "the OpenCL driver has already shut down" in result.stderr
    else:
        assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize("mode", ["cycles", "shared"])
def test_users_of_the_loader_come_and_go(start, driver, mode):
    result = start("opencl_lifetimes", mode, env=driver)
    assert (result.returncode, result.stderr) == (0, "")


def test_no_driver_hides_no_other_backend(start, tmp_path):
    result = start("urinfo", "--why", env={"OCL_ICD_VENDORS": tmp_path})
    assert result.returncode == 0
    assert "native_cpu:0" in result.stdout
    assert "opencl:0" not in result.stdout
    assert f"no OpenCL driver in {tmp_path} offers a platform" in result.stdout


def test_a_broken_driver_is_named_and_hides_no_other(start, tmp_path, missing):
    shutil.copy(drivers.system_pocl(missing)["OCL_ICD_VENDORS"], tmp_path)
    (tmp_path / "gone.icd").write_text("libgone.so.1\n")
    result = start("urinfo", "--why", env={"OCL_ICD_VENDORS": tmp_path})
    assert "opencl:0" in result.stdout
    assert re.search(r"gone\.icd: libgone\.so\.1: cannot open", result.stdout)


def test_an_index_of_the_selector_counts_across_platforms(start, tmp_path, toolchain):
    for name in ("sycl", "pocl"):
        shutil.copytree(toolchain(name) / "etc/OpenCL/vendors", tmp_path, dirs_exist_ok=True)

    def names(selector):
        env = drivers.intel(toolchain) | {"OCL_ICD_VENDORS": tmp_path, "ONEAPI_DEVICE_SELECTOR": selector}
        return re.findall(r"^.*opencl:\d+\W+(.*)$", start("urinfo", env=env).stdout, re.MULTILINE)

    first, second = names("opencl:*")
    assert first != second
    assert (names("OpenCL:0"), names("opencl:1")) == ([first], [second])
