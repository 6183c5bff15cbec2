// Usage: PROGRAM [--list | CASE... | -CASE...]
// Runs the named cases, or all but those with a leading minus, then names the libraries that served them.
#include "harness.hpp"

#include <dlfcn.h>
#include <link.h>

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace {

bool passes(const Case &test) {
  try {
    sycl::queue queue([](const sycl::exception_list &errors) { std::rethrow_exception(*errors.begin()); });
    test.run(queue);
    queue.wait_and_throw();
    std::printf("pass %s\n", test.name);
  } catch (const MissingAspect &aspect) {
    std::printf("skip %s: no aspect %s\n", test.name, aspect.name);
  } catch (const std::exception &error) {
    std::printf("FAIL %s: %s\n", test.name, error.what());
    return false;
  }
  return true;
}

// libsycl keeps Intel's loader unless another is preloaded, so a run has to show which one it got.
void printLibraries() {
  Dl_info loader{};
  if (dladdr(dlsym(RTLD_DEFAULT, "urEnqueueKernelLaunch"), &loader))
    std::printf("loader %s\n", loader.dli_fname);
  dl_iterate_phdr(
      [](dl_phdr_info *library, size_t, void *) {
        if (std::strstr(library->dlpi_name, "/libur_adapter_"))
          std::printf("adapter %s\n", library->dlpi_name);
        return 0;
      },
      nullptr);
}

} // namespace

int main(int argc, char **argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments == std::vector<std::string>{"--list"}) {
    for (const Case &test : cases())
      std::puts(test.name);
    return 0;
  }

  std::vector<Case> chosen;
  if (arguments.empty() || arguments[0].starts_with('-'))
    chosen = cases();
  for (const std::string &argument : arguments) {
    const bool leaveOut = argument.starts_with('-');
    const auto named = [&](const Case &test) { return test.name == argument.substr(leaveOut); };
    const auto found = std::find_if(cases().begin(), cases().end(), named);
    if (found == cases().end()) {
      std::fprintf(stderr, "%s is not a case; --list shows them\n", argument.c_str());
      return 2;
    }
    if (leaveOut)
      std::erase_if(chosen, named);
    else
      chosen.push_back(*found);
  }

  const auto failures = std::count_if(chosen.begin(), chosen.end(), std::not_fn(passes));
  const sycl::device device;
  std::printf("device %s\nplatform %s\n", device.get_info<sycl::info::device::name>().c_str(),
              device.get_platform().get_info<sycl::info::platform::name>().c_str());
  printLibraries();
  return failures == 0 ? 0 : 1;
}
