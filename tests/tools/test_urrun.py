import json
import shutil
import signal
import subprocess
import sys

import pytest

from tests.tools.running import NATIVE_CPU, clean_environment, execute, fake_adapters, mpirun, reported

# Without an option urrun becomes the program; with --validate it stays as its parent.
both_ways = pytest.mark.parametrize("options", [[], ["--validate"]], ids=["plain", "validate"])
SHOW_SELECTOR = ["sh", "-c", 'echo "rank $OMPI_COMM_WORLD_LOCAL_RANK $ONEAPI_DEVICE_SELECTOR"']


@pytest.fixture
def urrun(build):
    return build / "bin/urrun"


def variables_under(*command, **variables):
    lines = execute(*command, "--", "env", **variables).stdout.splitlines()
    return dict(line.split("=", 1) for line in lines if "=" in line)


@both_ways
def test_passes_on_arguments_and_the_exit_status(urrun, options):
    arguments = ["--help", "two words", "", "$HOME;*"]
    program = [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:])); sys.exit(42)"]
    assert json.loads(execute(urrun, *options, "--", *program, *arguments, status=42).stdout) == arguments


@both_ways
def test_dies_by_the_programs_signal(urrun, options):
    execute(urrun, *options, "--", "sh", "-c", "kill -USR1 $$", status=-signal.SIGUSR1)


@both_ways
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGUSR2])
def test_passes_signals_to_the_program(urrun, options, number):
    waiter = f"import signal as s; s.pthread_sigmask(s.SIG_BLOCK, [{number:d}]); print(flush=True);"
    waiter += f"exit(s.sigtimedwait([{number:d}], 60).si_signo)"
    command = [urrun, *options, "--", sys.executable, "-c", waiter]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=clean_environment({})) as process:
        process.stdout.readline()
        process.send_signal(number)
        assert process.wait() == number


@both_ways
def test_says_why_a_program_cannot_run(urrun, options, tmp_path):
    assert "cannot run no-such-program" in execute(urrun, *options, "no-such-program", status=127).stderr
    assert "Permission denied" in execute(urrun, *options, "--", tmp_path, status=126).stderr
    assert "name the program" in execute(urrun, *options, "--", status=2).stderr


@pytest.mark.parametrize("tool", ["urrun", "urtrace", "urinfo"])
def test_help_version_and_unknown_options(build, tool):
    program = build / "bin" / tool
    assert execute(program, "--help").stdout.startswith(f"Usage: {tool} ")
    assert execute(program, "--version").stdout.startswith(f"{tool} 0.12.")
    assert "--bogus" in execute(program, "--bogus", status=2).stderr


def test_the_users_variables_win(urrun, build):
    ours = str(build / "lib/libur_loader.so.0")
    plain = variables_under(urrun)
    assert (plain["LD_PRELOAD"], plain["SYCL_DEVICE_ALLOWLIST"]) == (ours, "")
    assert plain["UR_LOADER_SEARCH_SYSTEM"] == "0"
    assert "UR_CUDA_SPIRV" not in plain

    chosen = {"SYCL_DEVICE_ALLOWLIST": "BackendName:cuda", "UR_LOADER_SEARCH_SYSTEM": "1"}
    options = [urrun, "--spirv", "--validate"]
    seen = variables_under(*options, **chosen, LD_PRELOAD="libm.so.6", UR_ENABLE_LAYERS="UR_LAYER_TRACING")
    assert chosen.items() <= seen.items()
    assert seen["LD_PRELOAD"] == f"libm.so.6:{ours}"
    assert seen["UR_ENABLE_LAYERS"] == "UR_LAYER_TRACING;UR_LAYER_FULL_VALIDATION"
    assert seen["UR_CUDA_SPIRV"] == "1"


def test_keeps_adapters_on_the_library_path_out(urrun, build, tmp_path):
    fake_adapters(build, tmp_path, hip="sound")
    urinfo, variables = build / "bin/urinfo", {"LD_LIBRARY_PATH": tmp_path, "ONEAPI_DEVICE_SELECTOR": "hip:*"}
    assert "[hip:0]" in execute(urinfo, **variables).stdout
    assert "No device" in execute(urrun, "--", urinfo, **variables).stdout
    assert "[hip:0]" in execute(urrun, "--", urinfo, **variables, UR_ADAPTERS_SEARCH_PATH=tmp_path).stdout


def test_works_from_a_folder_that_ld_preload_cannot_name(build, tmp_path):
    prefix = tmp_path / "my tools"
    for file in ("bin/urrun", "lib/libur_loader.so.0", "lib/libur_adapter_native_cpu.so.0"):
        (prefix / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(build / file, prefix / file)
    done = execute(prefix / "bin/urrun", "--", build / "bin/workload", **NATIVE_CPU)
    assert reported(done, "adapter") == [str(prefix / "lib/libur_adapter_native_cpu.so.0")]
    assert done.stderr == ""


def test_validate_fails_exactly_when_something_is_reported(urrun, build):
    command = [urrun, "--validate", "--", build / "bin/workload", "2"]
    assert execute(*command, **NATIVE_CPU).stderr == ""
    mistake = execute(*command, "misuse", status=1, **NATIVE_CPU).stderr
    assert "urUSMFree." in mistake
    assert mistake.endswith("urrun: validation made 1 report\n")
    assert "leak" in execute(*command, "forget", status=1, **NATIVE_CPU).stderr.lower()


def test_a_forked_child_leaks_nothing(urrun, build):
    assert execute(urrun, "--validate", "--", build / "bin/workload", "1", "fork", **NATIVE_CPU).stderr == ""


def test_a_loader_named_by_a_relative_path_finds_its_adapters_after_a_change_of_folder(build):
    variables = {"LD_PRELOAD": "lib/libur_loader.so.0", "UR_LOADER_SEARCH_SYSTEM": 0, **NATIVE_CPU}
    done = execute(build / "bin/workload", "0", "move", cwd=build, **variables)
    assert reported(done, "adapter") == [str(build / "lib/libur_adapter_native_cpu.so.0")]


def test_a_log_holds_the_reports_of_all_processes_of_one_run(urrun, build, tmp_path):
    log = tmp_path / "log"
    log.write_text("an earlier run\n")
    script = ["sh", "-c", '"$0" 1 misuse; "$0" 1 misuse; "$0" 1', build / "bin/workload"]
    execute(
        urrun, "--validate", "--", *script, status=1, **NATIVE_CPU, UR_LOG_VALIDATION=f"output:file,{log}"
    )
    assert log.read_text().count("<VALIDATION>") == 2
    assert "earlier" not in log.read_text()


def test_validate_hears_of_a_grandchild(urrun, build):
    script = ["sh", "-c", '"$0" 1 misuse; true', build / "bin/workload"]
    execute(urrun, "--validate", "--", *script, status=1, **NATIVE_CPU)


def test_each_rank_gets_its_own_gpu(urrun, build, missing, tmp_path):
    # The same two GPUs show through both adapters, among other devices.
    adapters = fake_adapters(build, tmp_path, opencl="sound", cuda="sound")
    done = execute(*mpirun(missing, 3), urrun, "--device-per-rank", "--", *SHOW_SELECTOR, **adapters)
    assert sorted(reported(done, "rank")) == ["0 cuda:0", "1 cuda:2", "2 cuda:0"]
    assert done.stderr.count("more ranks than devices") == 1


def test_ranks_share_out_what_the_selector_accepts(urrun, build, tmp_path):
    command = [urrun, "--device-per-rank", "--", *SHOW_SELECTOR]
    variables = fake_adapters(build, tmp_path, cuda="sound") | {"OMPI_COMM_WORLD_LOCAL_RANK": 1}
    assert execute(*command, **variables, ONEAPI_DEVICE_SELECTOR="*:gpu.*").stdout == "rank 1 cuda:2.1\n"
    assert "no device" in execute(*command, status=2, **variables, ONEAPI_DEVICE_SELECTOR="hip:*").stderr
    assert "no local rank" in execute(*command, status=2).stderr


def test_sycl_ranks_get_different_real_devices(urrun, build, missing, toolchain):
    pocl = {"OCL_ICD_VENDORS": toolchain("pocl") / "etc/OpenCL/vendors", "POCL_DEVICES": "basic pthread"}
    command = [urrun, "--device-per-rank", "--", toolchain("sycl") / "bin/sycl-ls"]
    done = execute(*mpirun(missing, 2), *command, **pocl, ONEAPI_DEVICE_SELECTOR="opencl:*")
    devices = [line for line in done.stdout.splitlines() if line.startswith("[opencl:cpu]")]
    assert len(devices) == len(set(devices)) == 2
