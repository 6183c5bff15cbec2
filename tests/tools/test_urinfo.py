import json
import re

import pytest

from tests.tools.running import NATIVE_CPU, execute, fake_adapters, intel_driver


@pytest.fixture
def urinfo(build):
    return build / "bin/urinfo"


@pytest.fixture
def fake(build, tmp_path):
    return fake_adapters(build, tmp_path, cuda="sound")


def ids(done):
    return re.findall(r"^\[\S+\]", done.stdout, re.MULTILINE)


def causes(urinfo, **variables):
    omissions = json.loads(execute(urinfo, "--json", **variables).stdout)["left_out"]
    return {omission["subject"]: omission["cause"] for omission in omissions}


def test_lists_one_device_a_line(urinfo, fake):
    done = execute(urinfo, **fake)
    assert done.stdout.startswith("[cuda:gpu][cuda:0] First, 0 1.0 [2.5]\n")
    assert ids(done) == [
        "[cuda:gpu][cuda:0]",
        "[cuda:cpu][cuda:1]",
        "[cuda:gpu][cuda:2]",
        "[cuda:fpga][cuda:3]",
    ]
    assert (
        ids(execute(urinfo, "--no-linear-ids", **fake))[3] == "[adapter(0,cuda):platform(1):device(1,fpga)]"
    )


def test_ids_are_the_selectors_own(urinfo, fake):
    fake["ONEAPI_DEVICE_SELECTOR"] = "cuda:3,2.1"
    assert ids(execute(urinfo, **fake)) == ["[cuda:gpu][cuda:2.1]", "[cuda:fpga][cuda:3]"]
    assert len(ids(execute(urinfo, "--ignore-device-selector", **fake))) == 4
    assert "'cuda:3,2.1' does not select it" in causes(urinfo, **fake)["device cuda:1 (1)"]


def test_v_is_short_for_verbose(urinfo, fake):
    assert "\n[loader]:\n" in execute(urinfo, "-v", **fake).stdout


def test_names_a_bad_selector_term(urinfo):
    assert "bad term 'opncl:*'" in execute(urinfo, status=2, ONEAPI_DEVICE_SELECTOR="opncl:*").stderr


def test_verbose_shows_every_query_with_its_unit(urinfo, fake, root):
    text = execute(urinfo, "--verbose", **fake).stdout
    device = text.split("[adapter(0),platform(0),device(0)]:")[1].split("\n\n")[0]
    header = (root / "generated/include/ur_api.h").read_text()
    queries = set(re.findall(r"UR_DEVICE_INFO_(\w+) = ", header)) - {"FORCE_UINT32"}
    assert len(queries) > 150
    assert queries <= set(re.findall(r"^  (\w+): ", device, re.MULTILINE))
    assert "  MEMORY_CLOCK_RATE: 1200 MHz\n" in device
    assert "  MEMORY_BUS_WIDTH: not supported\n" in device


def test_json_has_typed_values_and_keeps_text_as_text(urinfo, fake):
    second = json.loads(execute(urinfo, "--json", **fake).stdout)["adapters"][0]["platforms"][1]
    assert second["name"] == 'Second "<b>"\n\ufffd'
    device = second["devices"][1]
    assert (device["selector"], device["type"]) == ("cuda:3", "fpga")
    assert {
        "TYPE": {"value": "UR_DEVICE_TYPE_FPGA"},
        "AVAILABLE": {"value": True},
        "MAX_WORK_ITEM_SIZES": {"value": [64, 32, 16]},
        "QUEUE_PROPERTIES": {"value": ["UR_QUEUE_FLAG_PROFILING_ENABLE", "UR_QUEUE_FLAG_ON_DEVICE"]},
        "MEMORY_CLOCK_RATE": {"value": 1200, "unit": "MHz"},
        "MEMORY_BUS_WIDTH": {"error": "UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION", "unit": "bits"},
    }.items() <= device["queries"].items()


def test_json_of_a_real_device(urinfo):
    (adapter,) = json.loads(execute(urinfo, "--json", **NATIVE_CPU).stdout)["adapters"]
    queries = adapter["platforms"][0]["devices"][0]["queries"]
    assert queries["GLOBAL_MEM_SIZE"]["value"] > 1 << 20
    assert queries["PARENT_DEVICE"] == {"value": None}


def test_explains_an_empty_list_unasked(urinfo, build, tmp_path):
    broken = fake_adapters(build, tmp_path, cuda="missing_library", hip="extra_getter")
    text = execute(urinfo, **broken).stdout
    assert text.startswith("No device was found.")
    assert re.search(r"libur_adapter_cuda.so.0\n +Why: libfake_driver.so.*\n +Fix: .*LD_LIBRARY_PATH", text)
    assert re.search(r"libur_adapter_hip.so.0\n +Why: it has another table layout.*\n +Fix: ", text)


def test_a_backend_without_a_driver_is_explained_and_hides_no_other(urinfo, tmp_path):
    (tmp_path / "broken.icd").write_text("libno_such_driver.so\n")
    text = execute(urinfo, "--why", OCL_ICD_VENDORS=tmp_path).stdout
    assert "[native_cpu:cpu][native_cpu:0]" in text
    assert "[opencl:" not in text
    assert re.search(r"opencl driver\n +Why: .*broken.icd.*libno_such_driver.so", text)
    assert "[cuda:gpu]" in text or re.search(r"cuda driver\n +Why: .*(libcuda.so.1|cuInit)", text)


def test_applies_the_allowlist_as_sycl_does(urinfo, fake):
    allowlist = r"DeviceType:gpu,DeviceName:{{(2|7){1,2}x?}}|BackendName:*,DeviceType:acc"
    assert set(causes(urinfo, **fake, SYCL_DEVICE_ALLOWLIST=allowlist)) == {
        "device cuda:0 (0)",
        "device cuda:1 (1)",
    }
    assert causes(urinfo, **fake, SYCL_DEVICE_ALLOWLIST="") == {}
    for malformed in ("DeviceName:{{(}}", "DeviceName:{{0", "Colour:red", "gpu"):
        assert "malformed" in causes(urinfo, **fake, SYCL_DEVICE_ALLOWLIST=malformed)["device cuda:0 (0)"]


def test_knows_which_real_devices_intels_allowlist_hides(urinfo, toolchain):
    intel = intel_driver(toolchain) | {"ONEAPI_DEVICE_SELECTOR": "opencl:*"}
    assert not [subject for subject in causes(urinfo, **intel) if subject.startswith("device")]
    pocl = {
        "OCL_ICD_VENDORS": toolchain("pocl") / "etc/OpenCL/vendors",
        "SYCL_CONFIG_FILE_NAME": toolchain("sycl") / "lib/sycl.conf",
    }
    assert re.search(
        r"device opencl:0 .*\n +Why: .*sycl.conf hides.*\n +Fix: .*urrun",
        execute(urinfo, "--why", **pocl).stdout,
    )
