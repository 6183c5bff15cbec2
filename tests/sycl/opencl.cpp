// What SYCL offers on OpenCL devices alone: images, sub-devices and native OpenCL objects.
#include "harness.hpp"

#include <sycl/backend/opencl.hpp>

namespace {

constexpr sycl::backend opencl = sycl::backend::opencl;

cl_uint driverReferences(cl_command_queue queue) {
  cl_uint count = 0;
  CHECK(clGetCommandQueueInfo(queue, CL_QUEUE_REFERENCE_COUNT, sizeof count, &count, nullptr) == CL_SUCCESS);
  return count;
}

} // namespace

CASE(images) {
  NEEDS(ext_intel_legacy_image);
  std::vector<sycl::float4> source(8);
  std::vector<sycl::float4> target(8);
  for (size_t i = 0; i < source.size(); ++i)
    source[i] = sycl::float4(i, 1, 2, 3);
  {
    constexpr auto order = sycl::image_channel_order::rgba;
    sycl::image<2> in(source.data(), order, sycl::image_channel_type::fp32, {4, 2});
    sycl::image<2> out(target.data(), order, sycl::image_channel_type::fp32, {4, 2});
    sycl::sampler clamping(sycl::coordinate_normalization_mode::unnormalized,
                           sycl::addressing_mode::clamp_to_edge, sycl::filtering_mode::nearest);
    queue.submit([&](sycl::handler &handler) {
      const auto from = in.get_access<sycl::float4, sycl::access::mode::read>(handler);
      const auto to = out.get_access<sycl::float4, sycl::access::mode::write>(handler);
      handler.parallel_for(sycl::range(4, 2), [=](sycl::id<2> i) {
        to.write(sycl::int2(i[0], i[1]), from.read(sycl::int2(i[0] + 1, i[1]), clamping));
      });
    });
  }
  const std::vector<float> shifted{1, 2, 3, 3, 5, 6, 7, 7};
  for (size_t i = 0; i < target.size(); ++i)
    CHECK(target[i].x() == shifted[i] && target[i].w() == 3);
}

CASE(sub_devices) {
  const sycl::device root = queue.get_device();
  const auto parts = root.create_sub_devices<sycl::info::partition_property::partition_by_counts>({1, 1});
  CHECK(parts.size() == 2);
  const sycl::context context(parts);
  for (const sycl::device &part : parts) {
    CHECK(part.get_info<sycl::info::device::parent_device>() == root);
    CHECK(part.get_info<sycl::info::device::max_compute_units>() == 1);
    sycl::queue partQueue(context, part);
    DeviceArray array(partQueue, 64);
    int *data = array.data();
    partQueue.parallel_for(64, [=](sycl::id<1> i) { data[i] = 64 - i; });
    CHECK(array.read() == sequence(64, 64, -1));
  }
}

CASE(interop_handles) {
  const sycl::device device = queue.get_device();
  CHECK(sycl::make_platform<opencl>(sycl::get_native<opencl>(device.get_platform())) ==
        device.get_platform());
  CHECK(sycl::make_device<opencl>(sycl::get_native<opencl>(device)) == device);

  cl_context nativeContext = sycl::get_native<opencl>(queue.get_context());
  const sycl::context context = sycl::make_context<opencl>(nativeContext);
  CHECK(context.get_devices() == queue.get_context().get_devices());

  cl_command_queue nativeQueue =
      clCreateCommandQueueWithProperties(nativeContext, sycl::get_native<opencl>(device), nullptr, nullptr);
  {
    sycl::queue imported = sycl::make_queue<opencl>(nativeQueue, context);
    CHECK(imported.get_device() == device);
    CHECK(driverReferences(nativeQueue) == 2);
  }
  CHECK(driverReferences(nativeQueue) == 1);
  clReleaseCommandQueue(nativeQueue);

  cl_event gate = clCreateUserEvent(nativeContext, nullptr);
  sycl::event event = sycl::make_event<opencl>({gate}, context);
  using Status = sycl::info::event::command_execution_status;
  CHECK(event.get_info<Status>() != sycl::info::event_command_status::complete);
  clSetUserEventStatus(gate, CL_COMPLETE);
  event.wait();
  CHECK(event.get_info<Status>() == sycl::info::event_command_status::complete);
  clReleaseEvent(gate);
  clReleaseContext(nativeContext);
}

CASE(interop_kernel) {
  const sycl::context context = queue.get_context();
  cl_context nativeContext = sycl::get_native<opencl>(context);
  const char *source = "kernel void add(global int *data, int n) { data[get_global_id(0)] += n; }";
  cl_program program = clCreateProgramWithSource(nativeContext, 1, &source, nullptr, nullptr);
  CHECK(clBuildProgram(program, 0, nullptr, "", nullptr, nullptr) == CL_SUCCESS);
  cl_kernel nativeKernel = clCreateKernel(program, "add", nullptr);
  std::vector<int> values = sequence(32);
  cl_mem memory = clCreateBuffer(nativeContext, CL_MEM_COPY_HOST_PTR, 128, values.data(), nullptr);
  {
    const sycl::kernel kernel = sycl::make_kernel<opencl>(nativeKernel, context);
    sycl::buffer<int> buffer = sycl::make_buffer<opencl, int>(memory, context);
    queue.submit([&](sycl::handler &handler) {
      handler.set_args(sycl::accessor(buffer, handler), 7);
      handler.parallel_for(sycl::range(32), kernel);
    });
    queue.submit([&](sycl::handler &handler) {
      const sycl::accessor data(buffer, handler, sycl::read_only);
      handler.host_task([&values, data](sycl::interop_handle native) {
        clEnqueueReadBuffer(native.get_native_queue<opencl>(), native.get_native_mem<opencl>(data)[0],
                            CL_TRUE, 0, 128, values.data(), 0, nullptr, nullptr);
      });
    });
    queue.wait_and_throw();
  }
  CHECK(values == sequence(32, 7));
  clReleaseMemObject(memory);
  clReleaseKernel(nativeKernel);
  clReleaseProgram(program);
  clReleaseContext(nativeContext);
}
