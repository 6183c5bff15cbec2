"""The program that `make run` runs."""

import os
import subprocess

import pytest

from tests.opencl import drivers

RIGHT = ": 1000 of 1000 squares are right"


@pytest.fixture
def first_program(build):
    def start(selector, **variables):
        environment = os.environ | {name: str(value) for name, value in variables.items()}
        return subprocess.run(
            [build / "bin/urrun", "--validate", "--", build / "bin/first_program"],
            env=environment | {"ONEAPI_DEVICE_SELECTOR": selector},
            capture_output=True,
            text=True,
            timeout=120,
        )

    return start


def test_runs_on_every_native_cpu_device(first_program):
    result = first_program("native_cpu:*", UR_NATIVE_CPU_DEVICES=2)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith("Urchin native CPU\n")
    assert result.stdout.count(RIGHT) == 2


def test_compiles_its_source_text_for_opencl(first_program, missing):
    result = first_program("opencl:*;native_cpu:*", **drivers.system_pocl(missing))
    assert result.returncode == 0, result.stderr
    assert "Portable Computing Language" in result.stdout
    assert result.stdout.count(RIGHT) == 2


def test_fails_when_no_device_ran_it(first_program):
    result = first_program("native_cpu:gpu")
    assert result.returncode == 1
    assert "urinfo --why" in result.stderr
