// The objects behind the CUDA backend's handles, and the shared parts that its manifest names.
#pragma once

#include "backends/common/commands/callbacks.hpp"
#include "backends/common/log.hpp"
#include "backends/common/memory/globals_api.hpp"
#include "backends/common/memory/transfers.hpp"
#include "backends/common/memory/usm_api.hpp"
#include "backends/cuda/command_buffer.hpp"
#include "backends/cuda/platform.hpp"
