// The steps that every command takes on its way into a stream.
#pragma once

#include "backends/cuda/event.hpp"

namespace urchin::cuda {

// Construct it, give the work to `native()`, and call `finish`. Meanwhile the stream is locked and behind
// the wait list, and the device's context is current.
class Enqueuing {
public:
  Enqueuing(Queue &queue, const Submission &submission, bool timed = false);
  Enqueuing(const Enqueuing &) = delete;
  ~Enqueuing();

  Stream &stream() const { return stream_; }
  CUstream native() const { return stream_.native(); }

  // Runs the application's code, which may itself submit to the queue.
  template <typename Callback>
  void unlocked(Callback &&callback) {
    stream_.count();
    lock_.unlock();
    callback();
    lock_.lock();
    stream_.seal();
  }

  // Hands out the event, and waits if the command is blocking.
  void finish();

private:
  void begin(Queue &queue, bool timed);

  const Submission submission_;
  const Current current_;
  Stream &stream_;
  Ref<Event> event_;
  std::unique_lock<Stream> lock_;
};

} // namespace urchin::cuda
