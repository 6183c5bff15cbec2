"""Whole programs on the software driver: SYCL, tools, and use from an exit handler."""

import os
import subprocess

import pytest

from tests.sycl.runner import run_sycl

OPENCL_ONLY = ["sub_devices", "interop_handles", "interop_kernel"]
DELIBERATE_MISTAKES = ["refuses_other_work_group_sizes"]
# One of each kind of object and command. Compiling every kernel again for each setting would add nothing.
SAMPLE = [
    "device_usm",
    "usm_fill",
    "buffer_migration",
    "static_buffer",
    "in_order_queue",
    "profiling",
    "graphs",
]


@pytest.fixture
def settings(build, toolchain):
    def variables(setting):
        loader = [toolchain("level-zero") / "lib"] if setting == "new-loader" else []
        return {
            "ZE_ENABLE_ALT_DRIVERS": build / "level_zero/libze_test_driver.so",
            "ZE_ENABLE_VALIDATION_LAYER": 1,
            "ZE_ENABLE_PARAMETER_VALIDATION": 1,
            "ZE_TEST_DRIVER_BASIC": int(setting == "basic-driver"),
            "ONEAPI_DEVICE_SELECTOR": "level_zero:*",
            "LD_LIBRARY_PATH": ":".join(map(str, [*loader, toolchain("sycl") / "lib"])),
        }

    return variables


@pytest.fixture
def start(build):
    def start(program, *arguments, env):
        return subprocess.run(
            [build / "bin/urrun", "--", build / program, *arguments],
            env=os.environ | {name: str(value) for name, value in env.items()},
            capture_output=True,
            text=True,
            timeout=120,
        )

    return start


# run_sycl fails on any text on stderr, which is where the driver reports a broken rule.
@pytest.mark.parametrize(
    ("setting", "program", "choice"),
    [
        ("new-loader", "sycl_core", {}),
        ("system-loader", "sycl_core", {"options": ["--validate"], "leave_out": DELIBERATE_MISTAKES}),
        ("basic-driver", "sycl_core", {"cases": SAMPLE}),
        ("new-loader", "sycl_extended", {"leave_out": OPENCL_ONLY}),
        ("system-loader", "sycl_extended", {"leave_out": OPENCL_ONLY}),
        ("new-loader", "sycl_level_zero", {}),
        ("system-loader", "sycl_level_zero", {}),
    ],
)
def test_sycl_cases_pass(build, settings, setting, program, choice):
    outcome = run_sycl(build, program, "level_zero", settings(setting), **choice)
    assert (outcome.device, outcome.skipped) == ("Urchin software Level Zero device", set())


@pytest.mark.parametrize("setting", ["new-loader", "system-loader"])
@pytest.mark.parametrize("log", ["", "level:debug"])
def test_an_early_exit_handler_can_use_and_release_everything(build, start, settings, setting, log):
    env = settings(setting) | {"UR_LOG_LEVEL_ZERO": log, "UR_LOG_LOADER": log}
    env["UR_ADAPTERS_FORCE_LOAD"] = build / "lib/libur_adapter_level_zero.so.0"
    result = start("bin/level_zero_late_exit", env=env)
    assert (result.returncode, result.stdout) == (0, "read 42 at exit\n"), result.stderr
    assert "violation" not in result.stderr


@pytest.mark.parametrize("setting", ["new-loader", "system-loader"])
def test_no_driver_is_explained_and_hides_no_other_backend(start, settings, tmp_path, setting):
    env = settings(setting) | {"ZE_ENABLE_ALT_DRIVERS": tmp_path / "none.so", "ONEAPI_DEVICE_SELECTOR": "*:*"}
    result = start("bin/urinfo", "--why", env=env)
    assert result.returncode == 0
    assert "native_cpu:0" in result.stdout
    assert "level_zero:0" not in result.stdout
    assert "no Level Zero driver found a GPU" in result.stdout


def test_intels_adapter_works_under_our_loader(build, start, settings, toolchain):
    adapter = toolchain("sycl") / "lib/libur_adapter_level_zero.so.0"
    env = settings("new-loader") | {"UR_ADAPTERS_FORCE_LOAD": adapter}
    result = start("sycl/sycl_extended", "device_global", env=env)
    assert result.returncode == 0, result.stdout + result.stderr
    said = dict(line.split(maxsplit=1) for line in result.stdout.splitlines())
    assert (said["pass"], said["adapter"]) == ("device_global", str(adapter))
    assert os.path.realpath(said["loader"]) == os.path.realpath(build / "lib/libur_loader.so.0")
