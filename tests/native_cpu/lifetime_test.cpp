// Start-up, release while work is in flight, and the end of the process.
#include "tests/common/deleter_check.hpp"
#include "tests/native_cpu/fixture.hpp"

#include <malloc.h>

#include <cstdlib>
#include <fstream>

namespace urchin::test {
namespace {

int threadsOfProcess() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "Threads:") {
  }
  int count = -1;
  status >> count;
  return count;
}

// Each of these runs in a new process.
class FreshProcess : public testing::Test {
protected:
  FreshProcess() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }
};

[[noreturn]] void releaseFromAnEarlyExitHandler() {
  static Session *session = nullptr;
  std::atexit([] {
    const bool works = Session::read(session->queue, session->newBuffer({1, 2})) == Bytes{1, 2};
    delete session;
    std::fputs(works ? "released" : "lost", stderr);
  });
  setenv("UR_LOG_NATIVE_CPU", "level:debug", 1);
  session = new Session;
  session->run(session->queue, [] { std::this_thread::sleep_for(std::chrono::milliseconds(20)); });
  std::exit(0);
}

TEST_F(FreshProcess, AnExitHandlerFromBeforeInitStillWorks) {
  EXPECT_EXIT(releaseFromAnEarlyExitHandler(), testing::ExitedWithCode(0), "released");
}

[[noreturn]] void countThreadsStartedBySetUp() {
  const int before = threadsOfProcess();
  static auto *const session = new Session;
  session->newKernel([](auto, auto) {});
  std::exit(before > 0 && threadsOfProcess() == before ? 0 : 1);
}

TEST_F(FreshProcess, NoThreadStartsBeforeTheFirstCommand) {
  EXPECT_EXIT(countThreadsStartedBySetUp(), testing::ExitedWithCode(0), "");
}

[[noreturn]] void countDevicesWith(const char *value) {
  setenv("UR_NATIVE_CPU_DEVICES", value, 1);
  const size_t count = Session().devices.size();
  std::exit(static_cast<int>(count));
}

TEST_F(FreshProcess, ABadDeviceCountIsNamedAndIgnored) {
  EXPECT_EXIT(countDevicesWith("0"), testing::ExitedWithCode(1), "UR_NATIVE_CPU_DEVICES.*1 to 16");
}

[[noreturn]] void measureOneUncachedByte() {
  setenv("UR_USM_CACHE_SIZE", "0", 1);
  static auto *const session = new Session;
  void *memory = nullptr;
  UR(urUSMHostAlloc(session->context, nullptr, nullptr, 1, &memory));
  // The C library adds a little, but less than the backend's alignment.
  std::exit(malloc_usable_size(memory) < 128 ? 0 : 1);
}

TEST_F(FreshProcess, WithoutACacheAMemoryCheckerSeesExactSizes) {
  EXPECT_EXIT(measureOneUncachedByte(), testing::ExitedWithCode(0), "");
}

TEST_F(NativeCpu, OtherUsersOfTheLoaderComeAndGo) {
  const ur_mem_handle_t buffer = newBuffer({4, 5});
  const std::vector<std::function<void()>> users(4, [] {
    for (int cycle = 0; cycle < 20; ++cycle) {
      Session other;
      other.run(other.queue, [] {});
    }
  });
  for (std::thread &thread : std::vector<std::thread>(users.begin(), users.end()))
    thread.join();
  EXPECT_EQ(read(queue, buffer), (Bytes{4, 5}));
}

TEST_F(NativeCpu, WorkOutlivesItsQueueAndItsMemory) {
  ur_queue_handle_t brief = nullptr;
  UR(urQueueCreate(context, devices[0], nullptr, &brief));
  const Bytes contents = countingBytes(4096);
  Bytes back(contents.size());
  void *freed = nullptr, *next = nullptr;
  UR(urUSMDeviceAlloc(context, devices[0], nullptr, nullptr, back.size(), &freed));
  UR(urEnqueueUSMMemcpy(brief, true, freed, contents.data(), back.size(), 0, nullptr, nullptr));
  Gate &gate = block(queue);
  UR(urEnqueueUSMMemcpy(brief, false, back.data(), freed, back.size(), 1, &gate.event, nullptr));
  UR(urUSMFree(context, freed));
  UR(urUSMDeviceAlloc(context, devices[0], nullptr, nullptr, back.size(), &next));
  std::fill_n(static_cast<char *>(next), back.size(), 0);
  UR(urUSMFree(context, next));
  ur_event_handle_t *event = newEvent();
  UR(urEnqueueEventsWait(brief, 0, nullptr, event));
  UR(urQueueRelease(brief));
  gate.open = true;
  UR(urEventWait(1, event));
  EXPECT_EQ(back, contents);
}

TEST(NativeCpuContext, ItsLastReleaseWaitsForWorkAndThenRunsTheDeleters) {
  std::string order;
  Session session;
  ur_context_handle_t context = nullptr;
  ur_queue_handle_t queue = nullptr;
  UR(urContextCreate(1, session.devices.data(), nullptr, &context));
  UR(urContextSetExtendedDeleter(
      context, [](void *text) { *static_cast<std::string *>(text) += ", deleter"; }, &order));
  UR(urQueueCreate(context, session.devices[0], nullptr, &queue));
  order = "....";
  const ur_event_handle_t slow =
      session.run(session.queue, [] { std::this_thread::sleep_for(std::chrono::milliseconds(10)); });
  UR(urEnqueueUSMMemcpy(queue, false, order.data(), "work", 4, 1, &slow, nullptr));
  UR(urContextRelease(context));
  UR(urQueueRelease(queue));
  EXPECT_EQ(order, "work, deleter");
}

TEST_F(NativeCpu, ADeleterMayUseItsContext) { urchin::test::checkThatADeleterMayUseItsContext(devices[0]); }

TEST_F(NativeCpu, ARefusedLinkLeavesNoHandleToRelease) {
  const ur_program_handle_t input = newProgram({});
  ur_program_handle_t linked = input;
  EXPECT_ERROR(INVALID_SIZE, urProgramLink(context, 0, &input, nullptr, &linked));
  EXPECT_EQ(linked, nullptr);
}

} // namespace
} // namespace urchin::test
