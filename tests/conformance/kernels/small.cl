/* For tests that need a program of their own, so it builds quickly. */
KERNEL advance(GLOBAL uint *data, uint amount) {
  EACH_ITEM { data[GLOBAL_ID(0)] = data[GLOBAL_ID(0)] * 3 + amount; }
}
