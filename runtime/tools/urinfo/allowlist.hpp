// SYCL_DEVICE_ALLOWLIST, by which the SYCL runtime hides devices that the loader lists.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace urchin::tools {

class Allowlist {
public:
  // Values by the list's keys, such as BackendName and DriverVersion.
  using Traits = std::map<std::string, std::string>;

  // From the environment, or else from the sycl.conf that SYCL would read. Empty if neither is found.
  // Throws an Error if the list is malformed.
  static std::optional<Allowlist> find();

  bool allows(const Traits &device) const;

  // The file that the list came from, or empty for the environment.
  const std::string &file() const { return file_; }

private:
  Allowlist(std::string_view text, std::string file);

  // A device must match all the patterns of one of these.
  std::vector<Traits> alternatives_;
  std::string file_;
};

} // namespace urchin::tools
