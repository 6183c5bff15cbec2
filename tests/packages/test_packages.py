"""Builds and runs the C example outside the checkout, from each form in which Urchin is given out."""

import shlex
import shutil
import tarfile

import pytest


@pytest.fixture(scope="module")
def packages(build, run, missing):
    if not shutil.which("dpkg-shlibdeps"):
        missing("dpkg-dev")
    run("cmake", "--build", build, "--target", "packages")
    return build / "packages"


@pytest.fixture
def examples(root, tmp_path):
    return shutil.copytree(root / "docs/examples", tmp_path / "examples")


def only(paths):
    (path,) = paths
    return path


def assert_example_passes(run, program, prefix, **variables):
    printed = run(program, UR_LOG_LOADER="level:info", UR_CUDA_SHARED_USM="host", **variables)
    assert f"loaded adapter {prefix}/" in printed
    assert "native_cpu" in printed


def test_the_tarball_works_after_a_move(packages, examples, run, tmp_path):
    run("tar", "xzf", only(packages.glob("urchin-[0-9]*.tar.gz")), cwd=tmp_path)
    prefix = only(tmp_path.glob("urchin-*")).rename(tmp_path / "moved here")
    run("cmake", "-S", examples / "consumer/installed", "-B", tmp_path / "b", f"-DCMAKE_PREFIX_PATH={prefix}")
    run("cmake", "--build", tmp_path / "b")
    assert_example_passes(run, tmp_path / "b/my_program", prefix)
    assert "native_cpu" in run(prefix / "bin/urrun", "--", prefix / "bin/urinfo")


def test_the_deb_works_with_pkg_config(packages, examples, run, tmp_path):
    deb = only(packages.glob("*.deb"))
    run("dpkg-deb", "--extract", deb, tmp_path / "root")
    prefix = tmp_path / "root/usr"
    flags = run("pkg-config", "--cflags", "--libs", "libur_loader", PKG_CONFIG_PATH=prefix / "lib/pkgconfig")
    run("cc", "first_program.c", *shlex.split(flags), cwd=examples)
    assert_example_passes(run, examples / "a.out", prefix, LD_LIBRARY_PATH=prefix / "lib")
    depends = {entry.split()[0] for entry in run("dpkg-deb", "--field", deb, "Depends").split(",")}
    assert depends <= {"libc6", "libgcc-s1", "libstdc++6"}


def test_the_packaged_loader_is_small(packages):
    with tarfile.open(only(packages.glob("urchin-[0-9]*.tar.gz"))) as archive:
        loader = only(member for member in archive if member.isfile() and "libur_loader.so" in member.name)
    assert loader.size < 2_000_000


def test_intels_loader_takes_the_cuda_archive(packages, run, toolchain, tmp_path):
    run("tar", "xzf", only(packages.glob("urchin-cuda-adapter-*.tar.gz")), cwd=tmp_path)
    adapter = only(tmp_path.glob("*/*"))
    printed = run(
        toolchain("sycl") / "bin/sycl-ls",
        UR_ADAPTERS_SEARCH_PATH=adapter.parent,
        UR_LOG_LOADER="level:info;output:stdout",
    )
    assert any("loaded adapter" in line and str(adapter) in line for line in printed.splitlines())


def test_fetch_content_needs_no_python(checkout, examples, run, native_cpu_only, missing, tmp_path):
    if not shutil.which("clang++"):
        missing("clang")
    run("git", "init", "--initial-branch=main", cwd=checkout)
    run("git", "add", ".", cwd=checkout)
    run(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.com",
        "commit",
        "-m",
        "All",
        cwd=checkout,
    )
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("ar", "as", "clang", "clang++", "cmake", "git", "ld", "make", "ranlib", "sh", "uname"):
        (tools / name).symlink_to(shutil.which(name))
    for name in ("basename", "sed"):  # git submodule is a shell script.
        (tools / name).symlink_to(shutil.which(name))
    bare = {"PATH": tools, "CC": "clang", "CXX": "clang++", "URCHIN_CACHE": tmp_path / "absent"}

    build = tmp_path / "b"
    options = [f"-DURCHIN_URL=file://{checkout}", *native_cpu_only]
    run("cmake", "-S", examples / "consumer/fetched", "-B", build, *options, **bare)
    run("cmake", "--build", build, "--parallel", "2", **bare)
    assert_example_passes(run, build / "my_program", build)
