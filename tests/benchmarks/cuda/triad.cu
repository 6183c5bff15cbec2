// The CUDA C++ side of sycl_triad.cpp.
extern "C" __global__ void triad(double *a, const double *b, const double *c, double scalar) {
  const size_t index = static_cast<size_t>(blockIdx.x) * blockDim.x + threadIdx.x;
  a[index] = b[index] + scalar * c[index];
}
