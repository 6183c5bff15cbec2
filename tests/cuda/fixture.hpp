// The tests run on a GPU and on the driver double. Those that look inside the driver need the double.
#pragma once

#include "tests/cuda/double/control.hpp"
#include "tests/cuda/rig.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <dlfcn.h>

namespace cuda_test {

// A function of the driver that is in use, or null.
template <typename Function>
Function *driverFunction(const char *name) {
  static void *const library = dlopen("libcuda.so.1", RTLD_NOW);
  return library ? reinterpret_cast<Function *>(dlsym(library, name)) : nullptr;
}

// Null on a real driver.
inline cuda_double::Control *control() {
  const auto get = driverFunction<cuda_double::Control *()>("cudaDoubleControl");
  return get ? get() : nullptr;
}

// Drivers before CUDA 12.4 cannot list kernels or their parameters.
inline bool driverReflects() { return driverFunction<void()>("cuFuncGetParamInfo"); }

inline bool sharedUsmIsManaged() {
  const char *setting = std::getenv("UR_CUDA_SHARED_USM");
  return !setting || std::string(setting) != "host";
}

inline Bytes noise(size_t size, uint32_t seed) {
  Bytes bytes(size);
  for (uint8_t *byte = bytes.data(), *end = byte + size; byte != end; ++byte)
    *byte = static_cast<uint8_t>((seed = seed * 1664525 + 1013904223) >> 24);
  return bytes;
}

// Copies enough pageable memory for the backend to start its staging threads.
inline void startStaging(Rig &rig, ur_queue_handle_t queue) {
  const Bytes pageable(4 << 20);
  uint8_t *memory = rig.allocate<uint8_t>(UR_USM_TYPE_DEVICE, pageable.size());
  for (int round = 0; round < 16; ++round)
    copy(queue, memory, pageable.data(), pageable.size());
}

#define EXPECT_MENTIONS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, part, text)

struct Cuda : testing::Test, Rig {
  ur_queue_handle_t inOrder = queue();
};

struct OnDouble : testing::Test, Rig {
  OnDouble() : Rig(installation().devices.size()) {}

  static size_t count(const std::vector<std::string> &calls, const char *name) {
    return static_cast<size_t>(std::count(calls.begin(), calls.end(), name));
  }
};

} // namespace cuda_test
