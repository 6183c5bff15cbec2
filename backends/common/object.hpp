// The base of everything that a handle points to.
#pragma once

#include <ur_ddi.h>

#include <atomic>
#include <cstdint>
#include <utility>

namespace urchin {

// Each adapter's generated code defines these.
extern const ur_extended_dditable_t adapterTable;
extern const char *const adapterName;

// A handle is the address of this base, because the loader reads the table from a handle's first word.
class Dispatchable {
public:
  Dispatchable() = default;
  Dispatchable(const Dispatchable &) = delete;
  Dispatchable &operator=(const Dispatchable &) = delete;

private:
  [[maybe_unused]] const ur_extended_dditable_t *table_ = &adapterTable;
};

// Starts with one reference. `Derived` may declare its own public `destroy()`, to recycle objects or
// to keep them for good; one with subclasses needs a virtual destructor.
template <typename Derived, typename HandleType>
class Object : public Dispatchable {
public:
  using Handle = HandleType;

  Handle handle() const {
    return reinterpret_cast<Handle>(const_cast<Dispatchable *>(static_cast<const Dispatchable *>(this)));
  }

  void retain() { references_.fetch_add(1, std::memory_order_relaxed); }

  // For an object that was found in a list. False if its last reference is gone.
  bool retainIfAlive() {
    uint32_t count = references_.load(std::memory_order_relaxed);
    while (count != 0 && !references_.compare_exchange_weak(count, count + 1, std::memory_order_relaxed)) {
    }
    return count != 0;
  }

  void release() {
    if (references_.fetch_sub(1, std::memory_order_acq_rel) == 1)
      static_cast<Derived *>(this)->destroy();
  }

  uint32_t referenceCount() const { return references_.load(std::memory_order_acquire); }

  void destroy() { delete static_cast<Derived *>(this); }

private:
  std::atomic<uint32_t> references_{1};
};

// The object behind a handle, or null for a null handle.
template <typename T>
T *asOptional(typename T::Handle handle) {
  return static_cast<T *>(reinterpret_cast<Dispatchable *>(handle));
}

// The object behind a handle that is not null.
template <typename T>
T &as(typename T::Handle handle) {
  return static_cast<T &>(*reinterpret_cast<Dispatchable *>(handle));
}

// Owns one reference to an object, or none.
template <typename T>
class Ref {
public:
  Ref() = default;
  explicit Ref(T *object) : object_(object) {
    if (object_)
      object_->retain();
  }
  Ref(T &object) : Ref(&object) {}
  Ref(const Ref &other) : Ref(other.object_) {}
  Ref(Ref &&other) noexcept : object_(std::exchange(other.object_, nullptr)) {}
  Ref &operator=(Ref other) noexcept {
    std::swap(object_, other.object_);
    return *this;
  }
  ~Ref() {
    if (object_)
      object_->release();
  }

  // Takes over a reference that the caller already holds.
  static Ref adopt(T *object) {
    Ref ref;
    ref.object_ = object;
    return ref;
  }

  // Passes the reference to the application.
  auto handOut() && { return std::exchange(object_, nullptr)->handle(); }

  T *get() const { return object_; }
  T &operator*() const { return *object_; }
  T *operator->() const { return object_; }
  explicit operator bool() const { return object_ != nullptr; }
  bool operator==(const Ref &) const = default;

private:
  T *object_ = nullptr;
};

template <typename T, typename... Arguments>
Ref<T> make(Arguments &&...arguments) {
  return Ref<T>::adopt(new T(std::forward<Arguments>(arguments)...));
}

} // namespace urchin
