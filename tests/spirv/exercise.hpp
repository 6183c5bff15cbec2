// Does with a module all that the library would, short of compiling it. The fuzzer and the tests share this.
#pragma once

#include "backends/cuda/translator/translate.hpp"

namespace urchin::test {

// Returns how many kernels were translated, and throws an Error for a module that the reader refuses.
inline size_t exercise(std::span<const uint8_t> il) {
  const translator::Linked linked({std::make_shared<translator::Unit>(il)},
                                  UR_RESULT_ERROR_PROGRAM_BUILD_FAILURE);
  const translator::StaticData data(linked);
  data.contents(4096);
  size_t translated = 0;
  for (const spirv::KernelInterface &kernel : linked.units()[0]->interface.kernels)
    try {
      translated += !translate(linked, data, *linked.kernel(kernel.name), {}).empty();
    } catch (const Error &) {
      // The other kernels are still worth trying.
    }
  return translated;
}

} // namespace urchin::test
