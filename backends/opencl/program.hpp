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

  // Empty for a device that no build has included.
  template <typename T>
  std::optional<T> buildInfo(const Device &device, cl_program_build_info name) const {
    const bool isLeftOut = !builtFor.empty() && !builtFor.contains(&device);
    return native_ && !isLeftOut ? cl().clGetProgramBuildInfo.tryGet<T>(native_.get(), device.native(), name)
                                 : std::nullopt;
  }
  std::string buildText(const Device &device, cl_program_build_info name) const;

  // With the kernels that the adapter added.
  std::vector<std::string> kernelNames() const;

  // What the SPIR-V behind this program says about a kernel. It is slow, and for what a driver cannot tell.
  std::optional<spirv::KernelInterface> describe(std::string_view kernel) const;
  void inheritModules(const Program &input);

  // The binaries that it was made from, until it is built. PoCL gives none back before that.
  std::vector<std::vector<uint8_t>> givenBinaries;

  // The devices of all builds so far. Empty if there was none, or if the application made the program.
  std::set<const Device *> builtFor;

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
};

} // namespace urchin::opencl
