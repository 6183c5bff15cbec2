/* The words in which the test kernels are written, for CUDA C++ without its headers. */
#ifndef __CUDACC_RTC__
#include <__clang_cuda_builtin_vars.h>
#define __global__ __attribute__((global))
#define __device__ __attribute__((device))
#define __shared__ __attribute__((shared))
#define __float_as_uint(value) __builtin_bit_cast(unsigned, value)
#endif

typedef unsigned char uchar;
typedef unsigned short ushort;
typedef unsigned int uint;
typedef unsigned long ulong;

extern __shared__ uint localMemory[];

#define KERNEL extern "C" __global__ void
#define FUNCTION static __device__
#define EXTERNAL extern "C" __device__
#define VARIABLE __device__
#define GLOBAL
/* The adapter passes local memory as an offset in bytes, and a global offset only to a kernel's twin. */
#define LOCAL_PARAMETER(name) uint name
#define LOCAL_AREA(name) ((uint *)((char *)localMemory + name))
#define OFFSET_NEEDS_TWIN
#define ATTRIBUTE(attribute)
#define EACH_ITEM
#define BARRIER __syncthreads()
#define ALONG(vector, dimension) ((dimension) == 0 ? vector.x : (dimension) == 1 ? vector.y : vector.z)
#define GLOBAL_ID(dimension) (GROUP_ID(dimension) * LOCAL_SIZE(dimension) + LOCAL_ID(dimension))
#define GLOBAL_SIZE(dimension) (ALONG(gridDim, dimension) * LOCAL_SIZE(dimension))
#define GROUP_ID(dimension) ALONG(blockIdx, dimension)
#define LOCAL_ID(dimension) ALONG(threadIdx, dimension)
#define LOCAL_SIZE(dimension) ALONG(blockDim, dimension)
#define SUB_GROUP_SIZE warpSize
#define FLOAT_BITS(value) __float_as_uint(value)
