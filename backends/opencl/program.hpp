// A cl_program, with what drivers forget or disagree on: its devices, its module and its metadata.
#pragma once

#include "backends/common/metadata.hpp"
#include "backends/common/spirv/reflection.hpp"
#include "backends/opencl/context.hpp"

#include <set>

namespace urchin::opencl {

class Program : public Object<Program, ur_program_handle_t> {
public:
  // `native` is null after a link that failed and left no object.
  Program(Context &context, Devices devices, Native<cl_program> native, ProgramMetadata metadata,
          std::vector<uint8_t> il = {})
      : context_(context), devices_(std::move(devices)), native_(std::move(native)),
        metadata_(std::move(metadata)), il_(std::make_shared<std::vector<uint8_t>>(std::move(il))) {}

  Context &context() const { return *context_; }
  const Devices &devices() const { return devices_; }
  const ProgramMetadata &metadata() const { return metadata_; }
  const std::vector<uint8_t> &il() const { return *il_; }

  // Fails with INVALID_PROGRAM_EXECUTABLE if there is none.
  cl_program native() const;

  // Call it for each build, compilation or link: PoCL answers for every device as if it had been included.
  void noteBuild(const Devices &devices);
  const std::vector<cl_device_id> &lastBuiltFor() const { return lastBuiltFor_; }

  // Empty for a device that no build has included.
  template <typename T>
  std::optional<T> buildInfo(const Device &device, cl_program_build_info name) const {
    const bool isLeftOut = !builtFor_.empty() && !builtFor_.contains(device.native());
    return native_ && !isLeftOut ? cl().clGetProgramBuildInfo.tryGet<T>(native_.get(), device.native(), name)
                                 : std::nullopt;
  }
  std::string buildText(const Device &device, cl_program_build_info name) const;

  // With the kernels that the adapter added.
  std::vector<std::string> kernelNames() const;

  // What the SPIR-V behind this program says about a kernel, or null. The first call reads all of it.
  const spirv::KernelInterface *describe(std::string_view kernel);
  void inheritModules(const Program &input);

  // The binaries that it was made from, until it is built. PoCL gives none back before that.
  std::vector<std::vector<uint8_t>> givenBinaries;

  // Why linking failed, if it did.
  std::string linkFailure;

private:
  using Il = std::shared_ptr<const std::vector<uint8_t>>;

  const Ref<Context> context_;
  const Devices devices_;
  const Native<cl_program> native_;
  const ProgramMetadata metadata_;
  const Il il_;
  std::vector<Il> linkedModules_;
  std::once_flag describeOnce_;
  std::map<std::string, spirv::KernelInterface, std::less<>> kernels_;
  std::set<cl_device_id> builtFor_;
  std::vector<cl_device_id> lastBuiltFor_;
};

} // namespace urchin::opencl
