#include "backends/cuda/compiler.hpp"

#include "backends/cuda/compiled.hpp"

namespace urchin::cuda {

const translator::Nvrtc &nvrtc() {
  static const translator::Nvrtc *opened = [] {
    int version = 0;
    driver().cuDriverGetVersion(&version);
    return new translator::Nvrtc(version / 1000);
  }();
  return *opened;
}

bool compilerAvailable() {
  try {
    nvrtc();
    return true;
  } catch (const Error &) {
    return false;
  }
}

} // namespace urchin::cuda
