#include "backends/native_cpu/host.hpp"

#include "generated/common/options.hpp"

#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace urchin::native_cpu::host {
namespace {

uint64_t systemValue(int name) { return static_cast<uint64_t>(std::max(0L, sysconf(name))); }

// The value of the first "key: value" line of a file under /proc.
std::string procField(const char *path, std::string_view key, const char *fallback) {
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    const size_t value = line.find_first_not_of(" \t:", key.size());
    if (line.starts_with(key) && value != std::string::npos)
      return line.substr(value);
  }
  return fallback;
}

uint64_t allowedCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                         : systemValue(_SC_NPROCESSORS_ONLN);
}

} // namespace

uint32_t threadCount() {
  static const auto count = static_cast<uint32_t>(countFrom(option::nativeCpuThreads, allowedCores(), 1024));
  return count;
}

uint64_t countFrom(const Option &option, uint64_t fallback, uint64_t most) {
  const uint64_t count = option.number(fallback);
  if (count == fallback || (count >= 1 && count <= most))
    return count;
  option.reject("it is not a number from 1 to " + std::to_string(most));
  return fallback;
}

std::string processorName() { return procField("/proc/cpuinfo", "model name", "Host CPU"); }
std::string vendorName() { return procField("/proc/cpuinfo", "vendor_id", "Unknown vendor"); }

uint32_t vendorId() {
  const std::string vendor = vendorName();
  return vendor == "GenuineIntel" ? 0x8086 : vendor == "AuthenticAMD" ? 0x1022 : 0;
}

uint32_t clockMegahertz() {
  // The file gives the current rate, and a query should give the same answer each time.
  static const auto rate = static_cast<uint32_t>(std::stoul(procField("/proc/cpuinfo", "cpu MHz", "0")));
  return rate;
}

uint32_t vectorBytes() {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512f"))
    return 64;
  if (__builtin_cpu_supports("avx2"))
    return 32;
#endif
  return 16;
}

uint64_t memoryBytes() {
  static const uint64_t bytes = systemValue(_SC_PHYS_PAGES) * systemValue(_SC_PAGESIZE);
  return bytes;
}

uint64_t freeMemoryBytes() { return std::stoull(procField("/proc/meminfo", "MemAvailable", "0")) * 1024; }

uint64_t cacheBytes() {
  return std::max(systemValue(_SC_LEVEL2_CACHE_SIZE), systemValue(_SC_LEVEL3_CACHE_SIZE));
}
uint32_t cacheLineBytes() { return static_cast<uint32_t>(systemValue(_SC_LEVEL1_DCACHE_LINESIZE)); }

bool isMapped(const void *address) {
  const char *page =
      static_cast<const char *>(address) - reinterpret_cast<uintptr_t>(address) % systemValue(_SC_PAGESIZE);
  unsigned char resident = 0;
  return mincore(const_cast<char *>(page), 1, &resident) == 0 || errno != ENOMEM;
}

} // namespace urchin::native_cpu::host
