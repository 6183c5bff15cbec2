#include "runtime/tools/launch.hpp"

#include "backends/common/dynamic_library.hpp"
#include "backends/common/error.hpp"
#include "generated/common/options.hpp"
#include "runtime/tools/device_per_rank.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <ctime>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace urchin::tools {
namespace {

// A path by which descendants reach a file that this process holds open.
std::string pathOfDescriptor(int descriptor) { return concat("/proc/", getpid(), "/fd/", descriptor); }

// Returns whether this process must stay alive for the program's sake.
bool preloadLoader() {
  std::string folder = libraryFolder();
  // LD_PRELOAD has no way to quote these.
  const bool unquotable = folder.find_first_of(" :$") != std::string::npos;
  if (unquotable)
    folder = pathOfDescriptor(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  const std::string loader = folder + "/libur_loader.so.0";
  if (access(loader.c_str(), R_OK) != 0)
    quit(concat("cannot read ", libraryFolder(), "/libur_loader.so.0: ", std::strerror(errno)));
  // SYCL finds its own loader through an RPATH, which only a preloaded library overrides.
  appendToVariable("LD_PRELOAD", ':', loader);
  // AddressSanitizer refuses to follow a preloaded library, in case that replaces malloc. This one does not.
  appendToVariable("ASAN_OPTIONS", ':', "verify_asan_link_order=0");
  return unquotable;
}

[[noreturn]] void execute(char **command) {
  execvp(command[0], command);
  const int cause = errno;
  quit(concat("cannot run ", command[0], ": ", std::strerror(cause)), cause == ENOENT ? 127 : 126);
}

// Runs the program as a child and passes signals on to it. Returns its status, as waitpid gives it.
int supervise(char **command) {
  sigset_t relayed;
  sigset_t original;
  sigfillset(&relayed);
  for (const int stopper : {SIGTSTP, SIGTTIN, SIGTTOU})
    sigdelset(&relayed, stopper);
  sigprocmask(SIG_BLOCK, &relayed, &original);
  const sighandler_t childHandling = std::signal(SIGCHLD, SIG_DFL);

  const pid_t child = fork();
  if (child < 0)
    quit(concat("cannot start a process: ", std::strerror(errno)));
  if (child == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::signal(SIGCHLD, childHandling);
    sigprocmask(SIG_SETMASK, &original, nullptr);
    execute(command);
  }

  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    siginfo_t origin{};
    const int received = sigwaitinfo(&relayed, &origin);
    // The terminal sends these to the whole foreground group, so the child has them already.
    const bool fromTerminal = received != SIGHUP && origin.si_code == SI_KERNEL;
    if (received > 0 && received != SIGCHLD && !fromTerminal)
      kill(child, received);
  }
  return status;
}

// A time after that of every earlier write to a file, and not after that of any later one.
uint64_t startOfRun() {
  const auto read = [](clockid_t clock) {
    timespec now{};
    clock_gettime(clock, &now);
    return now.tv_sec * uint64_t{1'000'000'000} + now.tv_nsec;
  };
  // File times come from the coarse clock, which lags by up to a tick.
  const uint64_t start = read(CLOCK_REALTIME);
  while (read(CLOCK_REALTIME_COARSE) < start)
    usleep(500);
  return start;
}

size_t countLines(int descriptor) {
  size_t lines = 0;
  char text[4096];
  for (ssize_t size = 0; (size = read(descriptor, text, sizeof text)) > 0;)
    lines += std::count(text, text + size, '\n');
  return lines;
}

[[noreturn]] void dieBy(int number) {
  // The program has left its own core file.
  const rlimit noCore{0, 0};
  setrlimit(RLIMIT_CORE, &noCore);
  std::signal(number, SIG_DFL);
  sigset_t only;
  sigemptyset(&only);
  sigaddset(&only, number);
  sigprocmask(SIG_UNBLOCK, &only, nullptr);
  raise(number);
  _exit(128 + number);
}

} // namespace

std::vector<Switch> LaunchSettings::switches() {
  return {
      {"validate", nullptr, "Check every call, and fail if a mistake is reported.", turnOn(validate)},
      {"device-per-rank", nullptr, "Under MPI, select a different GPU for each rank on this machine.",
       turnOn(devicePerRank)},
      {"spirv", nullptr, "Run a program that holds only SPIR-V on NVIDIA GPUs.", turnOn(spirv)},
  };
}

void setVariable(const char *name, const std::string &value) { setenv(name, value.c_str(), 1); }

void appendToVariable(const char *name, char separator, std::string_view item) {
  const std::string_view items = Option{name}.text();
  setVariable(name, items.empty() ? concat(item) : concat(items, separator, item));
}

std::string libraryFolder() {
  const std::string programs = ownFolder();
  return programs.substr(0, programs.rfind('/')) + "/lib";
}

void launch(const LaunchSettings &settings, char **command) {
  if (!command[0])
    quit("name the program to run; see --help");
  if (option::adaptersForceLoad.text().empty())
    setenv(option::loaderSearchSystem.name, "0", 0);
  // An empty list overrides the one in Intel's sycl.conf, which hides other vendors' OpenCL devices.
  setenv("SYCL_DEVICE_ALLOWLIST", "", 0);
  if (settings.spirv)
    setVariable(option::cudaSpirv.name, "1");
  if (settings.devicePerRank)
    setVariable(option::oneapiDeviceSelector.name, selectorForRank());
  // Lets the processes of this run tell their own output files from those of earlier runs.
  if (settings.validate || settings.traces)
    setVariable(option::traceSince.name, concat(startOfRun()));

  const bool mustStay = preloadLoader();
  if (!mustStay && !settings.validate && !settings.afterwards)
    execute(command);

  const int findings = memfd_create("findings", MFD_CLOEXEC);
  if (findings < 0)
    quit(concat("cannot make a file for the reports: ", std::strerror(errno)));
  if (settings.validate) {
    appendToVariable(option::enableLayers.name, ';', "UR_LAYER_FULL_VALIDATION");
    setVariable(option::validationFindings.name, pathOfDescriptor(findings));
  }
  const int status = supervise(command);
  if (settings.afterwards)
    settings.afterwards();
  const size_t reports = countLines(findings);
  if (reports > 0)
    complain(concat("validation made ", reports, reports == 1 ? " report" : " reports"));
  if (WIFSIGNALED(status))
    dieBy(WTERMSIG(status));
  std::exit(WEXITSTATUS(status) == 0 && reports > 0 ? 1 : WEXITSTATUS(status));
}

} // namespace urchin::tools
