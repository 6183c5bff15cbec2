// Kernels that cannot be translated, in one module with kernels that can.
kernel void paint(write_only image2d_t image) { write_imagef(image, (int2)(0), (float4)(1)); }

__attribute__((intel_reqd_sub_group_size(16))) kernel void narrow(global int *out) {
  *out = sub_group_reduce_add(1);
}

kernel void enqueuing(global int *out) { *out = get_default_queue() == CLK_NULL_QUEUE; }

global int total = 40;

kernel void add(int amount) { total += amount; }

kernel void fetch(global int *out) { *out = total; }

void __devicelib_assert_fail(const char *, const char *, int, const char *, ulong, ulong, ulong, ulong, ulong,
                             ulong);

kernel void check(global char *text) {
  if (text[0])
    __devicelib_assert_fail(text, text + 4, 12, text + 8, 0, 0, 0, 0, 0, 0);
}

kernel void tally(global int *out) { atomic_add(out, get_global_id(2) + get_global_id(1) % 10); }
