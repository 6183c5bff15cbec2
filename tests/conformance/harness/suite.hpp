// All that a file of tests needs.
#pragma once

#include "tests/conformance/harness/recording.hpp"
#include "tests/conformance/harness/registry.hpp"

#include <algorithm>
#include <atomic>
