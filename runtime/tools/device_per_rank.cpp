#include "runtime/tools/device_per_rank.hpp"

#include "backends/common/error.hpp"
#include "backends/common/rank.hpp"
#include "generated/common/options.hpp"
#include "runtime/tools/command_line.hpp"
#include "runtime/tools/devices.hpp"

#include <climits>
#include <cstdlib>
#include <sys/wait.h>
#include <unistd.h>

namespace urchin::tools {
namespace {

// One GPU often shows through two adapters, so all candidates come from one: the first that has GPUs,
// with OpenCL as the last choice. On a machine without a GPU, any kind of device will do.
std::vector<std::string> candidateSelectors(const Inventory &inventory) {
  enum class Wanted { nativeGpu, anyGpu, anyDevice };
  for (const Wanted wanted : {Wanted::nativeGpu, Wanted::anyGpu, Wanted::anyDevice})
    for (const Adapter &adapter : inventory.adapters) {
      std::vector<std::string> selectors;
      for (const Platform &platform : adapter.platforms)
        for (const Device &device : platform.devices)
          if (wanted == Wanted::anyDevice || device.type == UR_DEVICE_TYPE_GPU)
            selectors.push_back(concat(platform.backend, ':', device.index));
      if (!selectors.empty() && (wanted != Wanted::nativeGpu || adapter.backend != "opencl"))
        return selectors;
    }
  return {};
}

std::string chooseFor(uint64_t rank) {
  unsetenv(option::enableLayers.name);
  const std::vector<std::string> selectors = candidateSelectors(Inventory());
  if (selectors.empty())
    fail(UR_RESULT_ERROR_DEVICE_NOT_FOUND, "--device-per-rank finds no device; `urinfo --why` says why");
  const std::string &chosen = selectors[rank % selectors.size()];
  if (rank >= selectors.size())
    complain(concat("there are more ranks than devices, so local rank ", rank, " shares ", chosen));
  return chosen;
}

} // namespace

// A child does the listing, because drivers start threads and change the environment.
std::string selectorForRank() {
  const std::optional<uint64_t> rank = localRank();
  if (!rank)
    quit("--device-per-rank finds no local rank; put the MPI launcher first: mpirun -n 2 urrun "
         "--device-per-rank -- PROGRAM");
  int ends[2];
  const pid_t child = pipe(ends) == 0 ? fork() : -1;
  if (child < 0)
    quit("cannot start a process to list the devices");
  if (child == 0) {
    try {
      const std::string selector = chooseFor(*rank);
      _exit(write(ends[1], selector.data(), selector.size()) > 0 ? 0 : toolFailure);
    } catch (const std::exception &error) {
      complain(error.what());
      _exit(toolFailure);
    }
  }
  close(ends[1]);
  char selector[PIPE_BUF];
  const ssize_t size = read(ends[0], selector, sizeof selector);
  close(ends[0]);
  waitpid(child, nullptr, 0);
  if (size <= 0)
    quit(concat("no device was chosen for local rank ", *rank));
  return {selector, static_cast<size_t>(size)};
}

} // namespace urchin::tools
