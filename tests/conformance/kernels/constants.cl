/* The translator to SPIR-V turns these calls into specialization constants. */
__attribute__((overloadable)) int __spirv_SpecConstant(int id, int fallback);
__attribute__((overloadable)) long __spirv_SpecConstant(int id, long fallback);

KERNEL read_constants(GLOBAL uint *out) {
  out[0] = __spirv_SpecConstant(7, 42);
  out[1] = __spirv_SpecConstant(9, 5L << 32) >> 32;
}
