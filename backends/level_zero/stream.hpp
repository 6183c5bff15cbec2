// The ordering of commands on one command list, and the lifetime of the signals that they use.
#pragma once

#include "backends/level_zero/list.hpp"
#include "backends/level_zero/signal.hpp"

#include <deque>
#include <functional>

namespace urchin::level_zero {

// What a command waits for, and whether anyone will wait for it.
struct Ordering {
  std::vector<SignalRef> waits{};
  bool signalled = false, timed = false;
};

// A command's signals, if it was asked for any. `first` is set if it is timed and has several parts.
struct Signals {
  SignalRef first, last;
};

// The list of a command that takes several appends.
struct Parts {
  ze_command_list_handle_t list;
  bool inOrderList;

  // Parts may run in any order, except across a call of this.
  void then() const {
    if (!inOrderList)
      appendBarrier({list});
  }
};

// Thread-safe. It holds no reference to a context or queue, so it can outlive its queue until its work ends.
class Stream {
public:
  struct Options {
    Device *device;
    bool inOrder = true;
    uint32_t engine = 0;
    ze_command_queue_priority_t priority = ZE_COMMAND_QUEUE_PRIORITY_NORMAL;

    bool operator==(const Options &) const = default;
  };

  // On a new immediate list.
  Stream(ze_context_handle_t context, SignalPool &signals, const Options &options);
  // On the application's immediate list.
  Stream(ze_context_handle_t context, SignalPool &signals, const Options &options,
         Owned<ze_command_list_handle_t> list);
  // On the application's command queue, where each command is a regular list of its own.
  Stream(ze_context_handle_t context, SignalPool &signals, const Options &options,
         Owned<ze_command_queue_handle_t> queue);
  // Into an open regular list. Commands that wait or signal are refused with UNSUPPORTED_FEATURE.
  Stream(ze_context_handle_t context, SignalPool &signals, Device &device, RegularList &recording);
  ~Stream();

  const Options &options() const { return options_; }
  bool isImmediate() const { return !queue_ && !recording_; }
  bool isRecording() const { return recording_; }

  // Submits the one command that `append(slot)` appends.
  template <typename Append>
  Signals submit(const Ordering &ordering, const Append &append) {
    const std::lock_guard lock(mutex_);
    SignalRef signal = begin(ordering, false);
    append(slotFor(signal));
    end(signal, false);
    return {nullptr, std::move(signal)};
  }

  // Submits all that `append` appends as one command. `needed` is kept until that has ended.
  Signals submitParts(const Ordering &ordering, const std::function<void(const Parts &)> &append,
                      std::shared_ptr<void> needed = {});

  // Submits a command without work. It holds back all later ones, and without waits it follows all earlier.
  Signals submitBarrier(const Ordering &ordering);

  // A signal that is set once all commands so far have ended. Null if they are known to have.
  SignalRef tail();
  bool isIdle();
  void finish();

  // The immediate list or the command queue, for the application to submit work of its own.
  void *expose();
  bool isExposed() const { return exposed_; }

private:
  // What some commands need, and the signal after which they do not.
  struct Batch {
    SignalRef end;
    std::vector<std::shared_ptr<void>> needed;
  };

  SignalRef begin(const Ordering &ordering, bool isBarrier);
  Slot slotFor(const SignalRef &signal);
  void end(const SignalRef &signal, bool fences);
  SignalRef barrier(const Ordering &ordering);
  void flush();
  void closeBatch();
  void dropEndedBatches();

  const ze_context_handle_t context_;
  SignalPool &signals_;
  const Options options_;
  const uint64_t id_ = newId();
  static uint64_t newId();

  std::mutex mutex_;
  Owned<ze_command_list_handle_t> immediate_;
  Owned<ze_command_queue_handle_t> queue_;
  std::shared_ptr<RegularList> unflushed_;
  ze_command_list_handle_t list_ = nullptr;
  bool inOrderList_ = false, recording_ = false;
  std::atomic<bool> exposed_ = false;

  bool fenced_ = true;  // whether the next command would start after all earlier ones anyway
  bool covered_ = true; // whether `tail_` stands for all commands
  SignalRef tail_;
  std::vector<ze_event_handle_t> waits_;
  std::vector<std::shared_ptr<void>> needed_; // by the commands after the last batch
  std::deque<Batch> batches_;
};

} // namespace urchin::level_zero
