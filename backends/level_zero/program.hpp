// A program has one build for each of its devices.
#pragma once

#include "backends/common/metadata.hpp"
#include "backends/level_zero/module.hpp"

namespace urchin::level_zero {

// Thread-safe.
class Program : public Object<Program, ur_program_handle_t> {
public:
  struct Build {
    ur_program_build_status_t status = UR_PROGRAM_BUILD_STATUS_NONE;
    ur_program_binary_type_t type = UR_PROGRAM_BINARY_TYPE_NONE;
    std::string options, log;
    std::shared_ptr<const Bytes> binary; // given by the application
    std::optional<SpirvUnit> object;
    Owned<ze_module_handle_t> module;
  };

  Program(Context &context, std::vector<Device *> devices, ProgramMetadata metadata)
      : context_(context), devices_(std::move(devices)), metadata_(std::move(metadata)),
        builds_(devices_.size()) {}
  ~Program();

  // One of these follows construction, before another thread has the program.
  void setSpirv(const void *spirv, size_t size);
  void setBinary(size_t index, Bytes binary);
  void setImported(const Owned<ze_module_handle_t> &module, bool borrowed);
  void link(const std::vector<Device *> &devices, const std::vector<Program *> &inputs,
            const std::string &options);

  void setConstants(std::span<const ur_specialization_constant_info_t> constants);
  void build(const std::vector<Device *> &devices, const std::string &options);
  void compile(const std::vector<Device *> &devices, const std::string &options);

  Context &context() const { return *context_; }
  const std::vector<Device *> &devices() const { return devices_; }
  size_t indexOf(const Device &device) const { return device.indexIn(devices_, "program"); }
  const ProgramMetadata &metadata() const { return metadata_; }
  const Bytes *spirv() const { return source_.spirv.get(); }

  Build buildFor(const Device &device) const;

  // These fail with INVALID_PROGRAM_EXECUTABLE.
  Owned<ze_module_handle_t> module(const Device &device) const;
  Device &firstBuilt() const;
  std::optional<std::span<std::byte>> findGlobal(const Device &device, const char *symbol) const;

private:
  void record(Build &build, BuiltModule built, const std::string &options, ur_result_t failure);

  Ref<Context> context_;
  const std::vector<Device *> devices_;
  ProgramMetadata metadata_;
  std::map<uint32_t, size_t> constantSizes_;
  bool borrowed_ = false;
  mutable std::mutex mutex_;
  SpirvUnit source_;
  std::vector<Build> builds_;
};

} // namespace urchin::level_zero
