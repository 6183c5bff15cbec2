// Device queries that the driver answers as they are. device_info.cpp has those that need translating.
#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {

std::string query(Device &device, info::Name) { return device.text(CL_DEVICE_NAME); }
std::string query(Device &device, info::Vendor) { return device.text(CL_DEVICE_VENDOR); }
std::string query(Device &device, info::Profile) { return device.text(CL_DEVICE_PROFILE); }
std::string query(Device &device, info::Version) { return device.text(CL_DEVICE_VERSION); }
std::string query(Device &device, info::BuiltInKernels) { return device.text(CL_DEVICE_BUILT_IN_KERNELS); }
std::string query(Device &device, info::Extensions) { return device.text(CL_DEVICE_EXTENSIONS); }
std::string query(Device &device, info::DriverVersion) { return device.text(CL_DRIVER_VERSION); }

bool query(Device &device, info::Available) { return device.get<cl_bool>(CL_DEVICE_AVAILABLE); }
bool query(Device &device, info::CompilerAvailable) {
  return device.get<cl_bool>(CL_DEVICE_COMPILER_AVAILABLE);
}
bool query(Device &device, info::LinkerAvailable) { return device.get<cl_bool>(CL_DEVICE_LINKER_AVAILABLE); }
bool query(Device &device, info::EndianLittle) { return device.get<cl_bool>(CL_DEVICE_ENDIAN_LITTLE); }
bool query(Device &device, info::ErrorCorrectionSupport) {
  return device.get<cl_bool>(CL_DEVICE_ERROR_CORRECTION_SUPPORT);
}
bool query(Device &device, info::HostUnifiedMemory) {
  return device.get<cl_bool>(CL_DEVICE_HOST_UNIFIED_MEMORY);
}
bool query(Device &device, info::ImageSupport) { return device.get<cl_bool>(CL_DEVICE_IMAGE_SUPPORT); }
bool query(Device &device, info::PreferredInteropUserSync) {
  return device.get<cl_bool>(CL_DEVICE_PREFERRED_INTEROP_USER_SYNC);
}

uint32_t query(Device &device, info::VendorId) { return device.get<cl_uint>(CL_DEVICE_VENDOR_ID); }
uint32_t query(Device &device, info::AddressBits) { return device.addressBits(); }
uint32_t query(Device &device, info::MaxClockFrequency) {
  return device.get<cl_uint>(CL_DEVICE_MAX_CLOCK_FREQUENCY);
}
uint32_t query(Device &device, info::MaxComputeUnits) {
  return device.get<cl_uint>(CL_DEVICE_MAX_COMPUTE_UNITS);
}
uint32_t query(Device &device, info::MaxWorkItemDimensions) {
  return device.get<cl_uint>(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS);
}
uint32_t query(Device &device, info::PartitionMaxSubDevices) {
  return device.get<cl_uint>(CL_DEVICE_PARTITION_MAX_SUB_DEVICES);
}
uint32_t query(Device &device, info::MemBaseAddrAlign) {
  return device.get<cl_uint>(CL_DEVICE_MEM_BASE_ADDR_ALIGN);
}
uint32_t query(Device &device, info::GlobalMemCachelineSize) {
  return device.get<cl_uint>(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE);
}
uint32_t query(Device &device, info::MaxConstantArgs) {
  return device.get<cl_uint>(CL_DEVICE_MAX_CONSTANT_ARGS);
}
uint32_t query(Device &device, info::MaxReadImageArgs) {
  return device.get<cl_uint>(CL_DEVICE_MAX_READ_IMAGE_ARGS);
}
uint32_t query(Device &device, info::MaxWriteImageArgs) {
  return device.get<cl_uint>(CL_DEVICE_MAX_WRITE_IMAGE_ARGS);
}
uint32_t query(Device &device, info::MaxSamplers) { return device.get<cl_uint>(CL_DEVICE_MAX_SAMPLERS); }

uint32_t query(Device &device, info::PreferredVectorWidthChar) {
  return device.get<cl_uint>(CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR);
}
uint32_t query(Device &device, info::PreferredVectorWidthShort) {
  return device.get<cl_uint>(CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT);
}
uint32_t query(Device &device, info::PreferredVectorWidthInt) {
  return device.get<cl_uint>(CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT);
}
uint32_t query(Device &device, info::PreferredVectorWidthLong) {
  return device.get<cl_uint>(CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG);
}
uint32_t query(Device &device, info::PreferredVectorWidthFloat) {
  return device.get<cl_uint>(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT);
}
uint32_t query(Device &device, info::PreferredVectorWidthDouble) {
  return device.get<cl_uint>(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE);
}
uint32_t query(Device &device, info::PreferredVectorWidthHalf) {
  return device.get<cl_uint>(CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF);
}
uint32_t query(Device &device, info::NativeVectorWidthChar) {
  return device.get<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR);
}
uint32_t query(Device &device, info::NativeVectorWidthShort) {
  return device.get<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT);
}
uint32_t query(Device &device, info::NativeVectorWidthInt) {
  return device.get<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_INT);
}
uint32_t query(Device &device, info::NativeVectorWidthLong) {
  return device.get<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG);
}
uint32_t query(Device &device, info::NativeVectorWidthFloat) {
  return device.get<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT);
}
uint32_t query(Device &device, info::NativeVectorWidthDouble) {
  return device.get<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE);
}
uint32_t query(Device &device, info::NativeVectorWidthHalf) {
  return device.get<cl_uint>(CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF);
}

uint64_t query(Device &device, info::GlobalMemSize) {
  return device.get<cl_ulong>(CL_DEVICE_GLOBAL_MEM_SIZE);
}
uint64_t query(Device &device, info::GlobalMemCacheSize) {
  return device.get<cl_ulong>(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE);
}
uint64_t query(Device &device, info::LocalMemSize) { return device.get<cl_ulong>(CL_DEVICE_LOCAL_MEM_SIZE); }
uint64_t query(Device &device, info::MaxConstantBufferSize) {
  return device.get<cl_ulong>(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
}
uint64_t query(Device &device, info::MaxMemAllocSize) {
  return device.get<cl_ulong>(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
}

size_t query(Device &device, info::MaxWorkGroupSize) {
  return device.get<size_t>(CL_DEVICE_MAX_WORK_GROUP_SIZE);
}
size_t query(Device &device, info::MaxParameterSize) {
  return device.get<size_t>(CL_DEVICE_MAX_PARAMETER_SIZE);
}
size_t query(Device &device, info::PrintfBufferSize) {
  return device.get<size_t>(CL_DEVICE_PRINTF_BUFFER_SIZE);
}
size_t query(Device &device, info::ProfilingTimerResolution) {
  return device.get<size_t>(CL_DEVICE_PROFILING_TIMER_RESOLUTION);
}
size_t query(Device &device, info::Image2dMaxWidth) {
  return device.get<size_t>(CL_DEVICE_IMAGE2D_MAX_WIDTH);
}
size_t query(Device &device, info::Image2dMaxHeight) {
  return device.get<size_t>(CL_DEVICE_IMAGE2D_MAX_HEIGHT);
}
size_t query(Device &device, info::Image3dMaxWidth) {
  return device.get<size_t>(CL_DEVICE_IMAGE3D_MAX_WIDTH);
}
size_t query(Device &device, info::Image3dMaxHeight) {
  return device.get<size_t>(CL_DEVICE_IMAGE3D_MAX_HEIGHT);
}
size_t query(Device &device, info::Image3dMaxDepth) {
  return device.get<size_t>(CL_DEVICE_IMAGE3D_MAX_DEPTH);
}
size_t query(Device &device, info::ImageMaxBufferSize) {
  return device.get<size_t>(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE);
}
size_t query(Device &device, info::ImageMaxArraySize) {
  return device.get<size_t>(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE);
}

} // namespace urchin::opencl
