/* Reads row 0 from two pixels left of the image, and packs each pixel into a word. */
KERNEL sample_row(read_only image2d_t image, sampler_t sampler, GLOBAL uint *out) {
  const uint4 pixel = read_imageui(image, sampler, (int2)((int)GLOBAL_ID(0) - 2, 0));
  out[GLOBAL_ID(0)] = pixel.x | pixel.y << 8 | pixel.z << 16 | pixel.w << 24;
}
