// Wrappers of native handles: what they know, and who releases the driver's object.
#include "tests/conformance/harness/suite.hpp"

#include <dlfcn.h>

using namespace conformance;

namespace {

// The reference count of an OpenCL object. `kind` is as in the driver's names: Context, CommandQueue,
// MemObject.
class OpenClCount {
public:
  OpenClCount(const std::string &kind, uint32_t query, ur_native_handle_t object)
      : query(query), object(object) {
    void *library =
        backend == UR_BACKEND_OPENCL ? dlopen("libOpenCL.so.1", RTLD_LAZY | RTLD_NOLOAD) : nullptr;
    if (!library)
      notApplicable("only OpenCL's objects have a count to read");
    retainObject = reinterpret_cast<decltype(retainObject)>(dlsym(library, ("clRetain" + kind).c_str()));
    getInfo = reinterpret_cast<decltype(getInfo)>(dlsym(library, ("clGet" + kind + "Info").c_str()));
    dlclose(library);
  }

  // A wrapper that borrows leaves the count as it was, and one that owns takes the caller's reference with
  // it.
  template <typename Handle>
  void check(const std::function<ur_result_t(bool owning, Handle *)> &wrap) const {
    for (const bool owning : {false, true}) {
      note("owning: %d", owning);
      const uint32_t before = read();
      if (owning)
        EQUAL(retainObject(object), 0);
      Handle wrapper = nullptr;
      OK(wrap(owning, &wrapper));
      OK(releaseHandle(wrapper));
      EQUAL(read(), before);
    }
  }

private:
  uint32_t read() const {
    uint32_t count = 0;
    EQUAL(getInfo(object, query, sizeof count, &count, nullptr), 0);
    return count;
  }

  uint32_t query;
  ur_native_handle_t object;
  int32_t (*retainObject)(ur_native_handle_t);
  int32_t (*getInfo)(ur_native_handle_t, uint32_t, size_t, void *, size_t *);
};

// OpenCL's CL_*_REFERENCE_COUNT.
enum : uint32_t {
  ofContext = 0x1080,
  ofQueue = 0x1092,
  ofMemory = 0x1105,
  ofProgram = 0x1160,
  ofKernel = 0x1192,
  ofEvent = 0x11d2
};

} // namespace

SCENARIO(urContextCreateWithNativeHandle, owns_if_asked) {
  auto &original = owned<ur_context_handle_t>();
  OK(urContextCreate(1, &device, nullptr, &original));
  const ur_native_handle_t native = NATIVE(urContextGetNativeHandle, original);
  OpenClCount("Context", ofContext, native).check<ur_context_handle_t>([&](bool owning, auto *wrapper) {
    const ur_context_native_properties_t properties{UR_STRUCTURE_TYPE_CONTEXT_NATIVE_PROPERTIES, nullptr,
                                                    owning};
    return urContextCreateWithNativeHandle(native, adapter, 1, &device, &properties, wrapper);
  });
}

SCENARIO(urQueueCreateWithNativeHandle, owns_if_asked) {
  const ur_native_handle_t native = NATIVE(urQueueGetNativeHandle, queue, nullptr);
  OpenClCount("CommandQueue", ofQueue, native).check<ur_queue_handle_t>([&](bool owning, auto *wrapper) {
    const ur_queue_native_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_NATIVE_PROPERTIES, nullptr, owning};
    return urQueueCreateWithNativeHandle(native, context, device, &properties, wrapper);
  });
}

SCENARIO(urMemBufferCreateWithNativeHandle, owns_if_asked) {
  auto &buffer = owned<ur_mem_handle_t>();
  OK(urMemBufferCreate(context, UR_MEM_FLAG_READ_WRITE, 64, nullptr, &buffer));
  const ur_native_handle_t native = NATIVE(urMemGetNativeHandle, buffer, device);
  OpenClCount("MemObject", ofMemory, native).check<ur_mem_handle_t>([&](bool owning, auto *wrapper) {
    const ur_mem_native_properties_t properties{UR_STRUCTURE_TYPE_MEM_NATIVE_PROPERTIES, nullptr, owning};
    return urMemBufferCreateWithNativeHandle(native, context, &properties, wrapper);
  });
}

SCENARIO(urProgramCreateWithNativeHandle, owns_if_asked) {
  const ur_native_handle_t native = NATIVE(urProgramGetNativeHandle, build(makeProgram()));
  OpenClCount("Program", ofProgram, native).check<ur_program_handle_t>([&](bool owning, auto *wrapper) {
    const ur_program_native_properties_t properties{UR_STRUCTURE_TYPE_PROGRAM_NATIVE_PROPERTIES, nullptr,
                                                    owning};
    return urProgramCreateWithNativeHandle(native, context, &properties, wrapper);
  });
}

SCENARIO(urKernelCreateWithNativeHandle, owns_if_asked) {
  const ur_native_handle_t native = NATIVE(urKernelGetNativeHandle, makeKernel("advance"));
  OpenClCount("Kernel", ofKernel, native).check<ur_kernel_handle_t>([&](bool owning, auto *wrapper) {
    const ur_kernel_native_properties_t properties{UR_STRUCTURE_TYPE_KERNEL_NATIVE_PROPERTIES, nullptr,
                                                   owning};
    return urKernelCreateWithNativeHandle(native, context, builtProgram(), &properties, wrapper);
  });
}

SCENARIO(urEventCreateWithNativeHandle, owns_if_asked) {
  ur_event_handle_t event = Counters().step(queue);
  // By then the driver has dropped its own references to the event.
  checkWorks(queue);
  OK(urQueueFinish(queue));
  const ur_native_handle_t native = NATIVE(urEventGetNativeHandle, event);
  OpenClCount("Event", ofEvent, native).check<ur_event_handle_t>([&](bool owning, auto *wrapper) {
    const ur_event_native_properties_t properties{UR_STRUCTURE_TYPE_EVENT_NATIVE_PROPERTIES, nullptr, owning};
    return urEventCreateWithNativeHandle(native, context, &properties, wrapper);
  });
}

// OpenCL's objects know their parents, so a wrapper can name what its creator left out.
SCENARIO(urQueueCreateWithNativeHandle, finds_its_device) {
  if (backend != UR_BACKEND_OPENCL)
    notApplicable("only OpenCL's objects know their parents");
  const ur_native_handle_t native = NATIVE(urQueueGetNativeHandle, queue, nullptr);
  auto &wrapper = owned<ur_queue_handle_t>();
  OK(urQueueCreateWithNativeHandle(native, context, nullptr, nullptr, &wrapper));
  EQUAL(info<UR_QUEUE_INFO_DEVICE>(wrapper), device);
}

SCENARIO(urEventCreateWithNativeHandle, finds_its_queue) {
  if (backend != UR_BACKEND_OPENCL)
    notApplicable("only OpenCL's objects know their parents");
  const ur_native_handle_t native = NATIVE(urEventGetNativeHandle, Counters().step(queue));
  auto &wrapper = newEvent();
  OK(urEventCreateWithNativeHandle(native, context, nullptr, &wrapper));
  ur_queue_handle_t found = info<UR_EVENT_INFO_COMMAND_QUEUE>(wrapper);
  CHECK(found);
  EQUAL(NATIVE(urQueueGetNativeHandle, found, nullptr), NATIVE(urQueueGetNativeHandle, queue, nullptr));
}

SCENARIO(urKernelCreateWithNativeHandle, finds_its_program) {
  if (backend != UR_BACKEND_OPENCL)
    notApplicable("only OpenCL's objects know their parents");
  const ur_native_handle_t native = NATIVE(urKernelGetNativeHandle, makeKernel("advance"));
  auto &wrapper = owned<ur_kernel_handle_t>();
  OK(urKernelCreateWithNativeHandle(native, context, nullptr, nullptr, &wrapper));
  ur_program_handle_t found = info<UR_KERNEL_INFO_PROGRAM>(wrapper);
  EQUAL(NATIVE(urProgramGetNativeHandle, found), NATIVE(urProgramGetNativeHandle, builtProgram()));
}

SCENARIO(urContextCreateWithNativeHandle, finds_its_devices) {
  if (backend != UR_BACKEND_OPENCL)
    notApplicable("only OpenCL's objects know their parents");
  auto &wrapper = owned<ur_context_handle_t>();
  OK(urContextCreateWithNativeHandle(NATIVE(urContextGetNativeHandle, context), adapter, 0, nullptr, nullptr,
                                     &wrapper));
  CHECK(info<UR_CONTEXT_INFO_DEVICES>(wrapper) == devices);
}

SCENARIO(urMemGetNativeHandle, needs_no_device_on_opencl) {
  if (backend != UR_BACKEND_OPENCL)
    notApplicable("only OpenCL has one object for all devices");
  ur_mem_handle_t buffer = makeBuffer(noise(64));
  EQUAL(NATIVE(urMemGetNativeHandle, buffer, nullptr), NATIVE(urMemGetNativeHandle, buffer, device));
}
