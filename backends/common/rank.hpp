// A process's place in a job of several, and the output files that they must not take from each other.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace urchin {

std::optional<uint64_t> worldRank();

// The rank among the processes on this machine.
std::optional<uint64_t> localRank();

// Puts a tag before the extension: out/trace.json becomes out/trace.<tag>.json.
std::string taggedPath(const std::string &path, const std::string &tag);

// Tags an output file with the rank, if there is one. Devices and pipes keep their names.
std::string pathForRank(const std::string &path);

// Whether a file has the output of a process that the same `urrun` or `urtrace` has started.
bool writtenInThisRun(const std::string &path);

} // namespace urchin
