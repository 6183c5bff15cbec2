"""Runs the SYCL programs of this folder under urrun. Each backend's tests call run_sycl."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path


@dataclass
class Outcome:
    passed: set
    skipped: set
    device: str
    platform: str
    output: str


def run_sycl(build, program, adapter, env=None, cases=(), leave_out=(), options=()):
    """Runs build/sycl/PROGRAM under `urrun OPTIONS`, with `env` added to the environment.

    It runs `cases`, or else all but `leave_out`. It asserts that none fails, that nothing is written to
    stderr, and that the build's own loader and its libur_adapter_ADAPTER served the program.
    """
    arguments = [*cases, *(f"-{case}" for case in leave_out)]
    result = subprocess.run(
        [build / "bin/urrun", *options, "--", build / "sycl" / program, *arguments],
        env=os.environ | {name: str(value) for name, value in (env or {}).items()},
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert (result.returncode, result.stderr) == (0, ""), result.stdout + result.stderr

    def lines(word):
        return re.findall(rf"^{word} (.*)$", result.stdout, re.MULTILINE)

    def library(name):
        return (build / "lib" / f"{name}.so.0").resolve()

    adapters = {Path(path).resolve() for path in lines("adapter")}
    assert [Path(path).resolve() for path in lines("loader")] == [library("libur_loader")]
    assert library(f"libur_adapter_{adapter}") in adapters
    assert {path.parent for path in adapters} == {(build / "lib").resolve()}
    assert lines("pass"), result.stdout
    skipped = {line.partition(":")[0] for line in lines("skip")}
    return Outcome(set(lines("pass")), skipped, lines("device")[0], lines("platform")[0], result.stdout)
