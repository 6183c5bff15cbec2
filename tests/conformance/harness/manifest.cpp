#include "tests/conformance/harness/manifest.hpp"
#include "tests/conformance/harness/fixture.hpp"

#include <dlfcn.h>

namespace conformance {
namespace {

void checkSaysUnsupported(const Expectations::Entry &declared) {
  if (options.validation)
    notApplicable("validation would refuse the stand-in arguments");
  void *entry = dlsym(RTLD_DEFAULT, declared.pattern.c_str());
  CHECK(entry);
  // The loader needs no more of a handle than its adapter, and a stub reads nothing.
  std::vector<void *> memory(64, device);
  GIVES(probe(declared.pattern.c_str(), entry, device, memory.data()), UR_RESULT_ERROR_UNSUPPORTED_FEATURE);
  CHECK(contains(lastError(), declared.reason));
}

} // namespace

std::vector<Test> manifestTests() {
  std::vector<Test> tests;
  // A query's own test compares it with the manifest.
  for (const Expectations::Entry &entry : options.manifest.entries)
    if (entry.pattern.starts_with("ur"))
      tests.push_back({"manifest." + entry.pattern, [&entry] { checkSaysUnsupported(entry); }});
  return tests;
}

} // namespace conformance
