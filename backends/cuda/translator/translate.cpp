#include "backends/cuda/translator/translate.hpp"

#include "backends/cuda/translator/kernel_writer.hpp"

#include <sstream>

namespace urchin::translator {
namespace {

// Profilers show this, so it keeps what it safely can of the name.
std::string symbolSuffix(std::string_view kernel) {
  std::string suffix(kernel.substr(0, 200));
  for (char &letter : suffix)
    if (!(letter >= '0' && letter <= '9') && !((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'))
      letter = '_';
  return suffix;
}

} // namespace

Settings::Settings(const std::string &options) {
  if (options.empty())
    return;
  std::istringstream words(options);
  for (std::string word; words >> word;) {
    relaxedMath |= word == "-cl-fast-relaxed-math" || word == "-cl-unsafe-math-optimizations";
    flushSubnormals |= word == "-cl-denorms-are-zero" || relaxedMath;
    exactDivideAndSqrt |= word.ends_with("-fp32-correctly-rounded-divide-sqrt");
    if (const size_t at = word.find("maxrregcount="); at != std::string::npos)
      std::istringstream(word.substr(word.find('=', at) + 1)) >> registerLimit;
  }
}

std::string plainSymbol(std::string_view kernel) { return "plain_" + symbolSuffix(kernel); }

std::string generalSymbol(std::string_view kernel) { return "general_" + symbolSuffix(kernel); }

std::string translate(const Linked &linked, const StaticData &data, const LinkedKernel &kernel,
                      const Settings &settings) {
  try {
    return KernelWriter(linked, data, kernel, settings).write();
  } catch (const Error &error) {
    fail(error.result(), "the kernel ", kernel.interface->name,
         " cannot be translated for CUDA: ", error.what());
  }
}

std::vector<std::string> compilerOptions(unsigned architecture, const Settings &settings) {
  std::vector<std::string> options = {concat("--gpu-architecture=sm_", architecture), "--std=c++17",
                                      "--device-as-default-execution-space", "--disable-warnings"};
  if (settings.flushSubnormals)
    options.emplace_back("--ftz=true");
  if (settings.registerLimit)
    options.push_back(concat("--maxrregcount=", settings.registerLimit));
  return options;
}

} // namespace urchin::translator
