"""The suite itself: it finds injected faults, survives crashes, and holds expectation files to their word."""

import os
import shutil
import subprocess

import pytest

VERSION = "urPlatformGetApiVersion.is-current"
LATER = "urQueueRetain.count-rises"


@pytest.fixture
def suite(build, tmp_path):
    def run(*arguments, fault=None, expect=None, folder=build / "conformance"):
        environment = os.environ | {
            "UR_ADAPTERS_FORCE_LOAD": str(build / "lib/libur_adapter_native_cpu.so.0"),
            "LD_LIBRARY_PATH": str(build / "lib"),
            "UR_NATIVE_CPU_THREADS": "4",
        }
        if fault:
            double = build / "tests/conformance/libconformance_faults.so"
            environment |= {"FAULT": fault, "LD_PRELOAD": str(double)}
        if expect is not None:
            (tmp_path / "expect.txt").write_bytes(expect.encode())
            arguments += ("--expect", tmp_path / "expect.txt")
        command = [folder / "ur_conformance", *arguments]
        result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
        return result.returncode, result.stdout + result.stderr

    return run


@pytest.mark.parametrize(
    ("fault", "test", "message"),
    [
        ("required-query-missing", "urDeviceGetInfo.UR_DEVICE_INFO_VENDOR_ID", "UNSUPPORTED_ENUMERATION"),
        ("room-ignored", "urDeviceGetInfo.UR_DEVICE_INFO_VENDOR_ID", "not UR_RESULT_ERROR_INVALID_SIZE"),
        ("unterminated", "urDeviceGetInfo.UR_DEVICE_INFO_VENDOR", "answer.size()"),
        ("wrong-unit", "urDeviceGetInfo.UR_DEVICE_INFO_MAX_CLOCK_FREQUENCY", "starts with 3000000"),
        ("wrong-handle", "urDeviceGetInfo.UR_DEVICE_INFO_PLATFORM", "urDeviceGet.hPlatform"),
        ("unknown-enumerator", "urDeviceGetInfo.UR_DEVICE_INFO_GLOBAL_MEM_CACHE_TYPE", "starts with 77"),
        ("short-odd-fill", "urEnqueueUSMFill.only-range-changes", "a pattern of 3 bytes"),
        ("wait-list-dropped", "random.one-device", "seed "),
    ],
)
def test_finds_an_injected_fault(suite, fault, test, message):
    assert suite(test)[0] == 0
    status, output = suite(test, fault=fault)
    assert status == 1
    assert f"FAILED {test}" in output
    assert message in output


@pytest.mark.parametrize(("fault", "message"), [("crash", "crashed: Killed"), ("hang", "timed out")])
def test_goes_on_after_a_test_dies(suite, fault, message):
    status, output = suite("--timeout=2", VERSION, LATER, fault=fault)
    assert status == 1
    assert f"FAILED {VERSION}" in output
    assert message in output
    assert "1 passed" in output


def test_a_bad_exit_fails_the_run(suite):
    status, output = suite(VERSION, fault="bad-exit")
    assert status == 1
    assert "FAILED process.exit" in output


@pytest.mark.parametrize(
    ("fault", "heading", "status", "message"),
    [
        ("crash", "fails", 0, "1 known to fail"),
        ("crash", "fails without validation", 0, "1 known to fail"),
        ("crash", "fails with validation", 1, "FAILED"),
        ("crash", "unsupported", 1, "FAILED"),
        ("unsupported", "unsupported", 0, "1 unsupported"),
        ("unsupported", "fails", 1, "UNEXPECTEDLY UNSUPPORTED"),
        (None, "fails", 1, "UNEXPECTED PASS"),
        (None, "unsupported", 1, "UNEXPECTED PASS"),
    ],
)
def test_a_result_must_be_of_the_listed_kind(suite, fault, heading, status, message):
    result = suite(
        VERSION, fault=fault, expect=f"# Comment\r\n{heading}: A reason.\r\n  urPlatformGetApi*\r\n"
    )
    assert result[0] == status
    assert message in result[1]


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        (f"fails:\n  {VERSION}\n", 2, "expect.txt:1: give the reason"),
        (f"\nskip: A reason.\n  {VERSION}\n", 2, "expect.txt:2: unknown heading 'skip'"),
        (f"  {VERSION}\n", 2, "expect.txt:1: a name must follow a heading"),
        ("fails: A reason.\n  urGone.*\n", 1, "expect.txt:2: 'urGone.*' matches no test"),
    ],
)
def test_mistakes_in_an_expectation_file_are_named(suite, text, status, message):
    result = suite(VERSION, expect=text)
    assert result[0] == status
    assert message in result[1]


@pytest.mark.parametrize(
    ("entry", "test"),
    [
        ("unsupported: Untrue.\n  urDeviceGetGlobalTimestamps", "manifest.urDeviceGetGlobalTimestamps"),
        ("unsupported: Untrue.\n  UR_QUEUE_INFO_EMPTY", "urQueueGetInfo.UR_QUEUE_INFO_EMPTY"),
        ("zero: Untrue.\n  UR_DEVICE_INFO_AVAILABLE", "urDeviceGetInfo.UR_DEVICE_INFO_AVAILABLE"),
    ],
)
def test_an_untrue_manifest_fails(suite, tmp_path, entry, test):
    (tmp_path / "manifest.txt").write_text(entry)
    status, output = suite("--manifest", tmp_path / "manifest.txt", test)
    assert status == 1
    assert f"FAILED {test}" in output


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--backend=cuda"], 77, "No device matches"),
        (["--devices=9"], 1, "FAILED to start"),
        (["--device=first"], 2, "'first' is not a number"),
        (["--kernels=java"], 2, "'java' is not a form of kernels"),
        (["urNoSuch*"], 2, "no test matches"),
    ],
)
def test_a_run_that_cannot_start_says_why(suite, arguments, status, message):
    result = suite(*arguments)
    assert result[0] == status
    assert message in result[1]


def test_a_copy_finds_its_own_kernels(suite, build, tmp_path):
    moved = shutil.copytree(build / "conformance", tmp_path / "moved")
    (moved / "kernels/small.ptx").unlink()
    status, output = suite("--kernels=ptx", "urProgramRetain.*", folder=moved)
    assert status == 1
    assert f"cannot read {moved}/kernels/small.ptx" in output
