#include "runtime/layers/validation/handles.hpp"

#include "runtime/layers/validation/callbacks.hpp"
#include "runtime/layers/validation/kernels.hpp"
#include "runtime/layers/validation/report.hpp"
#include "runtime/layers/validation/site.hpp"
#include "runtime/layers/validation/state.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <deque>
#include <map>
#include <mutex>
#include <unordered_map>
#include <utility>

namespace urchin::validation {
namespace {

// Older ones are forgotten, which keeps memory flat. Their handles are still refused, as unknown ones.
constexpr size_t mostReleasedHandles = 16384;

struct Object {
  HandleType type = HandleType::none;
  Origin origin = Origin::made;
  // Usable although the application owns no reference.
  bool isLent = false;
  bool isExported = false;
  bool wasRetained = false;
  uint32_t references = 0;
  // The live objects whose queries have given it since the application released it.
  uint32_t lenders = 0;
  Serial serial = 0;
  Serial context = 0;
  Site made;
  Site released;

  bool isUsable() const { return references != 0 || isLent; }
  bool isCounted() const { return origin == Origin::made || origin == Origin::imported; }

  bool isLeaked() const {
    // The SYCL runtime retains these once more than it releases them, which no program can mend.
    const bool isKeptBySycl =
        type == HandleType::Device || (type == HandleType::Context && origin == Origin::imported);
    return references != 0 && !(wasRetained && isKeptBySycl);
  }
};

// A launch asks about the same few handles a dozen times. Each thread remembers its last answer for each
// type, which holds until an object of that type changes.
struct Remembered {
  const void *address;
  uint64_t changes;
  Identity identity;
};

thread_local Remembered remembered[std::size(handleTypes)];
std::atomic<uint64_t> changesByType[std::size(handleTypes)];

void noteChange(HandleType type) {
  changesByType[static_cast<size_t>(type)].fetch_add(1, std::memory_order_relaxed);
}

struct Objects {
  std::mutex mutex;
  std::unordered_map<const void *, Object> byAddress;
  std::unordered_multimap<const void *, const void *> parts;
  // By their lenders.
  std::unordered_multimap<const void *, std::pair<const void *, Serial>> loans;
  std::deque<std::pair<const void *, Serial>> released;
  Serial lastSerial = 0;

  Object *find(Handle handle) {
    const auto found = byAddress.find(handle.address);
    return found != byAddress.end() && found->second.type == handle.type ? &found->second : nullptr;
  }

  Serial contextOf(Handle handle) {
    const Object *object = find(handle);
    return object ? object->context : 0;
  }

  void retire(const void *address, Object &object, const Site &site) {
    noteChange(object.type);
    object.released = site;
    released.emplace_back(address, object.serial);
    if (released.size() > mostReleasedHandles) {
      const auto oldest = byAddress.find(released.front().first);
      if (oldest != byAddress.end() && oldest->second.serial == released.front().second &&
          !oldest->second.isUsable())
        byAddress.erase(oldest);
      released.pop_front();
    }
    while (const auto entry = parts.extract(address)) {
      if (const auto part = byAddress.find(entry.mapped());
          part != byAddress.end() && part->second.origin == Origin::part) {
        part->second.isLent = false;
        retire(part->first, part->second, site);
      }
    }
    endLoans(address);
  }

  void lend(const void *address, Object &object, Handle lender) {
    object.isLent = true;
    const Object *owner = find(lender);
    if (!owner || !owner->isUsable() || owner == &object || !object.isCounted() ||
        object.type == HandleType::Adapter)
      return;
    const auto [first, last] = loans.equal_range(lender.address);
    const std::pair loan(address, object.serial);
    if (std::none_of(first, last, [&](const auto &known) { return known.second == loan; })) {
      loans.emplace(lender.address, loan);
      ++object.lenders;
    }
  }

  void endLoans(const void *lender) {
    while (const auto loan = loans.extract(lender)) {
      const auto [address, serial] = loan.mapped();
      const auto found = byAddress.find(address);
      if (found == byAddress.end() || found->second.serial != serial || --found->second.lenders != 0)
        continue;
      if (Object &object = found->second; std::exchange(object.isLent, false) && object.references == 0)
        retire(address, object, object.released);
    }
  }
};

// A copy, because reports read files and call the application, and so must not hold the lock.
std::optional<Object> objectAt(const void *address) {
  Objects &objects = instance<Objects>();
  const std::lock_guard lock(objects.mutex);
  const auto found = objects.byAddress.find(address);
  return found != objects.byAddress.end() ? std::optional(found->second) : std::nullopt;
}

std::string describeObject(const void *address, const Object &object) {
  return concat(describe(object.type).name, ' ', address,
                history(object.made, "released", object.references == 0 ? object.released : Site()));
}

bool refuseHandle(Check check, Handle handle) {
  const std::optional<Object> object = objectAt(handle.address);
  if (!object)
    return check.fail(handle.address, " was never handed out, or was released long ago");
  const char *problem = object->type != handle.type  ? "it has another type: "
                        : object->released.isKnown() ? "it was released: "
                                                     : "the application owns no reference to it: ";
  return check.fail(problem, describeObject(handle.address, *object));
}

} // namespace

void trackHandle(const Call &call, Handle handle, Origin origin, Handle source) {
  if (!handle.address)
    return;
  const Site site = Site::here(call.function);
  Objects &objects = instance<Objects>();
  const std::lock_guard lock(objects.mutex);
  Object &object = objects.byAddress[handle.address];
  // Adapters may give the same handle for the same thing, such as a sub-device that is imported again.
  if (object.type == handle.type && object.references != 0 && object.isCounted()) {
    object.references += origin != Origin::lent;
    return;
  }
  const bool isFound = origin == Origin::discovered || origin == Origin::lent;
  if (object.type == handle.type && object.isLent && isFound)
    return;

  if (object.isUsable())
    noteChange(object.type);
  const Serial serial = ++objects.lastSerial;
  const bool isOwnContext = handle.type == HandleType::Context && origin == Origin::made;
  const Serial context = isOwnContext ? serial : objects.contextOf(source);
  object = {.type = handle.type, .origin = origin, .serial = serial, .context = context, .made = site};
  object.references = object.isCounted() ? 1 : 0;
  object.isLent = !object.isCounted();
  if (origin == Origin::part)
    objects.parts.emplace(source.address, handle.address);
}

void trackAnswer(const Call &call, Handle subject, HandleType type, const void *answer, size_t size) {
  for (size_t offset = 0; offset + sizeof(void *) <= size; offset += sizeof(void *)) {
    Handle handle(nullptr, type);
    std::memcpy(&handle.address, static_cast<const char *>(answer) + offset, sizeof(void *));
    Objects &objects = instance<Objects>();
    std::unique_lock lock(objects.mutex);
    if (Object *object = objects.find(handle)) {
      if (object->references == 0)
        objects.lend(handle.address, *object, subject);
    } else {
      lock.unlock();
      trackHandle(call, handle, Origin::lent, {});
    }
  }
}

void trackExport(Handle handle) {
  Objects &objects = instance<Objects>();
  const std::lock_guard lock(objects.mutex);
  if (Object *object = objects.find(handle)) {
    object->isExported = true;
    noteChange(handle.type);
  }
}

void trackRetain(Handle handle) {
  Objects &objects = instance<Objects>();
  const std::lock_guard lock(objects.mutex);
  if (Object *object = objects.find(handle); object && object->isCounted()) {
    if (object->references++ == 0)
      noteChange(handle.type);
    object->wasRetained = true;
  }
}

bool trackRelease(Check check, Handle handle) {
  if (!handle.address)
    return true;
  const Site site = Site::here(check.call.function);
  Objects &objects = instance<Objects>();
  std::unique_lock lock(objects.mutex);
  Object *object = objects.find(handle);
  if (!object || (object->isCounted() && object->references == 0)) {
    lock.unlock();
    return settings.lifetime && refuseHandle(check, handle);
  }
  if (object->isCounted() && --object->references == 0) {
    // The loader keeps a reference to each adapter.
    object->isLent = handle.type == HandleType::Adapter;
    objects.retire(handle.address, *object, site);
    lock.unlock();
    if (handle.type == HandleType::Kernel)
      forgetKernel(handle.address);
  }
  return true;
}

std::optional<Identity> identify(Handle handle) {
  if (!handle.address)
    return std::nullopt;
  Remembered &last = remembered[static_cast<size_t>(handle.type)];
  const uint64_t changes = changesByType[static_cast<size_t>(handle.type)].load(std::memory_order_relaxed);
  if (last.address == handle.address && last.changes == changes)
    return last.identity;

  Objects &objects = instance<Objects>();
  const std::lock_guard lock(objects.mutex);
  const Object *object = objects.find(handle);
  if (!object || !object->isUsable())
    return std::nullopt;
  const bool isShared = object->isExported || object->origin == Origin::imported;
  last = {handle.address, changes, {object->serial, object->context, object->references != 0, isShared}};
  return last.identity;
}

bool isAlive(Check check, Handle handle) {
  return !handle.address || identify(handle) || isLentToCallback(handle) || refuseHandle(check, handle);
}

bool isInContextOf(Check check, Handle handle, Handle source) {
  const Serial own = identify(handle).value_or(Identity{}).context;
  const Serial expected = identify(source).value_or(Identity{}).context;
  return own == expected || own == 0 || expected == 0 ||
         check.fail("it belongs to another: ", describeHandle(handle), "\n  the call is for ",
                    describeHandle(source));
}

std::string describeHandle(Handle handle) {
  const std::optional<Object> object = objectAt(handle.address);
  return object ? describeObject(handle.address, *object)
                : concat(describe(handle.type).name, ' ', handle.address);
}

void reportLeakedHandles() {
  std::map<HandleType, std::map<Serial, std::pair<const void *, Object>>> leaks;
  {
    Objects &objects = instance<Objects>();
    const std::lock_guard lock(objects.mutex);
    for (const auto &[address, object] : objects.byAddress)
      if (object.isLeaked())
        leaks[object.type][object.serial] = {address, object};
  }
  for (const auto &[type, leaked] : leaks) {
    std::vector<std::string> listed;
    for (auto leak = leaked.begin(); leak != leaked.end() && listed.size() < mostLeaksListed; ++leak) {
      const auto &[address, object] = leak->second;
      listed.push_back(concat(object.references, object.references == 1 ? " reference" : " references",
                              " to ", describeObject(address, object)));
    }
    const char *verb = leaked.size() == 1 ? " was" : " were";
    reportLeaks(concat(leaked.size(), ' ', describe(type).name, verb, " never released"), listed,
                leaked.size());
  }
}

void forgetHandles() noexcept {
  forgetKernels();
  Objects &objects = instance<Objects>();
  const std::lock_guard lock(objects.mutex);
  for (size_t type = 0; type < std::size(handleTypes); ++type)
    noteChange(static_cast<HandleType>(type));
  objects.byAddress.clear();
  objects.parts.clear();
  objects.loans.clear();
  objects.released.clear();
}

} // namespace urchin::validation
