// Programs made from CUDA C++ as text.
#include "backends/cuda/compiled.hpp"
#include "backends/cuda/compiler.hpp"

#include <mutex>
#include <sstream>

namespace urchin::cuda {
namespace {

// `options` are NVRTC's own.
std::vector<uint8_t> compileText(const std::string &text, const Device &device, const std::string &options,
                                 std::string &log) {
  const auto compile = [&] {
    std::vector<std::string> words = {concat("--gpu-architecture=sm_", device.capability())};
    std::istringstream stream(options);
    for (std::string word; stream >> word;)
      words.push_back(word.starts_with("maxrregcount=") ? "--" + word : word);
    return nvrtc().compile(text, {}, words, log);
  };
  // The cache would not notice a change in an included file.
  if (text.find("include") != std::string::npos || options.find("-include") != std::string::npos)
    return compile();
  return cachedCubin(device, translator::Digest().add("CUDA C++").add(text).add(options), compile);
}

class TextSource final : public Source {
public:
  explicit TextSource(std::string_view text) : text_(text) {}

  void compile(Device &device, const std::string &options, std::string &log) override {
    auto object =
        sourceFromBinary(compileText(text_, device, options + " --relocatable-device-code=true", log));
    const std::lock_guard lock(mutex_);
    objects_[&device] = std::move(object);
  }

  std::unique_ptr<Executable> build(Device &device, const std::string &options, std::string &log) override {
    return sourceFromBinary(compileText(text_, device, options, log))->build(device, "", log);
  }

  std::shared_ptr<Source> link(std::span<const std::shared_ptr<Source>> inputs, Device &device,
                               const std::string &options, std::string &log) override {
    std::vector<std::shared_ptr<Source>> objects;
    for (const std::shared_ptr<Source> &input : inputs) {
      auto *text = dynamic_cast<TextSource *>(input.get());
      objects.push_back(text ? text->objectFor(device) : input);
    }
    return objects.front()->link(objects, device, options, log);
  }

private:
  std::shared_ptr<Source> objectFor(const Device &device) {
    const std::lock_guard lock(mutex_);
    const auto found = objects_.find(&device);
    if (found == objects_.end())
      fail(UR_RESULT_ERROR_INVALID_OPERATION, "source text must be compiled before it is linked");
    return found->second;
  }

  const std::string text_;
  std::mutex mutex_;
  std::map<const Device *, std::shared_ptr<Source>> objects_;
};

} // namespace

std::shared_ptr<Source> sourceFromText(std::string_view text) {
  nvrtc();
  return std::make_shared<TextSource>(text);
}

} // namespace urchin::cuda
