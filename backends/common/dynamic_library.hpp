// Opens a driver at run time. Its function table is a struct with one line for each function:
//
//   struct Driver : DynamicLibrary {
//     Driver() : DynamicLibrary({"libcuda.so.1"}) {}
//     URCHIN_REQUIRED(cuInit);          // the constructor throws if the library lacks it
//     URCHIN_OPTIONAL(cuLaunchKernelEx); // null if the library lacks it
//   };
#pragma once

#include <string>
#include <vector>

namespace urchin {

// Never closes the library, because exit handlers may still call into it.
class DynamicLibrary {
public:
  // Opens the first name or path that loads, skipping empty ones. Throws an Error that has each one's fault.
  explicit DynamicLibrary(const std::vector<std::string> &candidates);

  template <typename Pointer>
  Pointer find(const char *symbol) const {
    return reinterpret_cast<Pointer>(address(symbol, false));
  }

  template <typename Pointer>
  Pointer require(const char *symbol) const {
    return reinterpret_cast<Pointer>(address(symbol, true));
  }

  // The file that was loaded.
  const char *path() const;

private:
  void *address(const char *symbol, bool required) const;

  void *library_ = nullptr;
};

// The folder of the library or program that this code is linked into.
std::string ownFolder();

} // namespace urchin

// The second step lets a header's own renaming, such as cuMemAlloc to cuMemAlloc_v2, reach the symbol.
#define URCHIN_REQUIRED(function) URCHIN_BIND_SYMBOL(function, require)
#define URCHIN_OPTIONAL(function) URCHIN_BIND_SYMBOL(function, find)
#define URCHIN_BIND_SYMBOL(function, how)                                                                    \
  decltype(&::function) function = how<decltype(&::function)>(#function)
