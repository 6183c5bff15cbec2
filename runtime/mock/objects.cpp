#include "runtime/mock/objects.hpp"

#include <ur_mock.h>

#include <cstdlib>
#include <cstring>
#include <memory>
#include <mutex>

namespace urchin::mock {
namespace {

struct Allocation {
  size_t size;
  std::unique_ptr<Object> object;
};

std::mutex mutex;

// Never destroyed, because exit handlers may still free memory.
std::map<uintptr_t, Allocation> &allocations() {
  static auto &map = *new std::map<uintptr_t, Allocation>;
  return map;
}

template <typename T>
std::string bytesOf(T value) {
  return {reinterpret_cast<const char *>(&value), sizeof value}; // NOLINT(bugprone-sizeof-expression)
}

} // namespace

Object::Object(HandleType type, std::initializer_list<void *> parents) : type_(type) {
  for (void *parent : parents)
    if (parent)
      parents_.emplace_back(&objectOf(parent))->retain();
}

Object::~Object() {
  for (Object *part : parts_)
    part->release();
  for (Object *parent : parents_)
    parent->release();
}

Object &Object::only(HandleType type) {
  static const auto &objects = *[] {
    auto *all = new std::map<HandleType, Object *>;
    for (size_t index = 0; index < std::size(handleTypes); ++index) {
      auto *object = (*all)[HandleType(index)] = new Object(HandleType(index), {});
      object->isPermanent_ = true;
    }
    for (const auto &[ownType, object] : *all)
      if (const HandleType parent = describe(ownType).parent; parent != HandleType::none)
        object->parents_.push_back(all->at(parent));
    Object &device = *all->at(HandleType::Device);
    device.store("UR_DEVICE_INFO_TYPE", UR_DEVICE_TYPE_GPU);
    device.store("UR_DEVICE_INFO_AVAILABLE", ur_bool_t{true});
    return all;
  }();
  return *objects.at(type);
}

Object &Object::makePart(HandleType type) {
  const std::lock_guard lock(mutex);
  return *parts_.emplace_back(new Object(type, {}));
}

void Object::release() {
  if (--references_ == 0 && !isPermanent_)
    delete this;
}

void Object::storeBytes(std::string_view query, const void *answer, size_t size) {
  answers_[query].assign(static_cast<const char *>(answer), size);
}

const Object *Object::relative(HandleType type) const {
  for (const Object *parent : parents_)
    if (parent->type_ == type)
      return parent;
  for (const Object *parent : parents_)
    if (const Object *found = parent->relative(type))
      return found;
  return nullptr;
}

std::string Object::answer(const Query &query) const {
  if (const auto stored = answers_.find(query.name); stored != answers_.end())
    return stored->second;
  switch (query.form) {
  case Query::Form::text: return {"mock", sizeof "mock"};
  case Query::Form::references: return bytesOf(references_.load());
  case Query::Form::relative: return bytesOf(relative(query.relative));
  case Query::Form::zero: break;
  }
  return std::string(query.size, '\0');
}

std::byte *Object::contents() {
  size_t size = 0;
  answer({"UR_MEM_INFO_SIZE", sizeof size}).copy(reinterpret_cast<char *>(&size), sizeof size);
  const std::lock_guard lock(mutex);
  contents_.resize(size);
  return contents_.data();
}

Object &allocate(void **address, size_t size, std::initializer_list<void *> parents) {
  constexpr size_t pageSize = 4096;
  auto object = std::make_unique<Object>(HandleType::none, parents);
  if (size > PTRDIFF_MAX || posix_memalign(address, pageSize, size) != 0)
    throw std::bad_alloc();
  object->store("UR_USM_ALLOC_INFO_TYPE", UR_USM_TYPE_DEVICE);
  object->store("UR_USM_ALLOC_INFO_BASE_PTR", *address);
  object->store("UR_USM_ALLOC_INFO_SIZE", size);
  const std::lock_guard lock(mutex);
  return *(allocations()[reinterpret_cast<uintptr_t>(*address)] = {size, std::move(object)}).object;
}

void deallocate(const void *address) {
  const std::lock_guard lock(mutex);
  if (allocations().erase(reinterpret_cast<uintptr_t>(address)) != 0)
    std::free(const_cast<void *>(address));
}

Object &allocationAt(const void *address) {
  const auto position = reinterpret_cast<uintptr_t>(address);
  const std::lock_guard lock(mutex);
  if (auto after = allocations().upper_bound(position); after != allocations().begin())
    if (const auto &[start, allocation] = *--after; position - start < allocation.size)
      return *allocation.object;
  return Object::only(HandleType::none);
}

ur_result_t writeAnswer(const Object &subject, const Query &query, size_t room, void *value, size_t *size) {
  const std::string answer = subject.answer(query);
  if (value && room < answer.size())
    return UR_RESULT_ERROR_INVALID_SIZE;
  if (value)
    answer.copy(static_cast<char *>(value), answer.size());
  if (size)
    *size = answer.size();
  return UR_RESULT_SUCCESS;
}

} // namespace urchin::mock

void *urMockCreateHandle() { return new (std::nothrow) urchin::mock::Object(urchin::HandleType::none, {}); }
