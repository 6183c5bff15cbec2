// Where a trace goes. A failure gives one message and ends the trace, never the program.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <sys/types.h>
#include <utility>

namespace urchin::tracing {

// Not thread-safe.
class TraceFile {
public:
  // Takes a path, `stdout`, `stderr`, or an empty text for none. The current destination stays as it
  // is, so that a second urLoaderInit continues the trace. Returns whether a new trace begins.
  bool open(std::string_view destination);

  bool isOpen() const { return descriptor_ >= 0; }

  // A file always ends in `ending`, so it is whole even after a crash. A stream gets it on closing.
  void append(std::string_view text, std::string_view ending = {});

  void close();

  // False in a forked child, which must not write its copy of the parent's events.
  bool belongsToThisProcess() const;

private:
  void claim(const std::string &path);
  bool checkDescriptor();
  bool writeAll(std::string_view text, off_t offset) const;
  void giveUp();

  std::string destination_;
  std::string name_;
  std::string ending_;
  int descriptor_ = -1;
  // The device and the inode that the descriptor was opened on.
  std::pair<dev_t, ino_t> identity_;
  pid_t owner_ = 0;
  bool seekable_ = false;
  off_t size_ = 0;
};

} // namespace urchin::tracing
