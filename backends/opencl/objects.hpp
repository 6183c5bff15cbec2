// The classes behind this backend's handles.
#pragma once

#include "backends/common/log.hpp"
#include "backends/common/memory/usm_api.hpp"
#include "backends/opencl/command_buffer.hpp"
#include "backends/opencl/kernel.hpp"
#include "backends/opencl/mem.hpp"
#include "backends/opencl/submission.hpp"
