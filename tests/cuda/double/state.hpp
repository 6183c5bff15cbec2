// A test double of libcuda.so.1, with two devices. It is compiled against NVIDIA's header.
//
// Streams are as lazy as the driver's rules allow: work runs only when a wait or a query needs it, so a
// missing dependency gives wrong data every time. Device memory is heap memory, which sanitizers watch.
#pragma once

#include "tests/cuda/double/control.hpp"

#pragma GCC visibility push(default)
#include <cuda.h>
#pragma GCC visibility pop

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <set>

namespace cuda_double {

// A step of work. It returns false while it cannot end, and is then tried again.
using Work = std::function<bool()>;

struct Timeline {
  std::deque<Work> pending;
  size_t done = 0;
};

struct Point {
  std::shared_ptr<Timeline> timeline;
  size_t position = 0;
  std::shared_ptr<double> milliseconds;
};

struct Block {
  size_t size;
  std::string kind;
  int device;
};

struct State final : Control {
  std::vector<std::string> takeCalls() override;
  void failCall(size_t index, int code, const std::string &name) override;
  std::string takeFailedCall() override;
  std::map<std::string, int> liveObjects() override;

  std::mutex mutex;
  std::vector<std::string> calls;
  struct {
    size_t countdown = 0;
    int code = 0;
    std::string name, hit;
  } failure;
  std::map<std::string, int> live;
  CUresult fault = CUDA_SUCCESS;
  std::set<std::shared_ptr<Timeline>> timelines;
  std::map<CUdeviceptr, Block> blocks;
  std::set<std::pair<int, int>> peers;
};

State &state();

// Runs the body of a driver call under the lock. A `Refusal` that it throws becomes the result.
// A call that destroys something does so even when it is made to fail, since no caller can try again.
enum class Effect { Ordinary, Destroys };
CUresult call(const char *name, const std::function<void()> &body, Effect effect = Effect::Ordinary);

struct Refusal {
  CUresult code;
};

inline void require(bool holds, CUresult code = CUDA_ERROR_INVALID_VALUE) {
  if (!holds)
    throw Refusal{code};
}

// Refuses if the thread has no context.
int currentDevice();

Point endOf(CUstream stream);
// Runs what the point depends on, and tells whether it was reached.
bool advance(const Point &point);
// Lets other threads call the driver meanwhile.
void await(const Point &point);
void awaitAll();
void submit(CUstream stream, Work work);
Work recordWork(CUevent event, CUstream stream);
Work waitWork(CUevent event);
int deviceOf(CUstream stream);

// Null for pageable memory.
const Block *blockAt(CUdeviceptr address);
// The host's view of memory that a kernel on `device` uses. A bad address is a fault, and gives null.
std::byte *touch(int device, CUdeviceptr address, size_t size);
Work copyWork(const CUDA_MEMCPY3D &copy);
Work launchWork(const CUDA_KERNEL_NODE_PARAMS &launch, int device);

} // namespace cuda_double

struct CUctx_st {
  int device;
};
