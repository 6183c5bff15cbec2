// The objects behind this backend's handles, and the common parts that its manifest lists as shared.
#pragma once

#include "backends/common/commands/callbacks.hpp"
#include "backends/common/commands/replay_api.hpp"
#include "backends/common/log.hpp"
#include "backends/common/memory/globals_api.hpp"
#include "backends/common/memory/transfers.hpp"
#include "backends/common/memory/usm_api.hpp"
#include "backends/level_zero/command_buffer.hpp"
#include "backends/level_zero/kernel.hpp"
#include "backends/level_zero/virtual_memory.hpp"
