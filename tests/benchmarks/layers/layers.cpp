// What validation and the timeline add to a SYCL launch, and what starting the loader costs, beside
// Intel's stack on the same driver. Each side is a process of its own.
#include "tests/benchmarks/compare.hpp"

#include <cstdlib>
#include <fcntl.h>
#include <filesystem>
#include <memory>
#include <spawn.h>
#include <stdexcept>
#include <sys/wait.h>
#include <unistd.h>

namespace {

using namespace urchin::bench;
using Variables = std::vector<std::string>;

const Variables intelStack = {"LD_PRELOAD=" SYCL_PREFIX "/lib/libur_loader.so.0"};
const Variables ourStack = {"LD_PRELOAD=" OUR_LIBRARIES "/libur_loader.so.0", "UR_LOADER_SEARCH_SYSTEM=0"};

Variables operator+(Variables first, const Variables &second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

// Without a fork, whose copy of this process would be timed as part of the child's start.
pid_t spawn(std::string program, Variables variables, int input = 0, int output = 1) {
  std::vector<char *> environment;
  for (std::string &variable : variables)
    environment.push_back(variable.data());
  environment.push_back(nullptr);
  char *const arguments[] = {program.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input, 0);
  posix_spawn_file_actions_adddup2(&actions, output, 1);
  pid_t child = 0;
  const int error = posix_spawn(&child, program.c_str(), &actions, nullptr, arguments, environment.data());
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0)
    throw std::runtime_error("cannot start " + program);
  return child;
}

class Launcher {
public:
  Launcher(const Variables &variables, size_t batch) : batch_(batch) {
    int requests[2];
    int replies[2];
    if (pipe2(requests, O_CLOEXEC) != 0 || pipe2(replies, O_CLOEXEC) != 0)
      throw std::runtime_error("cannot make a pipe");
    const Variables driver = {"OCL_ICD_VENDORS=" SYCL_PREFIX "/etc/OpenCL/vendors",
                              "LD_LIBRARY_PATH=" SYCL_PREFIX "/lib", "ONEAPI_DEVICE_SELECTOR=opencl:cpu"};
    child_ = spawn(HELPERS "/launcher", variables + driver, requests[0], replies[1]);
    close(requests[0]);
    close(replies[1]);
    requests_ = requests[1];
    replies_ = fdopen(replies[0], "r");
  }
  Launcher(const Launcher &) = delete;
  Launcher &operator=(const Launcher &) = delete;
  ~Launcher() {
    close(requests_);
    waitpid(child_, nullptr, 0);
    std::fclose(replies_);
  }

  double sample() const {
    // The previous side's driver spins for a while, and its timeline is still being written.
    usleep(30'000);
    double time = 0;
    if (dprintf(requests_, "%zu\n", batch_) < 0 || std::fscanf(replies_, "%lf", &time) != 1)
      throw std::runtime_error("the SYCL program failed");
    return time;
  }

private:
  size_t batch_;
  pid_t child_;
  int requests_;
  std::FILE *replies_;
};

void compareLaunches() {
  const std::string timeline = HELPERS "/timeline.json";
  const Variables validation = {"UR_ENABLE_LAYERS=UR_LAYER_FULL_VALIDATION"};
  const Variables tracing = {"UR_ENABLE_LAYERS=UR_LAYER_TRACING", "UR_TRACE_TIMELINE=" + timeline};
  // The default spans several turns of the timeline's writer, whose time must count.
  const auto side = [](const Variables &variables, size_t batch = 8192) {
    return [=]() -> Sampler {
      return [launcher = std::make_shared<Launcher>(variables, batch)] { return launcher->sample(); };
    };
  };
  compareMeans("Launch (baseline: Intel's stack)", side(intelStack), side(ourStack), 1, 10, 10);
  compareMeans("Launch with full validation (baseline: plain)", side(ourStack), side(ourStack + validation),
               1.25, 20, 10);
  compareMeans("Launch with the timeline (baseline: plain)", side(ourStack), side(ourStack + tracing), 1.25,
               60, 10);
  if (!std::filesystem::remove(timeline))
    throw std::runtime_error("no timeline was written");
  compareMeans("Launch with full validation (baseline: Intel's, validated)",
               side(intelStack + validation, 1024), side(ourStack + validation, 1024), 1, 2, 6);
}

Sampler startAndStop(const Variables &stack) {
  return [&stack] {
    int status = 0;
    const double time = seconds([&] { waitpid(spawn(HELPERS "/start_and_stop", stack), &status, 0); });
    if (status != 0)
      throw std::runtime_error("a loader failed to start");
    return time;
  };
}

} // namespace

int main() try {
  if (!std::filesystem::exists(HELPERS "/launcher")) {
    std::puts("\nLayers: skipped, because the SYCL toolchain is missing");
    return 0;
  }
  printHeading("Layers, under SYCL on Intel's CPU OpenCL driver");
  compareLaunches();
  compare("A process that inits and tears down (baseline: Intel's)", startAndStop(intelStack),
          startAndStop(ourStack), 0.25, 201);
} catch (const std::exception &error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
