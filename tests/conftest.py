"""Fixtures that all pytest suites share."""

import os
import shutil
import subprocess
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


@pytest.fixture(scope="session")
def run():
    """Runs a command that must succeed, and gives all that it printed."""

    def run_command(*command, cwd=None, **variables):
        # A make inside a test must not join the one that runs the tests, nor take its variables.
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "MFLAGS"))
        }
        environment = inherited | {name: str(value) for name, value in variables.items()}
        result = subprocess.run(
            command, cwd=cwd, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        assert result.returncode == 0, result.stdout
        return result.stdout

    return run_command


@pytest.fixture
def checkout(tmp_path):
    """A copy of the source tree, without what was built in it."""
    copy = tmp_path / "urchin"
    copy.mkdir()
    for path in ROOT.iterdir():
        if path.is_file() and path.name != ".git":
            shutil.copy(path, copy)
        elif not path.name.startswith((".", "build")):
            shutil.copytree(path, copy / path.name, symlinks=True)
    return copy


@pytest.fixture
def native_cpu_only():
    """CMake options for a quick, strict build of one backend."""
    others = (path.parent.name for path in ROOT.glob("backends/*/manifest.yml"))
    switches = [f"-DURCHIN_BACKEND_{name.upper()}=OFF" for name in others if name != "native_cpu"]
    return [*switches, "-DCMAKE_BUILD_TYPE=None", "-DURCHIN_WERROR=ON"]
