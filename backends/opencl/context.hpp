// A cl_context, with the USM that was allocated in it. If one has several handles, the first keeps the USM
// and the list of queues for all.
#pragma once

#include "backends/common/deleters.hpp"
#include "backends/common/memory/usm.hpp"
#include "backends/opencl/usm_driver.hpp"

namespace urchin::opencl {

class Queue;

class Context : public Object<Context, ur_context_handle_t> {
public:
  Context(Native<cl_context> native, Devices devices);
  ~Context();

  cl_context native() const { return native_.get(); }
  const Devices &devices() const { return devices_; }
  Platform &platform() const { return devices_.front()->platform(); }
  ContextDeleters &deleters() { return deleters_; }
  UsmDriver &usmDriver() { return first().usmDriver_; }
  Usm &usm() { return first().usm_; }
  // USM that the application got from the driver itself.
  std::optional<Allocation> findForeign(const void *address);

  // Whether all devices are CPUs that work on host memory and can run a host function as a command.
  bool runsOnHost() const;

  // Fails with INVALID_DEVICE unless the context has `device` or a device that it is a part of.
  void requireMember(const Device &device) const;

  void add(Queue &queue);
  void remove(Queue &queue) noexcept;
  // Null if the application has no handle for it.
  Queue *findQueue(cl_command_queue native);

  // Events that end with all that was submitted so far, also to queues that are gone.
  std::vector<Native<cl_event>> unfinishedWork();

  // An in-order queue for blocking work of the adapter's own. Null stands for the first device.
  cl_command_queue ownQueue(const Device *device);

private:
  Context &first() { return first_ ? *first_ : *this; }

  const Devices devices_;
  const Native<cl_context> native_;
  Ref<Context> first_;
  ContextDeleters deleters_;

  std::mutex mutex_;
  std::vector<Queue *> queues_;
  std::vector<Native<cl_event>> leftBehind_;
  std::map<cl_device_id, Native<cl_command_queue>> ownQueues_;

  UsmDriver usmDriver_;
  Usm usm_;
};

} // namespace urchin::opencl
