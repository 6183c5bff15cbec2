// Five SYCL kernels as translated SPIR-V, against the same source compiled for NVIDIA by icpx.
#include "backends/common/dynamic_library.hpp"
#include "tests/benchmarks/compare.hpp"
#include "tests/benchmarks/spirv/benchmarks.hpp"

#include <cmath>
#include <stdexcept>

#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace urchin::bench {
namespace {

// A build of kernels.cpp, running under urrun.
class KernelProgram {
public:
  KernelProgram(const std::string &name, bool spirv) {
    const std::string urrun = ownFolder() + "/../bin/urrun", program = ownFolder() + "/../spirv/" + name;
    std::vector<const char *> words = {urrun.c_str(), "--", program.c_str(), nullptr};
    if (spirv)
      words.insert(words.begin() + 1, "--spirv");
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
      throw std::runtime_error("cannot make a socket pair");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    const int fault =
        posix_spawn(&process_, words[0], &actions, nullptr, const_cast<char **>(words.data()), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    answers_ = fdopen(ends[0], "r");
    if (fault)
      throw std::runtime_error("cannot start " + urrun);
  }
  KernelProgram(const KernelProgram &) = delete;

  ~KernelProgram() {
    std::fclose(answers_);
    waitpid(process_, nullptr, 0);
  }

  double time(const std::string &kernel) {
    const std::string request = kernel + '\n';
    double result = 0;
    if (send(fileno(answers_), request.data(), request.size(), MSG_NOSIGNAL) < 0 ||
        std::fscanf(answers_, "%lf %lf", &result, &checksum) != 2)
      throw std::runtime_error("the SYCL program failed to run " + kernel);
    return result;
  }

  double checksum = 0;

private:
  pid_t process_ = 0;
  std::FILE *answers_;
};

} // namespace

void compareKernelSpeed() {
  KernelProgram native("five_kernels_nvidia", false), translated("five_kernels_spir64", true);
  printHeading("SPIR-V on CUDA: time on the GPU, against icpx's code for NVIDIA");
  const std::vector<std::string> kernels = {"triad", "reduction", "matrix-product", "stencil", "n-body"};
  double means[2] = {1, 1};
  for (const std::string &kernel : kernels) {
    const std::vector<double> times =
        medians({[&] { return native.time(kernel); }, [&] { return translated.time(kernel); }}, 9);
    if (!(std::fabs(translated.checksum - native.checksum) < 1e-4 * native.checksum))
      throw std::runtime_error("the two programs' results differ for " + kernel);
    printRow(kernel, times[0], times[1], 1.10);
    for (const size_t side : {0, 1})
      means[side] *= std::pow(times[side], 1.0 / static_cast<double>(kernels.size()));
  }
  printRow("geometric mean", means[0], means[1], 1.03);
}

} // namespace urchin::bench
