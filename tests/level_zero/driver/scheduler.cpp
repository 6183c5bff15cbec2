#include "tests/level_zero/driver/scheduler.hpp"

#include <set>
#include <thread>
#include <utility>

namespace urchin::ze_test {

struct Job {
  Command command;
  std::vector<JobRef> after;
  uint64_t number = 0; // in the order of submission
  bool running = false, done = false, polled = false;
};

namespace {

// How long a wait goes on for an event that only another host thread could signal.
constexpr std::chrono::seconds patience{20};

std::set<JobRef> &unfinishedJobs() {
  static auto &jobs = *new std::set<JobRef>;
  return jobs;
}

void finishJob(const JobRef &job) {
  for (const auto &resource : job->command.uses)
    --resource->uses;
  if (job->command.signal && job->command.signal->producer == job)
    job->command.signal->producer = nullptr;
  *job = {.done = true};
  unfinishedJobs().erase(job);
  state().progress.notify_all();
}

void runJob(const JobRef &job) {
  const Command &command = job->command;
  const uint64_t start = ticks();
  job->running = true;
  try {
    const Unlocked unlocked;
    if (command.work)
      command.work();
  } catch (const std::exception &error) {
    reportViolation(concat("a command failed: ", error.what()));
  }
  if (command.reset)
    command.reset->signalled = false;
  if (Signal *signal = command.signal) {
    if (std::exchange(signal->signalled, true))
      reportViolation("a command signals an event or fence that was not reset");
    signal->start = start;
    signal->end = std::max(ticks(), start + 1);
  }
  finishJob(job);
}

// Of the unfinished jobs that `job` waits for, the one that was submitted last.
JobRef newestObstacle(Job &job) {
  while (!job.after.empty() && job.after.back()->done)
    job.after.pop_back();
  JobRef newest = job.after.empty() ? nullptr : job.after.back();
  for (const Signal *wait : job.command.waits)
    if (!wait->signalled && wait->producer && (!newest || wait->producer->number > newest->number))
      newest = wait->producer;
  return newest;
}

// Runs `goal` and what it depends on. Returns early at an event that no submitted command will signal.
void pursue(const JobRef &goal) {
  for (std::vector<JobRef> path{goal}; !path.empty();) {
    const JobRef job = path.back();
    const std::vector<Signal *> &waits = job->command.waits;
    if (job->done)
      path.pop_back();
    else if (job->running)
      state().progress.wait(state().mutex);
    else if (path.size() > unfinishedJobs().size() + 1)
      violation("deadlock: commands wait for each other");
    else if (const JobRef obstacle = newestObstacle(*job))
      path.push_back(obstacle);
    else if (std::all_of(waits.begin(), waits.end(), [](const Signal *wait) { return wait->signalled; }))
      runJob(job);
    else
      return;
  }
}

// A poll must return at once, also when the work it starts never ends by itself.
void pursueInBackground(const JobRef &job) {
  if (state().holdsWork || std::exchange(job->polled, true))
    return;
  std::thread([job] {
    const std::lock_guard lock(state().mutex);
    try {
      pursue(job);
    } catch (const Refusal &) { // reported already, and the poller has no use for it
    }
    job->polled = false;
  }).detach();
}

void awaitCondition(const std::function<bool()> &reached, const std::function<JobRef()> &goal,
                    uint64_t timeout) {
  using Clock = std::chrono::steady_clock;
  const auto over = [&] {
    refuseIf(state().lost, ZE_RESULT_ERROR_DEVICE_LOST);
    return reached();
  };
  const bool limited = timeout < uint64_t{INT64_MAX} / 2;
  const auto deadline = Clock::now() + std::chrono::nanoseconds(limited ? timeout : 0);
  while (!over()) {
    if (const JobRef job = goal())
      limited ? pursueInBackground(job) : pursue(job);
    if (over())
      return;
    refuseIf(limited && Clock::now() >= deadline, ZE_RESULT_NOT_READY);
    const auto status =
        state().progress.wait_until(state().mutex, limited ? deadline : Clock::now() + patience);
    require(limited || status == std::cv_status::no_timeout, "deadlock: nothing signals an awaited event");
  }
}

} // namespace

void Engine::submit(Command command) {
  for (const auto &resource : command.uses)
    require(!resource->destroyed, "a command uses an object that has been destroyed");
  for (const auto &resource : command.uses)
    ++resource->uses;

  static uint64_t submitted = 0;
  const JobRef job = std::make_shared<Job>(Job{.number = ++submitted});
  if (inOrder || command.afterEarlier)
    job->after = std::exchange(loose_, {});
  else if (gate_)
    job->after = {gate_};
  if (inOrder || command.blocksLater)
    gate_ = job;
  if (command.signal)
    command.signal->producer = job;
  job->command = std::move(command);
  loose_.push_back(job);
  unfinishedJobs().insert(job);
  state().progress.notify_all();
}

JobRef Engine::marker() {
  std::erase_if(loose_, [](const JobRef &job) { return job->done; });
  return std::make_shared<Job>(Job{.after = loose_, .done = loose_.empty()});
}

void await(const JobRef &job, uint64_t timeout) {
  awaitCondition([&] { return job->done; }, [&] { return job; }, timeout);
}

void await(Signal &signal, uint64_t timeout) {
  const auto alive = signal.shared_from_this();
  awaitCondition([&] { return signal.signalled; }, [&] { return signal.producer; }, timeout);
}

void runAllWork() {
  for (const JobRef &job : std::set(unfinishedJobs()))
    pursue(job);
}

void discardAllWork() {
  for (const JobRef &job : std::set(unfinishedJobs())) {
    state().progress.wait(state().mutex, [&] { return !job->running; });
    finishJob(job);
  }
}

} // namespace urchin::ze_test
