// The libFuzzer target for the reader and the translator. What it finds becomes a case in malformed_test.cpp.
#include "tests/spirv/exercise.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  try {
    urchin::test::exercise({data, size});
  } catch (const urchin::Error &) {
    // A refusal is the right answer to most inputs.
  }
  return 0;
}

extern "C" size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

// Few changes of bytes leave a module that the reader takes, so most mutations replace an operand by another.
extern "C" size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
  const size_t words = size / 4;
  if (seed % 4 == 0 || words < 8)
    return LLVMFuzzerMutate(data, size, capacity);
  const auto anyWord = [&] {
    return data + 4 * (5 + ((seed = seed * 1664525 + 1013904223) >> 8) % (words - 5));
  };
  // The low half of a word is a small id or an opcode, and the high half is an instruction's length.
  for (unsigned count = seed % 4; count > 0; --count) {
    uint8_t *to = anyWord(), *from = anyWord();
    for (int tries = 0; tries < 16 && std::memcmp(to + 2, from + 2, 2) != 0; ++tries)
      from = anyWord();
    std::memmove(to, from, 2);
  }
  return size;
}
