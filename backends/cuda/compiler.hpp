// NVRTC behind the cache on disk.
#pragma once

#include "backends/cuda/device.hpp"
#include "backends/cuda/translator/cache.hpp"
#include "backends/cuda/translator/nvrtc.hpp"

namespace urchin::cuda {

// Opened on first use. Throws COMPILER_NOT_AVAILABLE, saying what is missing.
const translator::Nvrtc &nvrtc();

// The cubin for `device` that the cache has for `inputs`, or else the one that `compile` makes.
template <typename Compile>
std::vector<uint8_t> cachedCubin(const Device &device, translator::Digest inputs, Compile compile) {
  inputs.add(device.capability()).add(nvrtc().version()).add(translator::translatorVersion());
  const translator::Cache &cache = translator::Cache::ofUser();
  if (std::optional<std::vector<uint8_t>> cubin = cache.find(inputs))
    return std::move(*cubin);
  std::vector<uint8_t> cubin = compile();
  cache.store(inputs, cubin);
  return cubin;
}

} // namespace urchin::cuda
