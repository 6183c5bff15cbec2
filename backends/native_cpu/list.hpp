// A list through links that its items hold, so that adding and removing can neither allocate nor fail.
#pragma once

#include <cstddef>

namespace urchin::native_cpu {

template <typename T>
struct Link {
  T *previous = nullptr, *next = nullptr;
};

template <typename T, Link<T> T::*link>
class List {
public:
  T *front() const { return front_; }
  T *back() const { return back_; }
  size_t size() const { return size_; }
  static T *before(const T &item) { return (item.*link).previous; }

  void pushBack(T &item) {
    item.*link = {back_, nullptr};
    (back_ ? (back_->*link).next : front_) = &item;
    back_ = &item;
    ++size_;
  }

  void remove(T &item) {
    const auto [previous, next] = item.*link;
    (previous ? (previous->*link).next : front_) = next;
    (next ? (next->*link).previous : back_) = previous;
    --size_;
  }

private:
  T *front_ = nullptr, *back_ = nullptr;
  size_t size_ = 0;
};

} // namespace urchin::native_cpu
