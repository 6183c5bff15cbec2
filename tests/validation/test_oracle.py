"""Our validation against Intel's: its loader's results, and the conditions that its header states."""

import re
from pathlib import Path

import pytest

from generator.load import load
from tests.tools.running import execute

ROUNDS = "12"
INVALID_EVENT_WAIT_LIST, INVALID_SIZE = "13", "49"


def conditions(header):
    """Each (function, parameters, result, condition in C) that the header lists."""
    declaration = r"/// @returns\n((?:///.*\n)+)UR_APIEXPORT ur_result_t UR_APICALL\s+(\w+)\(([^;]*)\);"
    for results, function, signature in re.findall(declaration, re.sub(r"(?m)^ +///.*\n", "", header)):
        params = [
            re.search(r"(\w+)\s*$", param)[1] for param in signature.split(",") if param.strip() != "void"
        ]
        for result, items in re.findall(r"- ::(UR_RESULT_\w+)([^\n]*(?:\n///      .*)*)", results):
            for condition in re.findall(
                r"\+ `([^`]*)`\s*$", re.sub(r"\n/// +(?![ +])", " ", items), re.MULTILINE
            ):
                yield function, params, result, condition.replace("::", "")


@pytest.fixture(scope="module")
def observer(root, toolchain, tmp_path_factory):
    """A library that marks each call with the header's conditions that it meets, and those conditions."""
    functions = load(root).functions
    header = (toolchain("sycl") / "include/ur_api.h").read_text()
    listed = [entry for entry in conditions(header) if functions[entry[0]].slot]
    cases = {}
    for number, (function, params, result, condition) in enumerate(listed):
        # A condition that reads through a null pointer is not met; an earlier one is.
        guards = "".join(f"{name} && " for name in dict.fromkeys(re.findall(r"(\w+)->", condition)))
        divisors = "".join(f"({value}) != 0 && " for value in re.findall(r"% (\w+|\([^)]*\))", condition))
        start = [
            f"auto {name} = *((::{functions[function].params_type} *)params)->p{name};" for name in params
        ]
        cases.setdefault(function, start).append(
            f"if ({guards}{divisors}({condition})) meet({number}, {result});"
        )
    source = tmp_path_factory.mktemp("observer") / "observer.cpp"
    source.write_text(
        "#include <ur_api.h>\n#include <stdio.h>\n"
        "static char text[4096], *end;\n"
        'static void meet(int number, int result) { end += sprintf(end, " meets:%d:%d", number, result); }\n'
        'extern "C" const char *observeCall(ur_function_t function, void *params) {\n'
        "*(end = text) = 0;\nswitch (function) {\n"
        + "".join(
            f"case {functions[name].enumerator}: {{ {' '.join(lines)} break; }}\n"
            for name, lines in cases.items()
        )
        + "}\nreturn text;\n}\n"
    )
    library = source.with_suffix(".so")
    execute("c++", "-w", "-shared", "-fPIC", f"-I{root}/generated/include", source, "-o", library)
    return library, listed


def calls(build, folder, layer, *preloaded):
    """Each call's (function, faults, result, rule id) under the loader in `folder`."""
    libraries = ":".join(map(str, [folder / "libur_loader.so.0", *preloaded]))
    loader, *lines = execute(
        build / "bin/validation_oracle",
        layer,
        ROUNDS,
        LD_PRELOAD=libraries,
        UR_ENABLE_LAYERS="UR_LAYER_PARAMETER_VALIDATION",
        UR_ADAPTERS_FORCE_LOAD=build / "lib/libur_adapter_mock.so.0",
    ).stdout.splitlines()
    assert Path(loader).parent == folder
    return [line.split("\t") for line in lines]


@pytest.fixture(scope="module")
def ours(build, observer):
    return calls(build, build / "lib", "UR_LAYER_FULL_VALIDATION", observer[0])


def is_excused(call):
    """Whether the call is one that Intel's header and layer are wrong to refuse, or to read."""
    function, faults = call[:2]
    return (
        # Its range checks end before UR_MEM_TYPE_IMAGE_GATHER_EXP, which SYCL uses, and before our own query.
        (function.startswith("urBindless") and ".type=8193" in faults)
        or (function == "urDeviceGetInfo" and "propName=65536" in faults)
        # It looks at the first update even when there is none.
        or call[3] == "urCommandBufferUpdateKernelLaunchExp.some-update"
    )


def test_what_intels_layer_refuses_ours_refuses_with_the_same_result(build, toolchain, observer, ours):
    intels = calls(build, toolchain("sycl") / "lib", "UR_LAYER_BOUNDS_CHECKING", observer[0])
    assert [call[:2] for call in intels] == [call[:2] for call in ours]
    pairs = [(intel[2], our) for intel, our in zip(intels, ours, strict=True) if not is_excused(our)]
    only_ours = {our[3] for result, our in pairs if result == "passed"} - {""}

    def agrees(result, our):
        if result == our[2]:
            return True
        # It takes a box's end to be the product of its far corner, and so refuses some that fit.
        if (result, our[2]) == (INVALID_SIZE, "passed"):
            return our[0].endswith("Rect") and "meets" not in our[1]
        # It looks for null events last, so a second fault that it misses comes first here.
        return result == INVALID_EVENT_WAIT_LIST and our[3] in only_ours and "meets" not in our[1]

    refused = [(result, our) for result, our in pairs if result != "passed"]
    assert len(refused) > 10_000
    assert [pair for pair in refused if not agrees(*pair)][:20] == []


def test_every_condition_in_intels_header_gives_its_result(observer, ours):
    listed, seen, wrong = observer[1], set(), []
    for call in ours:
        met = re.findall(r"meets:(\d+):(\d+)", call[1])
        if met and call[2] not in {result for _, result in met} and not is_excused(call):
            wrong.append(call)
        seen.update(int(number) for number, result in met if result == call[2])
    assert len(listed) > 800
    assert wrong[:20] == []
    assert [entry for number, entry in enumerate(listed) if number not in seen] == []
