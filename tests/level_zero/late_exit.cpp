// Uses and releases objects in an exit handler that runs after those of the loaders and the driver.
#include "tests/level_zero/session.hpp"

#include <cstdio>
#include <cstdlib>

using namespace urchin::ze_test;

namespace {

Session *session;
ur_queue_handle_t queue;
ur_mem_handle_t buffer;

void readAndRelease() {
  uint32_t value = 0;
  must(urEnqueueMemBufferRead(queue, buffer, true, 0, sizeof value, &value, 0, nullptr, nullptr));
  delete session;
  must(urAdapterRelease(machine().adapter));
  must(urLoaderTearDown());
  std::printf("read %u at exit\n", value);
}

} // namespace

int main() {
  std::atexit(readAndRelease);
  session = new Session;
  queue = session->queue();
  buffer = session->buffer();
  session->advance(queue, buffer, 42);
}
