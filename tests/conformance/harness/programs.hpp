// Programs from the modules in kernels/, in the form that --kernels chose.
#pragma once

#include "tests/conformance/harness/memory.hpp"

namespace conformance {

Code code();
// True if programs start from native code, which carries no attributes and cannot be linked.
bool codeIsBinary();

// A file of the kernels folder beside this program, such as `small.spv`.
Bytes kernelFile(const std::string &name);

// Unbuilt programs for all devices of `context`, which the test owns. A module has metadata of its own by
// default.
ur_program_handle_t makeProgram(const std::string &module = "small",
                                const ur_program_properties_t *properties = nullptr);
ur_program_handle_t makeProgramFromIl(const Bytes &module);
ur_program_handle_t makeProgramFromText(ur_source_language_ext_t language, const std::string &text);
ur_program_handle_t makeProgramFromBinaries(Devices members, const std::vector<Bytes> &binaries);
// Parts that link into a program with the kernel `advance`.
std::vector<ur_program_handle_t> makeLinkInputs();
// The kernel `sub_groups`, requiring the given sub-group size.
ur_program_handle_t makeSubGroupProgram(uint32_t size);

ur_program_handle_t build(ur_program_handle_t program);
ur_program_handle_t compile(ur_program_handle_t program);
// Built once for each shared context, so a test must not change or release it.
ur_program_handle_t builtProgram(const std::string &module = "core");
// One for each of the program's devices.
std::vector<Bytes> binariesOf(ur_program_handle_t program);
// Checks the four queries that follow the list of a program's devices.
void checkProgramDevices(ur_program_handle_t program, const Devices &expected);
// Native code of the module `small` for `device`.
Bytes smallBinary();

ur_kernel_handle_t makeKernel(const char *name, ur_program_handle_t program = builtProgram());

} // namespace conformance
