#include "tests/level_zero/driver/opencl.hpp"

#include "tests/level_zero/driver/scheduler.hpp"

#include <cstdlib>

namespace urchin::ze_test {

OpenCl::OpenCl() : DynamicLibrary({URCHIN_INTEL_OPENCL}) {
  cl_platform_id platform = nullptr;
  checkCl(clGetPlatformIDs(1, &platform, nullptr), "clGetPlatformIDs");
  checkCl(clGetDeviceIDs(platform, CL_DEVICE_TYPE_CPU, 1, &device, nullptr), "clGetDeviceIDs");
  cl_int status = CL_SUCCESS;
  context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, &status);
  checkCl(status, "clCreateContext");
  registerExitHandler();
}

void OpenCl::run(const std::function<cl_int(cl_command_queue)> &enqueue) {
  if (exiting)
    throw std::runtime_error("OpenCL has shut down, because the process is exiting");
  std::unique_lock lock(mutex_);
  cl_int status = CL_SUCCESS;
  cl_command_queue queue = nullptr;
  if (idleQueues_.empty()) {
    queue = clCreateCommandQueueWithProperties(context, device, nullptr, &status);
    checkCl(status, "clCreateCommandQueueWithProperties");
  } else {
    queue = idleQueues_.back();
    idleQueues_.pop_back();
  }
  checkCl(enqueue(queue), "enqueueing");
  lock.unlock();
  checkCl(clFinish(queue), "clFinish");
  lock.lock();
  idleQueues_.push_back(queue);
}

void OpenCl::registerExitHandler() {
  std::atexit([] {
    const std::lock_guard lock(state().mutex);
    try {
      runAllWork();
    } catch (const Refusal &) { // a deadlock, which has been reported
    }
    cl().exiting = true;
  });
}

OpenCl &cl() {
  static OpenCl &instance = *new OpenCl;
  return instance;
}

} // namespace urchin::ze_test
