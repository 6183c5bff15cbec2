// The three forms of CUDA code. The driver takes them without a length, so their bounds are checked here.
#pragma once

#include "backends/common/metadata.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace urchin::cuda {

enum class ImageKind { Ptx, Cubin, Fatbin };

ImageKind kindOf(std::span<const uint8_t> image);

// Whether a cubin was compiled to be linked, and not to be loaded.
bool isRelocatable(std::span<const uint8_t> cubin);

// Fails with INVALID_BINARY if the image is empty, or if its headers point past its end.
void requireWholeImage(std::span<const uint8_t> image);

// The image itself if it is PTX, or a fatbin's newest PTX that a device of `capability` can run.
// Empty if there is none, or if it is packed with something other than LZ4.
std::optional<std::string> ptxOf(std::span<const uint8_t> image, int capability);

// DPC++ 2025.3 writes .reqntid and .maxntid wrongly for work-groups of several dimensions, while its
// metadata is right. Makes the directives agree with the metadata, and tells whether any did not.
bool repairWorkGroupSizes(std::string &ptx, const ProgramMetadata &metadata);

// What the SYCL compiler appends to the name of a kernel's twin.
constexpr std::string_view offsetTwinSuffix = "_with_offset";

} // namespace urchin::cuda
