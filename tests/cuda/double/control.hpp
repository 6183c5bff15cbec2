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
  // Makes one of the coming calls of `name` fail, counting from 0.
  virtual void failCall(size_t index, int code, const std::string &name) = 0;
  // Disarms failCall, and names the call that it hit, if any.
  virtual std::string takeFailedCall() = 0;
  // How many objects of each kind exist: "context", "stream", "event", "device", "managed", "host", "module",
  // "link", "graph", "physical", "reservation" and "pinned".
  virtual std::map<std::string, int> liveObjects() = 0;

protected:
  ~Control() = default;
};

constexpr int deviceCount = 2;
constexpr size_t deviceMemory = size_t{256} << 20;

} // namespace cuda_double
