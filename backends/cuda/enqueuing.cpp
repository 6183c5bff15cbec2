#include "backends/cuda/enqueuing.hpp"

namespace urchin::cuda {

Enqueuing::Enqueuing(Queue &queue, const Submission &submission, bool timed)
    : submission_(submission), current_(queue.device()),
      stream_(queue.streamFor(submission.sync.eventWaitList)), lock_(stream_) {
  stream_.seal();
  try {
    begin(queue, timed);
  } catch (...) {
    stream_.count();
    throw;
  }
}

void Enqueuing::begin(Queue &queue, bool timed) {
  if (submission_.sync.event) {
    event_ = make<Event>(queue, submission_.type);
    if (timed || (queue.flags() & UR_QUEUE_FLAG_PROFILING_ENABLE))
      event_->noteQueued();
  }
  queue.applyBarrier(stream_);
  for (const ur_event_handle_t event : submission_.sync.eventWaitList)
    listedEvent(event).holdBack(stream_);
  if (event_)
    event_->noteStart(stream_);
}

// A command that failed half-way may have left work in the stream, which must count as in flight.
Enqueuing::~Enqueuing() {
  if (lock_)
    stream_.count();
}

void Enqueuing::finish() {
  if (event_) {
    event_->noteEnd(stream_);
    lock_.unlock();
    if (submission_.blocking)
      event_->wait();
    *submission_.sync.event = std::move(event_).handOut();
  } else if (submission_.blocking) {
    Marker end;
    end.place(stream_);
    lock_.unlock();
    end.wait();
  } else {
    stream_.count();
    lock_.unlock();
  }
}

} // namespace urchin::cuda
