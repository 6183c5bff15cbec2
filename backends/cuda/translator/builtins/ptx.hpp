// The instructions that CUDA C++ has no intrinsic for, or none without a toolkit's headers.
#pragma once

#ifdef __CUDACC_RTC__
namespace urchin::ptx {

constexpr int architecture = __CUDA_ARCH__;

inline float halfToFloat(unsigned short bits) {
  float value;
  asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
  return value;
}

inline unsigned short toHalf(float value) {
  unsigned short bits;
  asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
  return bits;
}

inline unsigned short toHalf(double value) {
  unsigned short bits;
  asm("cvt.rn.f16.f64 %0, %1;" : "=h"(bits) : "d"(value));
  return bits;
}

// Within 2 ulp over the whole range, which OpenCL allows.
inline float quickDivide(float x, float y) {
  float quotient;
  asm("div.full.f32 %0, %1, %2;" : "=f"(quotient) : "f"(x), "f"(y));
  return quotient;
}

#define URCHIN_APPROXIMATE(name, instruction)                                                                \
  inline float name(float x) {                                                                               \
    float y;                                                                                                 \
    asm(instruction " %0, %1;" : "=f"(y) : "f"(x));                                                          \
    return y;                                                                                                \
  }
URCHIN_APPROXIMATE(quickSqrt, "sqrt.approx.f32")
URCHIN_APPROXIMATE(quickRsqrt, "rsqrt.approx.ftz.f32")
URCHIN_APPROXIMATE(quickExp2, "ex2.approx.ftz.f32")
URCHIN_APPROXIMATE(quickLog2, "lg2.approx.ftz.f32")
URCHIN_APPROXIMATE(quickSin, "sin.approx.ftz.f32")
URCHIN_APPROXIMATE(quickCos, "cos.approx.ftz.f32")

inline unsigned lane() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  __builtin_assume(lane < 32);
  return lane;
}

inline char *dynamicLocalMemory() {
  extern __shared__ __align__(128) char memory[];
  return memory;
}

} // namespace urchin::ptx
#endif
