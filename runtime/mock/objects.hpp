// The mock adapter's objects. They run nothing, but remember enough to answer queries consistently.
#pragma once

#include "generated/common/handle_types.hpp"

#include <ur_ddi.h>

#include <atomic>
#include <cstddef>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace urchin::mock {

// Generated.
extern const ur_extended_dditable_t table;

// How the mock answers a query for which the object has stored nothing.
struct Query {
  enum class Form { zero, text, references, relative };

  std::string_view name;
  size_t size;
  Form form = Form::zero;
  HandleType relative = HandleType::none;
};

class Object {
public:
  // The object keeps its parents, of which some may be null, alive.
  Object(HandleType type, std::initializer_list<void *> parents);
  Object(const Object &) = delete;
  Object &operator=(const Object &) = delete;
  ~Object();

  // The only object of a type, which lasts as long as the process.
  static Object &only(HandleType type);

  // An object without a release function, which lasts as long as this one.
  Object &makePart(HandleType type);

  void retain() { ++references_; }
  void release();

  // Only for objects that are not yet handed out.
  void storeBytes(std::string_view query, const void *answer, size_t size);
  template <typename T>
  void store(std::string_view query, T answer) {
    storeBytes(query, &answer, sizeof answer); // NOLINT(bugprone-sizeof-expression): handles are answers too
  }

  std::string answer(const Query &query) const;

  // Host memory for mappings, of the size that UR_MEM_INFO_SIZE gives.
  std::byte *contents();

  template <typename Handle>
  void handOut(Handle *destination) {
    *destination = reinterpret_cast<Handle>(this);
  }

private:
  const Object *relative(HandleType type) const;

  [[maybe_unused]] const ur_extended_dditable_t *table_ = &table;
  HandleType type_;
  bool isPermanent_ = false;
  std::atomic<uint32_t> references_{1};
  std::vector<Object *> parents_;
  std::vector<Object *> parts_;
  std::map<std::string_view, std::string> answers_;
  std::vector<std::byte> contents_;
};

inline Object &objectOf(void *handle) { return *static_cast<Object *>(handle); }

// USM of every kind is host memory, with an object that answers queries about it.
Object &allocate(void **address, size_t size, std::initializer_list<void *> parents);
void deallocate(const void *address);

// For an address outside all allocations, an object whose answers are zero.
Object &allocationAt(const void *address);

ur_result_t writeAnswer(const Object &subject, const Query &query, size_t room, void *value, size_t *size);

} // namespace urchin::mock
