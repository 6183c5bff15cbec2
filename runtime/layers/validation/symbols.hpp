// Names for the frames of a stack.
#pragma once

#include <string>

namespace urchin::validation {

bool isInThisLibrary(const void *address);

// Such as "run(int) (/path/program+0x1a2b)". addr2line takes the file and the offset.
std::string describeReturnAddress(const void *address);

} // namespace urchin::validation
