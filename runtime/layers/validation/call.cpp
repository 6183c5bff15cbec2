#include "runtime/layers/validation/call.hpp"

#include "generated/print/print.hpp"
#include "runtime/layers/validation/last_error.hpp"
#include "runtime/layers/validation/report.hpp"
#include "runtime/layers/validation/site.hpp"

#include <cstring>
#include <utility>

namespace urchin::validation {
namespace {

const void *pointerAt(const void *base, size_t offset) {
  const void *pointer = nullptr;
  std::memcpy(&pointer, static_cast<const char *>(base) + offset, sizeof pointer);
  return pointer;
}

// The members of a record or the arguments of a call, with pointers as bare addresses unless they are chosen.
void appendMembers(std::string &text, const print::Type &owner, const void *record, uint32_t readsThrough) {
  const char *separator = ".";
  for (const print::Member &member : owner.members) {
    text += concat(std::exchange(separator, ", ."), member.name, " = ");
    const bool isRead = (readsThrough & 1) != 0;
    readsThrough >>= 1;
    const print::Type &type = *member.shape.type;
    const bool isRecord = type.kind == print::Kind::Struct;
    if (member.shape.pointers == 0 || (isRead && !isRecord)) {
      print::appendMember(text, owner, member, record, print::Outputs::Unwritten);
      continue;
    }
    const void *target = owner.kind == print::Kind::Params ? pointerAt(pointerAt(record, member.offset), 0)
                                                           : pointerAt(record, member.offset);
    print::append(text, print::types::address, &target);
    if (isRead && target && member.role == print::Role::Plain) {
      text += " {";
      appendMembers(text, type, target, 0);
      text += '}';
    }
  }
}

} // namespace

ur_result_t Check::refuse(std::string_view detail) const {
  const print::Type &params = *print::paramsOf(call.function);
  const std::string id = concat(params.name, '.', rule.id);
  std::string text = rule.text;
  if (!detail.empty())
    text += concat("\n  ", detail);
  noteRefusal(concat(id, ": ", text));
  text += concat("\n  ", params.name, '(');
  appendMembers(text, params, call.params, rule.readsThrough);
  text += concat(") -> ", print::nameOf(rule.result));
  if (const std::string place = Site::here(call.function).placeText(); !place.empty())
    text += concat("\n    called", place);
  report(id, text);
  return rule.result;
}

bool hasStype(Check check, const void *record, ur_structure_type_t expected) {
  const ur_structure_type_t stype = static_cast<const ur_base_desc_t *>(record)->stype;
  return stype == expected || stype == 0 || check.fail("it is ", print::textOf(stype));
}

bool hasValidChain(Check check, const void *record, ur_structure_type_t head) {
  // Far more than any record has extensions.
  constexpr size_t mostLinks = 64;
  const auto after = [](const void *link) { return static_cast<const ur_base_desc_t *>(link)->pNext; };
  size_t links = 0;
  for (const void *link = after(record); link; link = after(link)) {
    if (++links > mostLinks)
      return check.fail("the chain goes on past ", mostLinks, " records");
    const ur_structure_type_t stype = static_cast<const ur_base_desc_t *>(link)->stype;
    if (stype != 0 && !extends(stype, head))
      return check.fail("record ", links, " of the chain, at ", link, ", has the stype ",
                        print::textOf(stype));
  }
  return true;
}

} // namespace urchin::validation
