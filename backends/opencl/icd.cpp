// The ICD loader skips a broken driver in silence. This finds out what was wrong.
#include "backends/opencl/platform.hpp"
#include "generated/common/options.hpp"

#include <dlfcn.h>
#include <glob.h>

#include <fstream>

namespace urchin::opencl {
namespace {

std::string faultOfDriver(const std::string &library) {
  void *loaded = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
  if (!loaded)
    return dlerror();
  const bool isDriver = dlsym(loaded, "clGetExtensionFunctionAddress") != nullptr;
  dlclose(loaded);
  return isDriver ? "" : library + " is no OpenCL driver";
}

} // namespace

std::string driverRegistry() {
  const std::string_view chosen = option::oclIcdVendors.text();
  return std::string(chosen.empty() ? "/etc/OpenCL/vendors" : chosen);
}

std::string brokenDrivers() {
  const std::string registry = driverRegistry();
  glob_t found{};
  glob((registry.ends_with(".icd") ? registry : registry + "/*.icd").c_str(), 0, nullptr, &found);
  const std::vector<std::string> files(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);

  std::string lines;
  for (const std::string &file : files) {
    std::string library;
    std::getline(std::ifstream(file), library);
    if (const std::string fault = library.empty() ? "it names no library" : faultOfDriver(library);
        !fault.empty())
      lines +=
          concat(file, ": ", fault, "; reinstall that driver, or put its libraries on LD_LIBRARY_PATH\n");
  }
  return lines;
}

} // namespace urchin::opencl
