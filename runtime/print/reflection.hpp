// The form in which generated/print/types.cpp describes the API's types.
#pragma once

#include <ur_api.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace urchin::print {

enum class Kind : uint8_t {
  Void,
  Character,
  Signed,
  Unsigned,
  Float,
  Address,
  Enum,
  Flags,
  Struct,
  Union,
  Params
};

struct Type;

inline constexpr uint16_t anyLength = UINT16_MAX;

// A type with its pointer levels and, unless `extent` is 0, an array around them.
struct Shape {
  const Type *type = nullptr;
  uint8_t pointers = 0;
  uint16_t extent = 0;
};

struct Enumerator {
  uint32_t value;
  const char *name;
  Shape answer = {}; // Only an info query has one.
};

enum class Role : uint8_t {
  Plain,
  Array,       // `key` is the index of the sibling that counts the elements.
  Tagged,      // `key` is the index of the sibling that selects the union's member.
  Alternative, // `key` is the enumerator that selects this member of a union.
  Chain,       // Points to a record that starts with its stype.
  Answer,      // `key` is the index of the sibling that names the query, and `size` that of its size.
};

struct Member {
  const char *name;
  Shape shape;
  uint16_t offset;
  bool isOutput;
  Role role = Role::Plain;
  uint32_t key = 0;
  uint8_t size = 0;
};

struct Type {
  Kind kind;
  uint16_t size;
  const char *name = "";                   // For Params, the function's name.
  std::span<const Enumerator> values = {}; // Sorted by value.
  std::span<const Member> members = {};    // For Params, each is reached through a pointer.
};

namespace types {
inline constexpr Type nothing{Kind::Void, 0};
inline constexpr Type character{Kind::Character, 1};
inline constexpr Type address{Kind::Address, sizeof(void *)};
template <typename T>
inline constexpr Type number{std::is_floating_point_v<T> ? Kind::Float
                             : std::is_signed_v<T>       ? Kind::Signed
                                                         : Kind::Unsigned,
                             sizeof(T)};
} // namespace types

// Each returns null for a value that the spec does not define.
const Enumerator *find(const Type &enumeration, uint32_t value);
const Type *paramsOf(ur_function_t function);
const Type *recordOf(ur_structure_type_t stype);

} // namespace urchin::print
