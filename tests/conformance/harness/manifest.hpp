// Tests that what a backend's manifest declares unsupported says so.
#pragma once

#include "tests/conformance/harness/registry.hpp"

#include <ur_api.h>

namespace conformance {

// Generated. Calls `entry` with `handle` for each handle and `memory` for each pointer.
ur_result_t probe(const char *function, void *entry, void *handle, void *memory);

std::vector<Test> manifestTests();

} // namespace conformance
