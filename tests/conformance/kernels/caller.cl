/* `advance`, with its arithmetic left to callee.cl. */
EXTERNAL uint next_value(uint value, uint amount);

KERNEL advance(GLOBAL uint *data, uint amount) {
  data[GLOBAL_ID(0)] = next_value(data[GLOBAL_ID(0)], amount);
}
