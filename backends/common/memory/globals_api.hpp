// The functions on a program's variables, as `shared` items. Beside the Queue of transfers.hpp they need
// `Program::metadata()` and
//
//   std::optional<std::span<std::byte>> Program::findGlobal(Device &, const char *symbol);
#pragma once

#include "backends/common/memory/transfers.hpp"

namespace urchin {
namespace lowering {

template <typename Program, typename Device>
std::span<std::byte> globalOf(Program &program, Device &device, const char *name) {
  const std::string *symbol = program.metadata().globalSymbol(name);
  const auto global = program.findGlobal(device, symbol ? symbol->c_str() : name);
  if (!global)
    fail(UR_RESULT_ERROR_INVALID_VALUE, "the program has no variable '", name, "'");
  return *global;
}

template <typename Queue, typename Program>
std::byte *partOfGlobal(Queue &queue, Program &program, const char *name, size_t offset, size_t size) {
  const std::span<std::byte> global = globalOf(program, queue.device(), name);
  if (!fits(offset, size, global.size()))
    fail(UR_RESULT_ERROR_INVALID_VALUE, size, " bytes at offset ", offset, " do not fit in '", name,
         "', which has ", global.size());
  return global.data() + offset;
}

} // namespace lowering

namespace shared {

template <typename Device, typename Program>
void programGetGlobalVariablePointer(Device &device, Program &program, const char *name, size_t *size,
                                     void *&address) {
  const std::span<std::byte> global = lowering::globalOf(program, device, name);
  address = global.data();
  if (size)
    *size = global.size();
}

template <typename Queue, typename Program>
void enqueueDeviceGlobalVariableWrite(Queue &queue, Program &program, const char *name, bool blocking,
                                      size_t size, size_t offset, const void *from, const Sync &sync) {
  lowering::send(queue, Copy::linear(lowering::partOfGlobal(queue, program, name, offset, size), from, size),
                 {UR_COMMAND_DEVICE_GLOBAL_VARIABLE_WRITE, sync, blocking});
}

template <typename Queue, typename Program>
void enqueueDeviceGlobalVariableRead(Queue &queue, Program &program, const char *name, bool blocking,
                                     size_t size, size_t offset, void *to, const Sync &sync) {
  lowering::send(queue, Copy::linear(to, lowering::partOfGlobal(queue, program, name, offset, size), size),
                 {UR_COMMAND_DEVICE_GLOBAL_VARIABLE_READ, sync, blocking});
}

} // namespace shared
} // namespace urchin
