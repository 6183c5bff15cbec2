// Programs made from PTX, a cubin or a fatbin.
#include "backends/common/log.hpp"
#include "backends/cuda/code.hpp"
#include "backends/cuda/image.hpp"

#include <algorithm>

namespace urchin::cuda {
namespace {

class LoadedBinary final : public Executable {
public:
  LoadedBinary(Device &device, std::span<const uint8_t> image, const std::string &options, std::string &log)
      : module_(device, image, options, log) {}

  std::optional<Entry> entry(const std::string &name) override {
    const CUfunction function = module_.function(name);
    if (!function)
      return std::nullopt;
    return Entry{function, module_.function(concat(name, offsetTwinSuffix))};
  }

  std::optional<DeviceRange> global(const std::string &name) override { return module_.global(name); }

  std::optional<std::vector<std::string>> kernelNames() override {
    auto names = module_.functionNames();
    if (names) {
      std::erase_if(*names, [this](const std::string &name) {
        return name.ends_with(offsetTwinSuffix) &&
               module_.function(name.substr(0, name.size() - offsetTwinSuffix.size()));
      });
      std::sort(names->begin(), names->end());
    }
    return names;
  }

  std::vector<uint8_t> binary() override { return {module_.image().begin(), module_.image().end()}; }
  CUmodule nativeModule() override { return module_.native(); }

private:
  Module module_;
};

class BinarySource final : public Source {
public:
  BinarySource(std::span<const uint8_t> image, ProgramMetadata metadata)
      : image_(image.begin(), image.end()), metadata_(std::move(metadata)) {
    requireWholeImage(image);
  }

  void compile(Device &device, const std::string &options, std::string &log) override {
    if (kindOf(image_) == ImageKind::Ptx)
      checkImage(device, image_, options, log);
  }

  std::unique_ptr<Executable> build(Device &device, const std::string &options, std::string &log) override {
    // The driver would load it even with symbols that are undefined.
    if (const std::span<const uint8_t> image = image_;
        kindOf(image) == ImageKind::Cubin && isRelocatable(image))
      return std::make_unique<LoadedBinary>(device, linkImages(device, {&image, 1}, options, log), options,
                                            log);
    std::optional<std::string> ptx = ptxOf(image_, device.capability());
    if (!ptx || !repairWorkGroupSizes(*ptx, metadata_))
      return std::make_unique<LoadedBinary>(device, image_, options, log);
    logInfo("a module's work-group sizes contradict its metadata, so the driver compiles its corrected PTX");
    return std::make_unique<LoadedBinary>(device, std::vector<uint8_t>(ptx->begin(), ptx->end()), options,
                                          log);
  }

  std::shared_ptr<Source> link(std::span<const std::shared_ptr<Source>> inputs, Device &device,
                               const std::string &options, std::string &log) override {
    if (inputs.size() == 1 && kindOf(image_) == ImageKind::Cubin && !isRelocatable(image_))
      return inputs.front();
    std::vector<std::vector<uint8_t>> images;
    for (const std::shared_ptr<Source> &input : inputs) {
      const auto *source = dynamic_cast<const BinarySource *>(input.get());
      if (!source)
        fail(UR_RESULT_ERROR_PROGRAM_LINK_FAILURE,
             "a CUDA binary can be linked only with other CUDA binaries");
      images.push_back(source->linkable(device));
    }
    const std::vector<std::span<const uint8_t>> views(images.begin(), images.end());
    return sourceFromBinary(linkImages(device, views, options, log));
  }

  std::span<const uint8_t> binary() const override { return image_; }

private:
  // A fatbin's cubin is seldom relocatable, but its PTX always is.
  std::vector<uint8_t> linkable(const Device &device) const {
    std::optional<std::string> ptx = ptxOf(image_, device.capability());
    if (!ptx)
      return image_;
    repairWorkGroupSizes(*ptx, metadata_);
    return {ptx->begin(), ptx->end()};
  }

  const std::vector<uint8_t> image_;
  const ProgramMetadata metadata_;
};

} // namespace

std::shared_ptr<Source> sourceFromBinary(std::span<const uint8_t> binary, const ProgramMetadata &metadata) {
  return std::make_shared<BinarySource>(binary, metadata);
}

} // namespace urchin::cuda
