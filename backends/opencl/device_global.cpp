// A program's variables, through Intel's calls or through the kernels of global_access.hpp.
#include "backends/opencl/global_access.hpp"
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

// One run of a variable's access kernel. The driver keeps the kernel and its buffers until that has ended.
class GlobalAccess {
public:
  GlobalAccess(Program &program, const char *variable)
      : context_(program.context().native()), variable_(variable) {
    const std::string *symbol = program.metadata().globalSymbol(variable);
    const std::vector<std::string> kernels = program.kernelNames();
    for (const std::string &stem :
         {globalAccessStem(variable), globalAccessStem(symbol ? *symbol : variable)})
      for (const std::string &name : kernels)
        if (name.starts_with(stem)) {
          size_ = std::strtoull(name.c_str() + stem.size(), nullptr, 10);
          kernel_ = Native(cl().clCreateKernel.create(program.native(), name.c_str()));
          address_ = buffer(sizeof(cl_ulong));
          return;
        }
    fail(UR_RESULT_ERROR_INVALID_VALUE, "the program has no variable ", variable, " that the host can reach");
  }

  size_t size() const { return size_; }
  cl_mem address() const { return address_.get(); }

  Native<cl_mem> buffer(size_t size) const {
    return Native(cl().clCreateBuffer.create(context_, CL_MEM_READ_WRITE, size, nullptr));
  }

  void requireRange(size_t offset, size_t count) const {
    if (!fits(offset, count, size_))
      fail(UR_RESULT_ERROR_INVALID_VALUE, count, " bytes at offset ", offset, " do not fit in ", variable_,
           ", which has ", size_);
  }

  void run(const Link &link, cl_mem bytes, cl_ulong offset, cl_ulong toWrite, cl_ulong toRead) const {
    cl_uint index = 0;
    for (const cl_mem &memory : {address(), bytes})
      cl().clSetKernelArg(kernel_.get(), index++, sizeof(cl_mem), &memory);
    for (const cl_ulong &number : {offset, toWrite, toRead})
      cl().clSetKernelArg(kernel_.get(), index++, sizeof number, &number);
    const size_t one = 1;
    cl().clEnqueueNDRangeKernel.enqueue(link, kernel_.get(), 1, nullptr, &one, &one);
  }

private:
  const cl_context context_;
  const char *const variable_;
  size_t size_ = 0;
  Native<cl_kernel> kernel_;
  Native<cl_mem> address_;
};

// Intel's drivers have codes of their own for an unknown name.
template <typename Function>
void checkGlobalCall(const Call<Function> &call, cl_int status, const char *name) {
  if (status == CL_INVALID_ARG_VALUE || status == CL_INVALID_VALUE)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "the program has no variable ", name,
         ", or the range does not fit in it");
  call.check(status);
}

void copyWithDriver(const Call<GlobalVariableCopy> &call, Queue &queue, ur_command_t type, Program &program,
                    const char *name, bool blocking, size_t count, size_t offset, const void *host,
                    const Sync &sync) {
  submit(queue, type, sync, blocking, [&](const Link &link) {
    const auto turn = link.takeTurn();
    checkGlobalCall(call,
                    call.status(link.queue, program.native(), name, link.blocks, count, offset, host,
                                link.count, link.waitList, link.event),
                    name);
  });
}

} // namespace

bool query(Device &device, info::GlobalVariableSupport) {
  return device.platform().reachesGlobals() ||
         (!device.ilVersions().empty() &&
          device.tryGet<size_t>(CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE).value_or(0) != 0);
}

void programGetGlobalVariablePointer(Device &device, Program &program, const char *name, size_t *size,
                                     void *&pointer) {
  if (device.platform().reachesGlobals()) {
    const auto &find = device.platform().extensions().clGetDeviceGlobalVariablePointerINTEL;
    return checkGlobalCall(find, find.status(device.native(), program.native(), name, size, &pointer), name);
  }
  const GlobalAccess access(program, name);
  const Link link{program.context().ownQueue(&device)};
  access.run(link, access.address(), 0, 0, 0);
  cl_ulong address = 0;
  cl().clEnqueueReadBuffer.enqueue(link, access.address(), CL_TRUE, 0, sizeof address, &address);
  pointer = reinterpret_cast<void *>(address);
  if (size)
    *size = access.size();
}

void enqueueDeviceGlobalVariableWrite(Queue &queue, Program &program, const char *name, bool blocking,
                                      size_t count, size_t offset, const void *host, const Sync &sync) {
  constexpr ur_command_t type = UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE;
  if (count == 0)
    return submitMarker(queue, type, sync, blocking);
  if (const Platform &platform = queue.device().platform(); platform.reachesGlobals())
    return copyWithDriver(platform.extensions().clEnqueueWriteGlobalVariableINTEL, queue, type, program, name,
                          blocking, count, offset, host, sync);
  const GlobalAccess access(program, name);
  access.requireRange(offset, count);
  const Native<cl_mem> bytes = access.buffer(count);
  Steps steps(queue, type, sync);
  cl().clEnqueueWriteBuffer.enqueue(steps.next(), bytes.get(), CL_FALSE, 0, count, host);
  access.run(steps.next(), bytes.get(), offset, count, 0);
  steps.finish(blocking);
}

void enqueueDeviceGlobalVariableRead(Queue &queue, Program &program, const char *name, bool blocking,
                                     size_t count, size_t offset, void *host, const Sync &sync) {
  constexpr ur_command_t type = UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ;
  if (count == 0)
    return submitMarker(queue, type, sync, blocking);
  if (const Platform &platform = queue.device().platform(); platform.reachesGlobals())
    return copyWithDriver(platform.extensions().clEnqueueReadGlobalVariableINTEL, queue, type, program, name,
                          blocking, count, offset, host, sync);
  const GlobalAccess access(program, name);
  access.requireRange(offset, count);
  const Native<cl_mem> bytes = access.buffer(count);
  Steps steps(queue, type, sync);
  access.run(steps.next(), bytes.get(), offset, 0, count);
  cl().clEnqueueReadBuffer.enqueue(steps.next(), bytes.get(), CL_FALSE, 0, count, host);
  steps.finish(blocking);
}

} // namespace urchin::opencl
