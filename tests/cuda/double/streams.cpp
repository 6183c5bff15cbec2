#include "tests/cuda/double/state.hpp"

#include <chrono>
#include <thread>

struct CUstream_st {
  int device, priority;
  std::shared_ptr<cuda_double::Timeline> timeline = std::make_shared<cuda_double::Timeline>();
};

struct CUevent_st {
  int device;
  bool timed;
  cuda_double::Point point;
};

namespace cuda_double {
namespace {

CUstream_st &resolve(CUstream stream) {
  static auto *const legacy = new CUstream_st[deviceCount]{{0}, {1}};
  return stream ? *stream : legacy[currentDevice()];
}

void requireNoFault() { require(state().fault == CUDA_SUCCESS, state().fault); }

void query(const Point &point) {
  const bool reached = advance(point);
  requireNoFault();
  require(reached, CUDA_ERROR_NOT_READY);
}

} // namespace

int deviceOf(CUstream stream) { return resolve(stream).device; }

Point endOf(CUstream stream) {
  const auto &timeline = resolve(stream).timeline;
  return {timeline, timeline->done + timeline->pending.size()};
}

bool advance(const Point &point) {
  for (Timeline *timeline = point.timeline.get(); timeline && timeline->done < point.position;
       ++timeline->done) {
    if (state().fault == CUDA_SUCCESS && !timeline->pending.front()())
      return false;
    timeline->pending.pop_front();
  }
  if (point.timeline && point.timeline->pending.empty())
    state().timelines.erase(point.timeline);
  return true;
}

void await(const Point &point) {
  while (!advance(point)) {
    state().mutex.unlock();
    std::this_thread::sleep_for(std::chrono::microseconds(100));
    state().mutex.lock();
  }
}

void awaitAll() {
  for (const auto &timeline : std::set(state().timelines))
    await({timeline, timeline->done + timeline->pending.size()});
}

void submit(CUstream stream, Work work) {
  require(deviceOf(stream) == currentDevice(), CUDA_ERROR_INVALID_CONTEXT);
  requireNoFault();
  resolve(stream).timeline->pending.push_back(std::move(work));
  state().timelines.insert(resolve(stream).timeline);
}

// The result must be the next work on the stream.
Work recordWork(CUevent event, CUstream stream) {
  require(event->device == deviceOf(stream), CUDA_ERROR_INVALID_HANDLE);
  requireNoFault();
  const auto time = std::make_shared<double>();
  event->point = {resolve(stream).timeline, endOf(stream).position + 1, time};
  return [time] {
    *time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
                .count();
    return true;
  };
}

Work waitWork(CUevent event) {
  return [point = event->point] { return advance(point); };
}

} // namespace cuda_double

using namespace cuda_double;

CUresult cuCtxGetStreamPriorityRange(int *least, int *greatest) {
  return call(__func__, [&] {
    *least = 0;
    *greatest = -5;
  });
}

CUresult cuStreamCreateWithPriority(CUstream *stream, unsigned, int priority) {
  return call(__func__, [&] {
    const int device = currentDevice();
    *stream = new CUstream_st{device, priority};
    ++state().live["stream"];
  });
}

CUresult cuStreamGetPriority(CUstream stream, int *priority) {
  return call(__func__, [&] { *priority = resolve(stream).priority; });
}

CUresult cuStreamDestroy(CUstream stream) {
  return call(
      __func__,
      [&] {
        delete stream;
        --state().live["stream"];
      },
      Effect::Destroys);
}

CUresult cuStreamQuery(CUstream stream) {
  return call(__func__, [&] { query(endOf(stream)); });
}

CUresult cuStreamSynchronize(CUstream stream) {
  return call(__func__, [&] {
    await(endOf(stream));
    requireNoFault();
  });
}

CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned) {
  return call(__func__, [&] { submit(stream, waitWork(event)); });
}

CUresult cuEventCreate(CUevent *event, unsigned flags) {
  return call(__func__, [&] {
    const int device = currentDevice();
    *event = new CUevent_st{device, !(flags & CU_EVENT_DISABLE_TIMING)};
    ++state().live["event"];
  });
}

CUresult cuEventDestroy(CUevent event) {
  return call(
      __func__,
      [&] {
        delete event;
        --state().live["event"];
      },
      Effect::Destroys);
}

CUresult cuEventRecord(CUevent event, CUstream stream) {
  return call(__func__, [&] {
    require(deviceOf(stream) == currentDevice(), CUDA_ERROR_INVALID_CONTEXT);
    submit(stream, recordWork(event, stream));
  });
}

CUresult cuEventQuery(CUevent event) {
  return call(__func__, [&] { query(event->point); });
}

CUresult cuEventSynchronize(CUevent event) {
  return call(__func__, [&] {
    await(Point(event->point));
    requireNoFault();
  });
}

CUresult cuEventElapsedTime(float *milliseconds, CUevent start, CUevent end) {
  return call(__func__, [&] {
    for (const CUevent event : {start, end}) {
      require(event->timed && event->point.timeline, CUDA_ERROR_INVALID_HANDLE);
      require(event->point.timeline->done >= event->point.position, CUDA_ERROR_NOT_READY);
    }
    *milliseconds = static_cast<float>(*end->point.milliseconds - *start->point.milliseconds);
  });
}
