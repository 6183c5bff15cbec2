// A test double for CUDA's device side, under which translated kernels compile and run on the CPU.
// Each work-item is a fibre, and the C library stands in for CUDA's mathematics.
#pragma once

#include <math.h>
#include <stdio.h>
#include <string.h>

#define __global__
#define __device__
#define __constant__
#define __shared__ [[gnu::section("local_memory")]] static
#define __forceinline__ inline
#define __launch_bounds__(size)
#define __builtin_assume(condition) ((condition) ? void() : fibres::stop("an assumption is false"))

namespace fibres {

struct Size {
  unsigned x, y, z;
};

[[noreturn]] void stop(const char *why);
// Waits for the lanes of `mask`, and gives the value that each of them brought.
const unsigned long long *meet(unsigned mask, unsigned long long value);
// Waits for the block, and says whether any thread brought true.
bool barrier(bool value);
// Lets the other threads run, as a GPU might at any time.
void pause();
bool onStack(const void *pointer);
bool inLocalMemory(const void *pointer);

// Calls a kernel with arguments that are given as cuLaunchKernel takes them.
template <typename... Parameters>
void call(void (*kernel)(Parameters...), void **arguments) {
  const struct Ordered {
    Ordered(void (*kernel)(Parameters...), Parameters... values) { kernel(values...); }
  } ordered{kernel, *static_cast<Parameters *>(*arguments++)...};
}

} // namespace fibres

extern fibres::Size threadIdx, blockIdx, blockDim, gridDim;

namespace urchin::ptx {

constexpr int architecture = 900;

float halfToFloat(unsigned short bits);
unsigned short toHalf(double value);
char *dynamicLocalMemory();
inline unsigned lane() { return (threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z)) % 32; }
inline float quickDivide(float x, float y) { return x / y; }
inline float quickSqrt(float x) { return sqrtf(x); }
inline float quickRsqrt(float x) { return 1 / sqrtf(x); }
inline float quickExp2(float x) { return exp2f(x); }
inline float quickLog2(float x) { return log2f(x); }
inline float quickSin(float x) { return sinf(x); }
inline float quickCos(float x) { return cosf(x); }

} // namespace urchin::ptx

// Only some versions of the C library have these, and its cbrt is outside OpenCL's limit.
#define cbrt cbrtl
#define sinpi standInSinpi
#define sinpif standInSinpi
#define cospi standInCospi
#define cospif standInCospi
#define rsqrt standInRsqrt
#define rsqrtf standInRsqrt
double sinpi(double x);
double cospi(double x);
double rsqrt(double x);

inline bool __isShared(const void *pointer) { return fibres::inLocalMemory(pointer); }
inline bool __isLocal(const void *pointer) { return fibres::onStack(pointer); }
inline void __assertfail(const char *message, const char *, unsigned, const char *, size_t) {
  fibres::stop(message);
}

inline void __threadfence() {}
inline void __threadfence_block() {}
inline void __threadfence_system() {}
inline void __syncthreads() { fibres::barrier(false); }
inline int __syncthreads_or(int value) { return fibres::barrier(value); }
inline void __syncwarp(unsigned mask) { fibres::meet(mask, 0); }

inline unsigned __ballot_sync(unsigned mask, bool value) {
  const unsigned long long *values = fibres::meet(mask, value);
  unsigned ballot = 0;
  for (unsigned lane = 0; lane < 32; ++lane)
    ballot |= unsigned(values[lane] == 1) << lane;
  return ballot;
}

template <typename T>
T __shfl_sync(unsigned mask, T value, unsigned from) {
  return T(fibres::meet(mask, value)[from % 32]);
}

template <typename T>
T __shfl_xor_sync(unsigned mask, T value, unsigned flip) {
  return __shfl_sync(mask, value, urchin::ptx::lane() ^ flip);
}

// The GPU's atomic addition flushes single-precision subnormals, except in local memory.
template <typename T>
T flushed(T *, T value) {
  return value;
}
inline float flushed(float *address, float value) {
  return __isShared(address) || fpclassify(value) != FP_SUBNORMAL ? value : copysignf(0, value);
}

#define URCHIN_ATOMIC(name, update)                                                                          \
  template <typename T>                                                                                      \
  T name(T *address, T value, [[maybe_unused]] T other = T()) {                                              \
    fibres::pause();                                                                                         \
    const T old = *address;                                                                                  \
    *address = update;                                                                                       \
    return old;                                                                                              \
  }
#define URCHIN_ATOMICS(name, update)                                                                         \
  URCHIN_ATOMIC(name, update) URCHIN_ATOMIC(name##_block, update) URCHIN_ATOMIC(name##_system, update)
URCHIN_ATOMICS(atomicExch, value)
URCHIN_ATOMICS(atomicCAS, old == value ? other : old)
URCHIN_ATOMICS(atomicAdd, flushed(address, flushed(address, old) + flushed(address, value)))
URCHIN_ATOMICS(atomicMin, value < old ? value : old)
URCHIN_ATOMICS(atomicMax, value > old ? value : old)
URCHIN_ATOMICS(atomicAnd, old &value)
URCHIN_ATOMICS(atomicOr, old | value)
URCHIN_ATOMICS(atomicXor, old ^ value)

inline int __ffs(int x) { return __builtin_ffs(x); }
inline int __clz(int x) { return x ? __builtin_clz(x) : 32; }
inline int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
inline int __popc(unsigned x) { return __builtin_popcount(x); }
inline int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
inline long long __mul64hi(long long x, long long y) { return __int128_t(x) * y >> 64; }
inline unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
  return __uint128_t(x) * y >> 64;
}

inline unsigned long long __brevll(unsigned long long x) {
  unsigned long long reversed = 0;
  for (unsigned bit = 0; bit < 64; ++bit)
    reversed = reversed << 1 | (x >> bit & 1);
  return reversed;
}

inline float __fadd_rn(float x, float y) { return x + y; }
inline double __dadd_rn(double x, double y) { return x + y; }
inline float __fmul_rn(float x, float y) { return x * y; }
inline double __dmul_rn(double x, double y) { return x * y; }
