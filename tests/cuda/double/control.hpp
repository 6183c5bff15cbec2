// How a test steers and inspects the driver double. It finds this through dlsym(cudaDoubleControl).
#pragma once

#include <map>
#include <string>
#include <vector>

namespace cuda_double {

class Control {
public:
  // The calls since the last time that this was asked, in order.
  virtual std::vector<std::string> takeCalls() = 0;
  // Makes call number `index` from now fail, counting from 0. With `name`, only calls of that name count.
  virtual void failCall(size_t index, int code, const std::string &name = {}) = 0;
  // Disarms failCall, and names the call that it hit, if any.
  virtual std::string takeFailedCall() = 0;
  // How many objects of each kind exist: "context", "stream", "event", "device", "managed", "host", "module",
  // "link", "graph", "physical", "reservation" and "pinned".
  virtual std::map<std::string, int> liveObjects() = 0;
  // What no real driver allows: lets the process go on after a kernel fault.
  virtual void clearFault() = 0;

protected:
  ~Control() = default;
};

constexpr int deviceCount = 2;
constexpr size_t deviceMemory = size_t{256} << 20;

} // namespace cuda_double
