// Command buffers, which are CUDA graphs.
#pragma once

#include "backends/cuda/event.hpp"
#include "backends/cuda/fill.hpp"
#include "backends/cuda/kernel.hpp"

#include <functional>

namespace urchin::cuda {

class CommandBuffer;

// A launch with all that it needs, so that an update can describe it anew.
struct RecordedLaunch {
  Ref<Kernel> kernel;
  KernelArguments arguments;
  NdRange range;
  bool localSizeWasGiven;
  std::vector<Ref<Mem>> buffers;

  // Looks up and retains the buffers among the arguments.
  void bindTo(const Device &device);
};

// Its nodes form a chain: waits for events, then the work, then the record of its own event.
class Command : public Object<Command, ur_exp_command_buffer_command_handle_t> {
public:
  Command(CommandBuffer &owner, ur_command_t type) : owner(owner), type(type) {}

  CommandBuffer &owner;
  const ur_command_t type;

  std::vector<CUgraphNode> waitNodes;
  std::vector<Ref<Event>> waitEvents;
  CUgraphNode workNode = nullptr, signalNode = nullptr;
  Ref<Event> signalEvent;

  std::optional<RecordedLaunch> launch;
  // Those that an update may choose from.
  std::vector<Ref<Kernel>> kernels;
  std::vector<BufferAccess> buffers;
  std::vector<std::shared_ptr<void>> resources;

  CUgraphNode lastNode() const { return signalNode ? signalNode : workNode; }
};

// Adds nodes to a graph, each behind the one before. Unless it is kept, it takes them out again.
class NodeChain {
public:
  NodeChain(CUgraph graph, std::vector<CUgraphNode> dependencies)
      : graph_(graph), tail_(std::move(dependencies)) {}
  NodeChain(const NodeChain &) = delete;
  ~NodeChain();

  // `call` is one of the driver's cuGraphAdd functions.
  template <typename Call, typename... Arguments>
  CUgraphNode add(const Call &call, Arguments... arguments) {
    CUgraphNode node = nullptr;
    call(&node, graph_, tail_.empty() ? nullptr : tail_.data(), tail_.size(), arguments...);
    added_.push_back(node);
    tail_ = {node};
    return node;
  }

  CUgraphNode last() const { return added_.empty() ? nullptr : added_.back(); }
  void keep() { added_.clear(); }

private:
  const CUgraph graph_;
  std::vector<CUgraphNode> tail_, added_;
};

class CommandBuffer : public Object<CommandBuffer, ur_exp_command_buffer_handle_t> {
public:
  CommandBuffer(Context &context, Device &device, const ur_exp_command_buffer_desc_t &descriptor);

  Context &context() const { return *context_; }
  Device &device() const { return device_; }
  const ur_exp_command_buffer_desc_t &descriptor() const { return descriptor_; }
  CUgraph native() const { return graph_.get(); }

  // `addWork` runs in the device's context. It may add no node, for a command that only keeps its place.
  void append(ur_command_t type, const CommandSync &sync,
              const std::function<void(Command &, NodeChain &)> &addWork);
  // Takes over what keeps the nodes of a child graph valid.
  void adopt(CommandBuffer &child, Command &command);
  void finalize();
  void replay(Queue &queue, const Sync &sync);

  // Applies all of the updates, or none if one is mistaken.
  void update(std::span<const ur_exp_command_buffer_update_kernel_launch_desc_t> updates);
  ur_event_handle_t renewSignalEvent(Command &command);
  void replaceWaitEvents(Command &command, std::span<const ur_event_handle_t> events);

private:
  std::vector<CUgraphNode> dependenciesOf(const CommandSync &sync) const;
  Ref<Event> makeSignalEvent(ur_command_t type);
  void requireUpdatable() const;
  void listBuffers();

  const Ref<Context> context_;
  Device &device_;
  const ur_exp_command_buffer_desc_t descriptor_;
  std::mutex mutex_;
  std::vector<std::unique_ptr<Command>> commands_;
  std::vector<BufferAccess> buffers_;
  Owned<CUgraph> graph_;
  Owned<CUgraphExec> executable_;
};

} // namespace urchin::cuda
