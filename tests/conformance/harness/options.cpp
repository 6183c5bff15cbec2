#include "tests/conformance/harness/options.hpp"

#include <getopt.h>

#include <charconv>
#include <cstdio>
#include <stdexcept>

namespace conformance {
namespace {

constexpr const char *usage = R"(Usage: ur_conformance [OPTION]... [GLOB]...
Runs the tests whose names match a GLOB, or all of them, on one device.

  --backend NAME    opencl, cuda, level_zero or native_cpu (default: the first with a device)
  --platform TEXT   only platforms whose name or version contains TEXT
  --device N        the index among the devices that remain (default: 0)
  --devices N       fail unless its platform has at least N devices
  --kernels FORM    source, spirv, ptx, cubin, cuda-source or native (default: the backend's own)
  --validation      turn on UR_LAYER_FULL_VALIDATION
  --expect FILE     an expectation file; may be repeated
  --manifest FILE   the backend's file in generated/tests/conformance/manifests
  --foreign         the adapter is not Urchin's: it may lack queries, and may pass on its
                    driver's UR_RESULT_ERROR_INVALID_VALUE for an answer that does not fit
  --exclude GLOB    leave tests out; may be repeated
  --seed N          for the random tests (default: 1)
  --timeout N       seconds for each test (default: 60)
  --list            print the names of the tests
  --verbose         print every result, and not only the unexpected ones

The exit status is 0 if all went as expected, 1 if not, 2 for bad usage, and 77 without a device.
)";

uint32_t number(const std::string &text) {
  uint32_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || *end)
    throw std::runtime_error("'" + text + "' is not a number");
  return value;
}

Code codeNamed(const std::string &name) {
  constexpr std::pair<const char *, Code> forms[] = {
      {"source", Code::Source}, {"spirv", Code::Spirv},   {"ptx", Code::Ptx},
      {"cubin", Code::Cubin},   {"native", Code::Native}, {"cuda-source", Code::CudaSource}};
  for (const auto &[spelling, code] : forms)
    if (name == spelling)
      return code;
  throw std::runtime_error("'" + name + "' is not a form of kernels; see --help");
}

} // namespace

bool parseOptions(int argc, char **argv) {
  constexpr option known[] = {
      {"backend", required_argument, nullptr, 'b'},  {"platform", required_argument, nullptr, 'p'},
      {"device", required_argument, nullptr, 'd'},   {"devices", required_argument, nullptr, 'D'},
      {"kernels", required_argument, nullptr, 'k'},  {"validation", no_argument, nullptr, 'V'},
      {"foreign", no_argument, nullptr, 'f'},        {"expect", required_argument, nullptr, 'e'},
      {"manifest", required_argument, nullptr, 'm'}, {"exclude", required_argument, nullptr, 'x'},
      {"seed", required_argument, nullptr, 's'},     {"timeout", required_argument, nullptr, 't'},
      {"list", no_argument, nullptr, 'l'},           {"verbose", no_argument, nullptr, 'v'},
      {"help", no_argument, nullptr, 'h'},           {}};
  for (int key; (key = getopt_long(argc, argv, "vh", known, nullptr)) != -1;)
    switch (key) {
    case 'b': options.backend = optarg; break;
    case 'p': options.platform = optarg; break;
    case 'd': options.device = number(optarg); break;
    case 'D': options.minimumDevices = number(optarg); break;
    case 'k': options.code = codeNamed(optarg); break;
    case 'V': options.validation = true; break;
    case 'e':
      options.expectations.read(
          optarg, {"unsupported", "fails", "fails with validation", "fails without validation"});
      break;
    case 'm': options.manifest.read(optarg, {"unsupported", "zero"}); break;
    case 'f': options.foreign = true; break;
    case 'x': options.excluded.emplace_back(optarg); break;
    case 's': options.seed = number(optarg); break;
    case 't': options.timeoutSeconds = number(optarg); break;
    case 'l': options.list = true; break;
    case 'v': options.verbose = true; break;
    case 'h': std::fputs(usage, stdout); return false;
    default: throw std::runtime_error("see --help");
    }
  options.included.assign(argv + optind, argv + argc);
  return true;
}

} // namespace conformance
