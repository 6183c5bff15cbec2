VARIABLE uint counters[4] = {0, 0, 0, 0};

KERNEL swap_counters(GLOBAL uint *data) {
  const uint old = counters[GLOBAL_ID(0)];
  counters[GLOBAL_ID(0)] = data[GLOBAL_ID(0)];
  data[GLOBAL_ID(0)] = old;
}
