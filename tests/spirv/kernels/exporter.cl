// Defines what importer.cl uses, and a private function with the name of one of its own.
typedef struct {
  int parts[5];
} Five;

global int table[3] = {7, 8, 9};

__attribute__((noinline)) static int helper(int x) { return 2 * x; }

int weigh(Five five, int by) {
  five.parts[by] += table[2];
  return helper(five.parts[0]) + __builtin_bswap32(five.parts[1]) + five.parts[4];
}
