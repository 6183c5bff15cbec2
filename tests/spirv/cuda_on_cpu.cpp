// Runs one block at a time. Its threads take turns, and each goes on until it must wait for others.
#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include <ucontext.h>

#include "tests/spirv/cuda_on_cpu.hpp"

#include "backends/cuda/translator/builtins/builtins.hpp"

fibres::Size threadIdx, blockIdx, blockDim, gridDim;

// The linker defines these around everything that is __shared__.
extern "C" char __start_local_memory[], __stop_local_memory[];

namespace fibres {
namespace {

constexpr size_t stackSize = 256 << 10;
constexpr unsigned long long absent = 0xdeadbeefdeadbeef; // what a shuffle reads from a lane outside its mask

struct Thread {
  ucontext_t context;
  Size index;
  bool waiting = false, finished = false;
  std::array<unsigned long long, 32> received;
};

struct Meeting {
  unsigned arrived = 0;
  std::array<unsigned long long, 32> values;
};

struct Block {
  void (*body)(void **);
  void **arguments;
  ucontext_t scheduler;
  std::vector<Thread> threads;
  std::vector<char> stacks;
  size_t running = 0, atBarrier = 0;
  bool anyAtBarrier = false;
  std::map<std::pair<size_t, unsigned>, Meeting> meetings; // by warp and mask
  const char *fault = nullptr;
} *block;

alignas(128) __shared__ char dynamicMemory[4096];

Thread &self() { return block->threads[block->running]; }

void await() {
  self().waiting = true;
  pause();
}

void enter() {
  block->body(block->arguments);
  self().finished = true;
}

void runBlock() {
  std::fill(__start_local_memory, __stop_local_memory, 0x55);
  for (unsigned index = 0; index < block->threads.size(); ++index) {
    Thread &thread = block->threads[index] = {};
    thread.index = {index % blockDim.x, index / blockDim.x % blockDim.y, index / blockDim.x / blockDim.y};
    getcontext(&thread.context);
    thread.context.uc_stack = {&block->stacks[index * stackSize], 0, stackSize};
    thread.context.uc_link = &block->scheduler;
    makecontext(&thread.context, enter, 0);
  }
  for (bool moved = true; std::exchange(moved, false);)
    for (block->running = 0; block->running < block->threads.size() && !block->fault; ++block->running)
      if (!self().waiting && !self().finished) {
        threadIdx = self().index;
        swapcontext(&block->scheduler, &self().context);
        moved = true;
      }
  for (const Thread &thread : block->threads)
    if (!thread.finished && !block->fault)
      block->fault = "threads wait for one that never comes";
}

} // namespace

void pause() { swapcontext(&self().context, &block->scheduler); }

void stop(const char *why) {
  block->fault = why;
  for (;;)
    await();
}

const unsigned long long *meet(unsigned mask, unsigned long long value) {
  const size_t warp = block->running / 32, lane = block->running % 32;
  if (!(mask >> lane & 1))
    stop("a lane is not in its own mask");
  Meeting &meeting = block->meetings[{warp, mask}];
  if (meeting.arrived == 0)
    meeting.values.fill(absent);
  meeting.values[lane] = value;
  meeting.arrived |= 1u << lane;
  if (meeting.arrived != mask) {
    await();
    return self().received.data();
  }
  meeting.arrived = 0;
  for (unsigned rest = mask; rest; rest &= rest - 1) {
    Thread &other = block->threads[32 * warp + __builtin_ctz(rest)];
    other.received = meeting.values;
    other.waiting = false;
  }
  return self().received.data();
}

bool barrier(bool value) {
  block->anyAtBarrier |= value;
  if (++block->atBarrier < block->threads.size()) {
    await();
    return self().received[0];
  }
  for (Thread &thread : block->threads) {
    thread.received[0] = block->anyAtBarrier;
    thread.waiting = false;
  }
  block->atBarrier = 0;
  return std::exchange(block->anyAtBarrier, false);
}

bool onStack(const void *pointer) {
  return reinterpret_cast<uintptr_t>(pointer) - reinterpret_cast<uintptr_t>(block->stacks.data()) <
         block->stacks.size();
}

bool inLocalMemory(const void *pointer) {
  return pointer >= __start_local_memory && pointer < __stop_local_memory;
}

// Null, or why the grid stopped.
extern "C" [[gnu::visibility("default")]] const char *runGrid(const unsigned *grid, const unsigned *size,
                                                              void (*body)(void **), void **arguments) {
  Block state{body, arguments};
  block = &state;
  gridDim = {grid[0], grid[1], grid[2]};
  blockDim = {size[0], size[1], size[2]};
  state.threads.resize(size_t{size[0]} * size[1] * size[2]);
  state.stacks.resize(state.threads.size() * stackSize);
  for (unsigned index = 0; index < grid[0] * grid[1] * grid[2] && !state.fault; ++index) {
    blockIdx = {index % grid[0], index / grid[0] % grid[1], index / grid[0] / grid[1]};
    runBlock();
  }
  block = nullptr;
  return state.fault;
}

} // namespace fibres

char *urchin::ptx::dynamicLocalMemory() { return fibres::dynamicMemory; }

float urchin::ptx::halfToFloat(unsigned short bits) {
  const int exponent = bits >> 10 & 31, fraction = bits & 1023;
  const float size = exponent == 31 ? (fraction ? NAN : INFINITY)
                     : exponent     ? ldexpf(float(1024 + fraction), exponent - 25)
                                    : ldexpf(float(fraction), -24);
  return bits >> 15 && !isnan(size) ? -size : size; // the GPU has one NaN
}

unsigned short urchin::ptx::toHalf(double value) {
  if (isnan(value))
    return 0x7fff;
  const double size = std::min(fabs(value), 65536.0);
  const int exponent = std::max(ilogb(size), -14);
  return (signbit(value) ? 0x8000 : 0) + ((exponent + 14) << 10) + int(rint(ldexp(size, 10 - exponent)));
}

double sinpi(double x) {
  const long double turn = remainderl(x, 2), near = fabsl(turn) > 0.5L ? copysignl(1, turn) - turn : turn;
  return near == 0 ? copysign(0.0, x) : double(sinl(M_PIl * near));
}

double cospi(double x) { return double(sinl(M_PIl * (0.5L - fabsl(remainderl(x, 2))))); }

double rsqrt(double x) { return double(1 / sqrtl(x)); }
