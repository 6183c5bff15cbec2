// A cl_program, with what drivers forget or disagree on: its devices, its module and its metadata.
#pragma once

#include "backends/common/metadata.hpp"
#include "backends/opencl/context.hpp"

namespace urchin::opencl {

class Program : public Object<Program, ur_program_handle_t> {
public:
  // `native` is null after a link that failed and left no object.
  Program(Context &context, Devices devices, Native<cl_program> native, ProgramMetadata metadata,
          std::vector<uint8_t> il = {})
      : context_(context), devices_(std::move(devices)), native_(std::move(native)),
        metadata_(std::move(metadata)), il_(std::move(il)) {}

  Context &context() const { return *context_; }
  const Devices &devices() const { return devices_; }
  const ProgramMetadata &metadata() const { return metadata_; }
  const std::vector<uint8_t> &il() const { return il_; }

  // Fails with INVALID_PROGRAM_EXECUTABLE if there is none.
  cl_program native() const;

  // Empty for a device that the driver has not heard of in connection with this program.
  template <typename T>
  std::optional<T> buildInfo(const Device &device, cl_program_build_info name) const {
    return native_ ? cl().clGetProgramBuildInfo.tryGet<T>(native_.get(), device.native(), name)
                   : std::nullopt;
  }
  std::string buildText(const Device &device, cl_program_build_info name) const;

  // With the kernels that the adapter added.
  std::vector<std::string> kernelNames() const;

  // Why linking failed, if it did.
  std::string linkFailure;

private:
  const Ref<Context> context_;
  const Devices devices_;
  const Native<cl_program> native_;
  const ProgramMetadata metadata_;
  const std::vector<uint8_t> il_;
};

} // namespace urchin::opencl
