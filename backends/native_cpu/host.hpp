// What the operating system tells about this machine.
#pragma once

#include "backends/common/options.hpp"

#include <cstdint>
#include <string>

namespace urchin::native_cpu::host {

// The value of a variable that counts from 1 to `most`.
uint64_t countFrom(const Option &option, uint64_t fallback, uint64_t most);

// How many threads run one launch. The first call fixes it.
uint32_t threadCount();

std::string processorName();
std::string vendorName();
// The vendor's PCI id, or 0 if it is not known.
uint32_t vendorId();
// 0 if it is not known.
uint32_t clockMegahertz();
uint32_t vectorBytes();

uint64_t memoryBytes();
uint64_t freeMemoryBytes();
// These two are 0 if they are not known.
uint64_t cacheBytes();
uint32_t cacheLineBytes();

// Whether the address lies in any mapping of the process.
bool isMapped(const void *address);

} // namespace urchin::native_cpu::host
