"""The layer with Intel's OpenCL adapter, its CPU driver and the SYCL runtime."""

import re

import pytest

from tests.tools.running import execute, intel_driver, reported


@pytest.fixture
def intel_adapter(toolchain):
    adapter = toolchain("sycl") / "lib/libur_adapter_opencl.so.0"
    return intel_driver(toolchain) | {"UR_ADAPTERS_FORCE_LOAD": adapter}


def test_mistakes_are_caught_over_intels_adapter(build, intel_adapter):
    loader = build / "lib/libur_loader.so.0"
    done = execute(
        build / "bin/validation_test", "--gtest_filter=Mistakes.*", LD_PRELOAD=loader, **intel_adapter
    )
    assert int(re.search(r"PASSED  \] (\d+) tests", done.stdout)[1]) > 10


def test_correct_sycl_programs_cause_no_report_over_intels_adapter(build, intel_adapter):
    cases = ["images", "sub_devices", "interop_kernel"]
    done = execute(
        build / "bin/urrun", "--validate", "--", build / "sycl/sycl_extended", *cases, **intel_adapter
    )
    assert (reported(done, "pass"), done.stderr) == (cases, "")


def test_the_manual_shows_what_the_example_prints(root, build, toolchain, tmp_path):
    prefix, program = toolchain("sycl"), tmp_path / "use_after_free"
    compiler = [prefix / "bin/icpx", "-fsycl", "-O0", "use_after_free.cpp", "-o", program]
    execute(*compiler, cwd=root / "docs/examples")
    done = execute(build / "bin/urrun", "--validate", "--", program, status=1, **intel_driver(toolchain))

    def without_addresses(text):
        return re.sub("0x[0-9a-f]+", "0x", text)

    assert "use_after_free.cpp:8" in done.stderr
    assert without_addresses(done.stderr) in without_addresses((root / "docs/validation.md").read_text())
