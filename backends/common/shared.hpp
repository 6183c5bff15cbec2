// What any backend may list as `shared` in its manifest. Other parts of backends/common add to
// this namespace; a backend's objects.hpp includes the parts it uses.
#pragma once

#include "backends/common/error.hpp"
#include "backends/common/object.hpp"
#include "generated/adapters/arguments.hpp"

namespace urchin::shared {

template <typename T>
void retain(T &object) {
  object.retain();
}

template <typename T>
void release(T &object) {
  object.release();
}

template <typename T>
uint32_t query(T &object, info::ReferenceCount) {
  return object.referenceCount();
}

template <typename Adapter>
void adapterGetLastError(Adapter &, const char *&message, int32_t &error) {
  message = lastError().message;
  error = lastError().driverCode;
}

} // namespace urchin::shared
