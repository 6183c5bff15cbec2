"""What `urrun --spirv` shows to SYCL, and what a machine without NVRTC is told, on the CUDA driver double."""

import json

import pytest


@pytest.fixture
def on_double(build, toolchain, tmp_path):
    (tmp_path / "libur_adapter_cuda.so.0").symlink_to(build / "lib/libur_adapter_cuda.so.0")
    return {
        "UR_ADAPTERS_FORCE_LOAD": tmp_path / "libur_adapter_cuda.so.0",
        "LD_LIBRARY_PATH": build / "tests/cuda/driver",
        "UR_CUDA_NVRTC": toolchain("cuda") / "lib/libnvrtc.so.12",
    }


def test_the_gpu_replaces_its_cuda_platform_with_an_opencl_one(build, toolchain, run, on_double):
    sycl_ls = toolchain("sycl") / "bin/sycl-ls"
    listing = run(build / "bin/urrun", "--spirv", "--", sycl_ls, **on_double)
    assert "[opencl:gpu] Urchin SPIR-V for NVIDIA GPUs, Driver double 0 OpenCL 3.0" in listing
    assert "[cuda:" not in listing


def test_spirv_is_offered_only_with_nvrtc(build, run, on_double, tmp_path):
    def report(**changes):
        return json.dumps(json.loads(run(build / "bin/urinfo", "--json", **on_double | changes)))

    assert "SPIR-V_1.4" in report()
    without = report(UR_CUDA_NVRTC=tmp_path / "absent.so")
    assert "Driver double 0" in without
    assert "SPIR-V_1.4" not in without
