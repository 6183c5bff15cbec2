// Tracks every handle that the application gets. Thread-safe; no lock is held while an adapter runs.
#pragma once

#include "generated/common/handle_types.hpp"
#include "runtime/layers/validation/call.hpp"

#include <optional>

namespace urchin::validation {

// Tells objects apart even when the adapter gives them the same address. Zero stands for none.
using Serial = uint64_t;

struct Handle {
  Handle() = default;
  Handle(const void *address, HandleType type) : address(address), type(type) {}
  template <typename Typed>
  Handle(Typed *handle) : address(handle), type(handleTypeOf(handle)) {}

  const void *address = nullptr;
  HandleType type = HandleType::none;
};

enum class Origin : uint8_t {
  // The application owns a reference.
  made,
  // As `made`, around a native object that the driver may know more about than the layer.
  imported,
  // A root device, whose references do not count, or another name for a sub-device, whose references do.
  discovered,
  // The adapter keeps it, as it does a platform or a default pool.
  lent,
  // It lasts as long as the object that it came from.
  part,
};

// `source` is the handle that decides the new object's context, if there is one. Null handles are ignored.
void trackHandle(const Call &call, Handle handle, Origin origin, Handle source);

// A query has given these handles, so the adapter has their objects for as long as `subject` lasts.
void trackAnswer(const Call &call, Handle subject, HandleType type, const void *answer, size_t size);

// The application has the native object, and may use it behind the layer's back.
void trackExport(Handle handle);

void trackRetain(Handle handle);

// Comes before the adapter's release, after which another thread may get the same address. Returns false if
// the application owns no reference; that is reported when lifetimes are checked.
bool trackRelease(Check check, Handle handle);

// The checks hold for a null handle, which has rules of its own.
bool isAlive(Check check, Handle handle);
bool isInContextOf(Check check, Handle handle, Handle source);

// What is known of a handle that the adapter can safely be given.
struct Identity {
  Serial serial;
  // Zero for an object outside any context, or in an imported one, which may be another under a new name.
  Serial context;
  bool isOwned;
  bool isSharedWithDriver;
};

std::optional<Identity> identify(Handle handle);

// The type, the address, and where the object was made and released.
std::string describeHandle(Handle handle);

void reportLeakedHandles();
void forgetHandles() noexcept;

// The answer to a query, if the adapter has one. It is not asked about stale handles.
template <typename T, typename Getter, typename... Arguments>
std::optional<T> ask(Getter getter, Arguments... arguments) {
  const auto isUsable = []<typename Argument>(Argument argument) {
    if constexpr (requires { handleTypeOf(argument); })
      return identify(argument).has_value();
    return true;
  };
  T answer{};
  if (!(isUsable(arguments) && ...) || getter(arguments..., sizeof(T), &answer, nullptr) != UR_RESULT_SUCCESS)
    return std::nullopt;
  return answer;
}

} // namespace urchin::validation
