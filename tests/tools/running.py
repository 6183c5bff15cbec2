"""Runs the tools for the tests of the loader, the tools and the tracing layer."""

import os
import shutil
import subprocess

NATIVE_CPU = {"UR_ADAPTERS_FORCE_LOAD": "libur_adapter_native_cpu.so.0"}


def clean_environment(variables):
    """The process's environment, without what would steer the loader or SYCL."""
    steering = ("UR_", "ONEAPI_", "SYCL_", "OCL_", "LD_", "OMPI_", "PMI", "SLURM_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(steering)}
    return kept | {name: str(value) for name, value in variables.items()}


def execute(*command, status=0, cwd=None, **variables):
    done = subprocess.run(
        command,
        env=clean_environment(variables),
        cwd=cwd,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=300,
    )
    assert done.returncode == status, done.stdout[-2000:] + done.stderr[-2000:]
    return done


def reported(done, role):
    """The rest of each line that a test program starts with this word."""
    return [line.split(" ", 1)[1] for line in done.stdout.splitlines() if line.startswith(role + " ")]


def fake_adapters(build, folder, **variants):
    """Copies a variant of the fake adapter for each backend, and gives the variable that loads them."""
    files = [
        shutil.copy(build / f"fake_adapters/{variant}.so", folder / f"libur_adapter_{backend}.so.0")
        for backend, variant in variants.items()
    ]
    return {"UR_ADAPTERS_FORCE_LOAD": ",".join(map(str, files))}


def intel_driver(toolchain):
    """The variables under which OpenCL offers Intel's CPU driver."""
    prefix = toolchain("sycl")
    return {"OCL_ICD_VENDORS": prefix / "etc/OpenCL/vendors", "LD_LIBRARY_PATH": prefix / "lib"}


def mpirun(missing, ranks):
    program = shutil.which("mpirun") or missing("Open MPI")
    return [program, "--allow-run-as-root", "--oversubscribe", "--bind-to", "none", "-n", str(ranks)]
