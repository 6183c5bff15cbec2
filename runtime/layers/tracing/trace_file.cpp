#include "runtime/layers/tracing/trace_file.hpp"

#include "backends/common/error.hpp"
#include "backends/common/rank.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#include <utility>

namespace urchin::tracing {
namespace {

// Turns a closed pipe or a limit on file size into an error code, where it would kill the program.
class WriteSignalsBlocked {
public:
  WriteSignalsBlocked() {
    sigemptyset(&signals_);
    sigaddset(&signals_, SIGPIPE);
    sigaddset(&signals_, SIGXFSZ);
    pthread_sigmask(SIG_BLOCK, &signals_, &previous_);
  }
  WriteSignalsBlocked(const WriteSignalsBlocked &) = delete;
  WriteSignalsBlocked &operator=(const WriteSignalsBlocked &) = delete;
  ~WriteSignalsBlocked() { pthread_sigmask(SIG_SETMASK, &previous_, nullptr); }

  void discardPending() const {
    const timespec noWait{};
    while (sigtimedwait(&signals_, nullptr, &noWait) > 0) {
    }
  }

private:
  sigset_t signals_;
  sigset_t previous_;
};

std::pair<dev_t, ino_t> identityOf(int descriptor) {
  struct stat status{};
  fstat(descriptor, &status);
  return {status.st_dev, status.st_ino};
}

} // namespace

bool TraceFile::open(std::string_view destination) {
  if (destination == destination_ && belongsToThisProcess())
    return false;
  close();
  destination_ = name_ = destination;
  owner_ = getpid();
  seekable_ = false;
  size_ = 0;
  if (destination == "stdout" || destination == "stderr")
    descriptor_ = fcntl(destination == "stdout" ? STDOUT_FILENO : STDERR_FILENO, F_DUPFD_CLOEXEC, 3);
  else if (!destination.empty())
    claim(pathForRank(destination_));
  if (!destination.empty() && !isOpen())
    giveUp();
  identity_ = identityOf(descriptor_);
  return isOpen();
}

// Never overwrites the trace of another process of the same run.
void TraceFile::claim(const std::string &path) {
  for (const std::string &candidate : {path, taggedPath(path, concat("pid", owner_))}) {
    name_ = candidate;
    // Without O_NONBLOCK, a named pipe that nobody reads would hang the program.
    descriptor_ = ::open(name_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NONBLOCK, 0666);
    struct stat status;
    if (!isOpen() || fstat(descriptor_, &status) != 0)
      return;
    fcntl(descriptor_, F_SETFL, 0);
    seekable_ = S_ISREG(status.st_mode);
    if (!seekable_)
      return;
    const bool locked = flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (!locked && !writtenInThisRun(name_) && ftruncate(descriptor_, 0) == 0)
      return;
    ::close(std::exchange(descriptor_, -1));
    errno = EBUSY;
  }
}

void TraceFile::append(std::string_view text, std::string_view ending) {
  if (!checkDescriptor())
    return;
  const WriteSignalsBlocked blocked;
  const auto end = static_cast<off_t>(size_ + text.size());
  if (writeAll(text, size_) && (!seekable_ || writeAll(ending, end))) {
    size_ = end;
    ending_ = ending;
    return;
  }
  const int cause = errno;
  if (seekable_ && ftruncate(descriptor_, size_) == 0)
    writeAll(ending_, size_);
  errno = cause;
  giveUp();
  blocked.discardPending();
}

void TraceFile::close() {
  if (checkDescriptor() && !seekable_ && belongsToThisProcess())
    append(std::string(ending_));
  if (isOpen())
    ::close(std::exchange(descriptor_, -1));
  ending_.clear();
}

bool TraceFile::belongsToThisProcess() const { return owner_ == getpid(); }

// A program that closes all descriptors may have been given this one's number for a file of its own.
bool TraceFile::checkDescriptor() {
  if (isOpen() && identityOf(descriptor_) != identity_) {
    descriptor_ = -1;
    errno = EBADF;
    if (belongsToThisProcess())
      giveUp();
  }
  return isOpen();
}

bool TraceFile::writeAll(std::string_view text, off_t offset) const {
  while (!text.empty()) {
    const ssize_t written = seekable_ ? pwrite(descriptor_, text.data(), text.size(), offset)
                                      : write(descriptor_, text.data(), text.size());
    if (written < 0 && errno == EINTR)
      continue;
    // The program's parent may have made a shared stream non-blocking.
    if (written < 0 && errno == EAGAIN) {
      pollfd room{descriptor_, POLLOUT};
      poll(&room, 1, -1);
      continue;
    }
    if (written <= 0)
      return false;
    text.remove_prefix(written);
    offset += written;
  }
  return true;
}

void TraceFile::giveUp() {
  std::fprintf(stderr, "urchin: cannot write the trace to %s: %s; the program runs on without it\n",
               name_.c_str(), std::strerror(errno));
  if (isOpen())
    ::close(std::exchange(descriptor_, -1));
}

} // namespace urchin::tracing
