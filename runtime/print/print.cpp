#include "runtime/print/print.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <exception>
#include <utility>

namespace urchin::print {
namespace {

// Bounds on what a wrong count or a circular chain can make the printer read.
constexpr size_t mostElements = 256;
constexpr int mostChainLinks = 16;

template <typename T>
T load(const void *value) {
  T result;
  std::memcpy(&result, value, sizeof result);
  return result;
}

uint64_t loadUnsigned(const void *value, size_t size) {
  uint64_t result = 0;
  std::memcpy(&result, value, size);
  return result;
}

const void *offsetBy(const void *base, size_t bytes) { return static_cast<const char *>(base) + bytes; }

size_t elementSize(Shape shape) { return shape.pointers ? sizeof(void *) : shape.type->size; }

const void *addressOf(const Type &owner, const Member &member, const void *record) {
  const void *field = offsetBy(record, member.offset);
  return owner.kind == Kind::Params ? load<const void *>(field) : field;
}

class Printer {
public:
  Printer(std::string &text, Outputs outputs) : text_(text), outputs_(outputs) {}

  void value(const Type &type, const void *value) {
    switch (type.kind) {
    case Kind::Void: break;
    case Kind::Character: text_ += load<char>(value); break;
    case Kind::Signed: signedNumber(value, type.size); break;
    case Kind::Unsigned: number(loadUnsigned(value, type.size)); break;
    case Kind::Float:
      type.size == sizeof(float) ? number(load<float>(value)) : number(load<double>(value));
      break;
    case Kind::Address: address(load<const void *>(value)); break;
    case Kind::Enum: enumerator(type, load<uint32_t>(value)); break;
    case Kind::Flags: flags(type, load<uint32_t>(value)); break;
    case Kind::Params: members(type, value); break;
    case Kind::Struct:
    case Kind::Union:
      open(type);
      members(type, value);
      text_ += '}';
      break;
    }
  }

  void member(const Type &owner, const Member &member, const void *record) {
    const void *field = addressOf(owner, member, record);
    const auto sibling = [&](size_t index) {
      const Member &other = owner.members[index];
      const void *place = addressOf(owner, other, record);
      return place ? loadUnsigned(place, other.shape.type->size) : 0;
    };
    if (!field)
      return address(field);
    if (member.isOutput && outputs_ == Outputs::Unwritten)
      return address(load<const void *>(field));

    switch (member.role) {
    case Role::Plain:
    case Role::Alternative: return shaped(member.shape, field);
    case Role::Tagged: return alternative(*member.shape.type, sibling(member.key), field);
    case Role::Chain: return chain(load<const void *>(field));
    case Role::Array: return counted(member.shape, load<const void *>(field), sibling(member.key));
    case Role::Answer:
      const Enumerator *query = find(*owner.members[member.key].shape.type, sibling(member.key));
      const void *answer = load<const void *>(field);
      address(answer);
      if (query && answer) {
        text_ += " (";
        this->answer(*query, answer, std::min(sibling(member.size), reportedSize(owner, member, record)));
        text_ += ')';
      }
    }
  }

  void answer(const Enumerator &query, const void *answer, size_t size) {
    const Shape shape = query.answer;
    if (shape.type->kind == Kind::Character && shape.extent == anyLength) {
      text_.append(static_cast<const char *>(answer), strnlen(static_cast<const char *>(answer), size));
    } else if (shape.extent != 0) {
      elements(shape.pointers ? Shape{&types::address} : Shape{shape.type}, answer,
               std::min<size_t>(size / elementSize(shape), shape.extent));
    } else if (size < elementSize(shape)) {
      text_ += "invalid size (is: " + std::to_string(size) +
               ", expected: >=" + std::to_string(elementSize(shape)) + ')';
    } else {
      shaped(shape, answer);
    }
  }

private:
  // A getter may fill less than its room, and says how much in the parameter after the answer.
  static uint64_t reportedSize(const Type &owner, const Member &answer, const void *record) {
    const bool reports = &answer != &owner.members.back() && (&answer)[1].isOutput;
    const void *parameter = reports ? addressOf(owner, (&answer)[1], record) : nullptr;
    const auto *size = parameter ? load<const size_t *>(parameter) : nullptr;
    return size ? *size : UINT64_MAX;
  }

  template <typename T, typename... Base>
  void number(T value, Base... base) {
    char digits[40];
    text_.append(digits, std::to_chars(digits, digits + sizeof digits, value, base...).ptr);
  }

  void signedNumber(const void *value, size_t size) {
    const size_t unusedBits = 64 - 8 * size;
    number(static_cast<int64_t>(loadUnsigned(value, size) << unusedBits) >> unusedBits);
  }

  void address(const void *pointer) {
    text_ += pointer ? "0x" : "nullptr";
    if (pointer)
      number(reinterpret_cast<uintptr_t>(pointer), 16);
  }

  void enumerator(const Type &type, uint32_t value) {
    const Enumerator *known = find(type, value);
    text_ += known ? known->name : "unknown enumerator";
  }

  void flags(const Type &type, uint32_t bits) {
    const char *separator = "";
    if (bits == 0)
      text_ += '0';
    for (const Enumerator &flag : type.values)
      if (flag.value != 0 && (bits & flag.value) == flag.value) {
        text_.append(std::exchange(separator, " | ")).append(flag.name);
        bits &= ~flag.value;
      }
    if (bits != 0) {
      text_.append(separator).append("unknown bit flags ");
      for (int bit = 31; bit >= 0; --bit)
        text_ += (bits >> bit & 1) != 0 ? '1' : '0';
    }
  }

  void open(const Type &type) {
    text_.append(type.kind == Kind::Union ? "(union " : "(struct ").append(type.name).append("){");
  }

  void members(const Type &type, const void *record) {
    const char *separator = ".";
    for (const Member &field : type.members) {
      text_.append(std::exchange(separator, ", .")).append(field.name).append(" = ");
      member(type, field, record);
    }
  }

  void alternative(const Type &type, uint64_t tag, const void *storage) {
    open(type);
    const auto chosen = std::find_if(type.members.begin(), type.members.end(),
                                     [tag](const Member &field) { return field.key == tag; });
    if (chosen == type.members.end()) {
      text_ += "<unknown>";
    } else {
      text_.append(".").append(chosen->name).append(" = ");
      // What a union's pointer leads to has a length of its own, and perhaps no terminator.
      shaped(chosen->shape.pointers ? Shape{&types::address} : chosen->shape, storage);
    }
    text_ += '}';
  }

  void chain(const void *next) {
    address(next);
    const Type *type = next ? recordOf(load<ur_structure_type_t>(next)) : nullptr;
    if (!type || chainLinks_ == mostChainLinks)
      return;
    ++chainLinks_;
    text_ += " (";
    value(*type, next);
    text_ += ')';
    --chainLinks_;
  }

  void counted(Shape shape, const void *first, size_t count) {
    address(first);
    if (!first)
      return;
    text_ += ' ';
    elements(shape.pointers > 1 ? Shape{&types::address} : Shape{shape.type}, first, count);
  }

  void elements(Shape element, const void *first, size_t count) {
    text_ += '{';
    for (size_t index = 0; index < std::min(count, mostElements); ++index) {
      text_ += index == 0 ? "" : ", ";
      shaped(element, offsetBy(first, index * elementSize(element)));
    }
    text_ += count > mostElements ? ", ...}" : "}";
  }

  void shaped(Shape shape, const void *storage) {
    if (shape.extent != 0)
      return elements({shape.type, shape.pointers}, storage, shape.extent);
    if (shape.pointers == 0)
      return value(*shape.type, storage);

    const void *target = load<const void *>(storage);
    const Shape inner{shape.type, static_cast<uint8_t>(shape.pointers - 1)};
    address(target);
    if (!target || elementSize(inner) == 0)
      return;
    text_ += " (";
    if (inner.pointers == 0 && inner.type->kind == Kind::Character)
      text_ += static_cast<const char *>(target);
    else
      shaped(inner, target);
    text_ += ')';
  }

  std::string &text_;
  Outputs outputs_;
  int chainLinks_ = 0;
};

} // namespace

const Enumerator *find(const Type &enumeration, uint32_t value) {
  const auto found =
      std::lower_bound(enumeration.values.begin(), enumeration.values.end(), value,
                       [](const Enumerator &entry, uint32_t key) { return entry.value < key; });
  return found != enumeration.values.end() && found->value == value ? &*found : nullptr;
}

void append(std::string &text, const Type &type, const void *value, Outputs outputs) {
  Printer(text, outputs).value(type, value);
}

void appendMember(std::string &text, const Type &owner, const Member &member, const void *record,
                  Outputs outputs) {
  Printer(text, outputs).member(owner, member, record);
}

void appendAnswer(std::string &text, const Enumerator &query, const void *answer, size_t size) {
  Printer(text, Outputs::Written).answer(query, answer, size);
}

ur_result_t copyOut(const Type &type, const void *value, char *buffer, size_t size, size_t *needed) noexcept
    try {
  if (!value)
    return UR_RESULT_ERROR_INVALID_NULL_POINTER;
  std::string text;
  append(text, type, value);
  if (needed)
    *needed = text.size() + 1;
  if (!buffer)
    return UR_RESULT_SUCCESS;
  if (size <= text.size())
    return UR_RESULT_ERROR_INVALID_SIZE;
  std::memcpy(buffer, text.c_str(), text.size() + 1);
  return UR_RESULT_SUCCESS;
} catch (const std::exception &) {
  return UR_RESULT_ERROR_OUT_OF_HOST_MEMORY;
}

} // namespace urchin::print
