#include "runtime/layers/validation/report.hpp"

#include "backends/common/log.hpp"
#include "generated/common/options.hpp"

#include <cerrno>
#include <cstring>
#include <fcntl.h>
#include <unistd.h>

namespace urchin::validation {
namespace {

constinit Logger validationLog("validation");

// Opened for each line, so that processes can share the file and no descriptor outlives a report.
void appendFinding(std::string_view id) {
  const std::string path(option::validationFindings.text());
  if (path.empty())
    return;
  const std::string line = concat(id, '\n');
  const int file = open(path.c_str(), O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (file < 0 || write(file, line.data(), line.size()) < 0)
    validationLog.log(UR_LOGGER_LEVEL_WARN, "cannot write ", path, ": ", std::strerror(errno));
  if (file >= 0)
    close(file);
}

} // namespace

void startReports() { validationLog.configure(UR_LOGGER_LEVEL_WARN); }

void finishReports() noexcept { validationLog.flush(); }

void report(std::string_view id, std::string_view text) noexcept {
  validationLog.log(UR_LOGGER_LEVEL_ERROR, id, ": ", text);
  try {
    appendFinding(id);
  } catch (const std::bad_alloc &) {
    validationLog.log(UR_LOGGER_LEVEL_WARN, "a finding was not counted, because the host is out of memory");
  }
}

void reportLeaks(const std::string &heading, const std::vector<std::string> &listed, size_t count) {
  std::string text = heading;
  for (const std::string &leak : listed)
    text += concat("\n  ", leak);
  if (count > listed.size())
    text += concat("\n  and ", count - listed.size(), " more");
  report("leak", text);
}

} // namespace urchin::validation
