"""The environment that selects each of the tested OpenCL drivers."""

from pathlib import Path

SYSTEM_POCL = Path("/etc/OpenCL/vendors/pocl.icd")


def intel(toolchain):
    prefix = toolchain("sycl")
    return {"OCL_ICD_VENDORS": prefix / "etc/OpenCL/vendors", "LD_LIBRARY_PATH": prefix / "lib"}


def pocl7(toolchain):
    return {"OCL_ICD_VENDORS": toolchain("pocl") / "etc/OpenCL/vendors", "POCL_DEVICES": "cpu cpu"}


def system_pocl(missing):
    return {"OCL_ICD_VENDORS": SYSTEM_POCL} if SYSTEM_POCL.exists() else missing("pocl-opencl-icd")
