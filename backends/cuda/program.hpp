// Programs: for each device, a Source and what has become of it.
#pragma once

#include "backends/cuda/code.hpp"
#include "backends/cuda/context.hpp"

namespace urchin::cuda {

class Program : public Object<Program, ur_program_handle_t> {
public:
  struct Build {
    Device *device;
    // Null on a device that a link left out or failed for.
    std::shared_ptr<Source> source;
    std::shared_ptr<Executable> executable;
    ur_program_build_status_t status = UR_PROGRAM_BUILD_STATUS_NONE;
    ur_program_binary_type_t type = UR_PROGRAM_BINARY_TYPE_NONE;
    std::string options, log;
  };

  Program(Context &context, std::vector<Build> builds, ProgramMetadata metadata)
      : context_(context), metadata_(std::move(metadata)), builds_(std::move(builds)) {}
  // One source for all of the context's devices.
  Program(Context &context, const std::shared_ptr<Source> &source, ProgramMetadata metadata);

  Context &context() const { return *context_; }
  const ProgramMetadata &metadata() const { return metadata_; }
  std::vector<ur_device_handle_t> devices() const;

  void compile(std::span<const ur_device_handle_t> devices, const char *options);
  void build(std::span<const ur_device_handle_t> devices, const char *options);
  void link(std::span<const ur_device_handle_t> devices, std::span<const ur_program_handle_t> inputs,
            const char *options);

  // Calls `visit(Build &)` for each device in turn, with the program locked.
  template <typename Visit>
  void forEachBuild(Visit &&visit) {
    const std::lock_guard lock(mutex_);
    for (Build &build : builds_)
      visit(build);
  }

  // A copy. Fails with INVALID_DEVICE if the program is not for `device`.
  Build buildFor(const Device &device);

  // Returns `use(Executable &)`, called as that class demands, or fails with INVALID_PROGRAM_EXECUTABLE.
  template <typename Use>
  auto withExecutable(Device &device, Use &&use) {
    const std::lock_guard lock(mutex_);
    Executable &executable = executableOn(device);
    const Current current(device);
    return use(executable);
  }

  std::optional<std::span<std::byte>> findGlobal(Device &device, const char *symbol);

private:
  Build &find(const Device &device);
  Executable &executableOn(const Device &device);
  void load(Build &build);

  const Ref<Context> context_;
  const ProgramMetadata metadata_;
  std::mutex mutex_;
  std::vector<Build> builds_;
};

} // namespace urchin::cuda
