"""Fixtures that all pytest suites share."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def build():
    """The build folder, with lib/ and bin/."""
    return Path(os.environ.get("URCHIN_BUILD", ROOT / "build")).resolve()


@pytest.fixture(scope="session")
def missing():
    """Ends a test whose tool is absent: a skip for users, a failure in CI."""

    def report(tool):
        stop = pytest.fail if os.environ.get("URCHIN_REQUIRE_TOOLS") == "ON" else pytest.skip
        stop(f"{tool} is missing; `make setup` installs it")

    return report


@pytest.fixture(scope="session")
def toolchain(missing):
    """Gives the prefix of a cached toolchain: sycl, cuda, pocl or level-zero."""
    cache = Path(os.environ.get("URCHIN_CACHE", Path.home() / ".cache/urchin"))
    return lambda name: cache / name if (cache / name).is_dir() else missing(f"the {name} toolchain")
