/* Row 1 of an image of four unsigned bytes for each pixel, through CUDA's surface and texture objects. */
KERNEL load_row(GLOBAL uint *out, ulong image) {
  uint pixel;
  asm volatile("suld.b.2d.b32.trap {%0}, [%1, {%2, %3}];"
               : "=r"(pixel)
               : "l"(image), "r"(GLOBAL_ID(0) * 4), "r"(1));
  out[GLOBAL_ID(0)] = pixel;
}

KERNEL sample_row(GLOBAL uint *out, ulong image) {
  uint r, g, b, a;
  asm volatile("tex.2d.v4.u32.f32 {%0, %1, %2, %3}, [%4, {%5, %6}];"
               : "=r"(r), "=r"(g), "=r"(b), "=r"(a)
               : "l"(image), "f"(GLOBAL_ID(0) + 0.5f), "f"(1.5f));
  out[GLOBAL_ID(0)] = r | g << 8 | b << 16 | a << 24;
}
