// Runs the tests in a worker process, and starts another when a test crashes or hangs.
#include "tests/conformance/harness/manifest.hpp"
#include "tests/conformance/harness/memory.hpp"
#include "tests/conformance/harness/report.hpp"

#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <utility>

namespace conformance {
namespace {

constexpr int statusUnexpected = 1, statusUsage = 2, statusNoDevice = 77;

// What the worker shares with its supervisor, so that it outlives a crash.
struct Progress {
  enum Stage { Starting, Testing, Exiting, NoDevice } stage;
  size_t next;
  bool deviceNamed;
  Outcome outcome;
  char text[1024];
  char lacking[128];
  char note[256];
  Tally tally;
};
Progress *progress;

double secondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

Verdict attempt(const std::function<void()> &step) {
  alarm(options.timeoutSeconds);
  try {
    step();
    return {};
  } catch (const Verdict &verdict) {
    return verdict;
  } catch (const std::exception &error) {
    return {Outcome::Failed, std::string("threw ") + error.what()};
  }
}

Verdict runTest(const Test &test) {
  note("%s", "");
  restartNoise();
  announce("");
  const Verdict verdict = attempt([&] {
    if (!test.alone)
      beginTest();
    const uint64_t before = checksMade;
    test.body();
    if (checksMade == before)
      fail("missing: the test's body checks nothing");
  });
  note("while releasing the test's objects");
  const Verdict cleanup = attempt(endTest);
  return verdict.outcome != Outcome::Failed && cleanup.outcome == Outcome::Failed ? cleanup : verdict;
}

[[noreturn]] void work(const std::vector<Test> &tests) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (const Test &test = tests[progress->next]; test.alone) {
    progress->stage = Progress::Testing;
    const Verdict verdict = runTest(test);
    progress->outcome = verdict.outcome;
    announce(verdict.text);
    note("at exit");
    std::snprintf(progress->lacking, sizeof progress->lacking, "%s", verdict.lacking.c_str());
    std::exit(0);
  }

  if (const Verdict verdict = attempt(start); verdict.outcome != Outcome::Passed) {
    announce(verdict.text);
    if (verdict.outcome == Outcome::NotApplicable)
      progress->stage = Progress::NoDevice;
    _exit(0);
  }
  if (!std::exchange(progress->deviceNamed, true))
    std::printf("%s\n", describeDevice().c_str());
  progress->stage = Progress::Testing;
  for (; progress->next < tests.size() && !tests[progress->next].alone; ++progress->next) {
    const auto begun = std::chrono::steady_clock::now();
    const Verdict verdict = runTest(tests[progress->next]);
    progress->tally.add(tests[progress->next], verdict, secondsSince(begun));
  }
  progress->stage = Progress::Exiting;
  note("after the last test");
  announce("");
  std::exit(attempt(stop).outcome == Outcome::Passed ? 0 : 1);
}

Verdict deathOf(int status) {
  std::string text = WIFEXITED(status) ? "exited with status " + std::to_string(WEXITSTATUS(status))
                     : WTERMSIG(status) == SIGALRM ? "timed out"
                                                   : std::string("crashed: ") + strsignal(WTERMSIG(status));
  return {Outcome::Failed, *progress->text ? text + ", after " + progress->text : withNote(text)};
}

// Stands for the end of a worker: its last releases, its exit handlers and the sanitizers' reports.
const Test processExit{"process.exit", nullptr};

int supervise(const std::vector<Test> &tests) {
  while (progress->next < tests.size()) {
    const Test &first = tests[progress->next];
    const auto begun = std::chrono::steady_clock::now();
    progress->stage = Progress::Starting;
    note("%s", "");
    announce("");
    const pid_t worker = fork();
    if (worker == 0)
      work(tests);
    int status = 0;
    if (worker < 0 || waitpid(worker, &status, 0) < 0)
      throw std::runtime_error(std::string("cannot run a worker: ") + std::strerror(errno));

    switch (progress->stage) {
    case Progress::NoDevice: std::printf("%s\n", progress->text); return statusNoDevice;
    case Progress::Starting:
      std::printf("FAILED to start: %s\n", status ? deathOf(status).text.c_str() : progress->text);
      return statusUnexpected;
    case Progress::Testing:
      progress->tally.add(tests[progress->next++],
                          first.alone && status == 0
                              ? Verdict{progress->outcome, progress->text, progress->lacking}
                              : deathOf(status),
                          first.alone ? secondsSince(begun) : 0);
      break;
    case Progress::Exiting:
      if (status != 0)
        progress->tally.add(processExit, deathOf(status), 0);
      break;
    }
  }
  progress->tally.print();
  return progress->tally.unexpected ? statusUnexpected : 0;
}

bool isChosen(const Test &test) {
  const auto named = [&](const std::vector<std::string> &patterns) {
    return std::any_of(patterns.begin(), patterns.end(),
                       [&](const std::string &pattern) { return matches(pattern, test.name); });
  };
  return (options.included.empty() || named(options.included)) && !named(options.excluded);
}

int runSuite(int argc, char **argv) {
  if (!parseOptions(argc, argv))
    return 0;
  void *shared = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (shared == MAP_FAILED)
    throw std::bad_alloc();
  progress = new (shared) Progress{};
  currentNote = progress->note;

  std::vector<Test> known = allTests(), chosen;
  for (const Test &test : manifestTests())
    known.push_back(test);
  // Those that need a process of their own come last, so that the others share one.
  for (const bool alone : {false, true})
    for (const Test &test : known)
      if (test.alone == alone && isChosen(test))
        chosen.push_back(test);
  if (chosen.empty())
    throw std::runtime_error("no test matches; --list prints their names");
  if (options.list) {
    for (const Test &test : chosen)
      std::puts(test.name.c_str());
    return 0;
  }
  known.push_back(processExit);
  progress->tally.addStaleEntries(known);
  return supervise(chosen);
}

} // namespace

void announce(const std::string &text) {
  std::snprintf(progress->text, sizeof progress->text, "%s", text.c_str());
}

} // namespace conformance

int main(int argc, char **argv) try {
  // Two processes write here, and either may die.
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  return conformance::runSuite(argc, argv);
} catch (const std::exception &error) {
  std::fprintf(stderr, "ur_conformance: %s\n", error.what());
  return conformance::statusUsage;
}
