#include "runtime/layers/validation/symbols.hpp"

#include "backends/common/error.hpp"

#include <cstdio>
#include <cstdlib>
#include <cxxabi.h>
#include <dlfcn.h>
#include <link.h>
#include <memory>
#include <vector>

namespace urchin::validation {
namespace {

// Fewer items if the file ends early.
template <typename T>
std::vector<T> readItems(std::FILE *file, size_t offset, size_t bytes) {
  constexpr size_t mostBytes = size_t{1} << 28;
  std::vector<T> items(std::min(bytes, mostBytes) / sizeof(T));
  const bool found = !items.empty() && fseeko(file, static_cast<off_t>(offset), SEEK_SET) == 0;
  items.resize(found ? std::fread(items.data(), sizeof(T), items.size(), file) : 0);
  return items;
}

// dladdr knows exported names only, and a program's own functions are rarely among them.
std::string nameInSymbolTable(const char *path, uintptr_t offset) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE *)> file(std::fopen(path, "rbe"), std::fclose);
  if (!file)
    return "";
  for (const auto &header : readItems<ElfW(Ehdr)>(file.get(), 0, sizeof(ElfW(Ehdr)))) {
    const auto sections =
        readItems<ElfW(Shdr)>(file.get(), header.e_shoff, header.e_shnum * sizeof(ElfW(Shdr)));
    for (const auto &table : sections) {
      if (table.sh_type != SHT_SYMTAB || table.sh_link >= sections.size())
        continue;
      for (const auto &symbol : readItems<ElfW(Sym)>(file.get(), table.sh_offset, table.sh_size)) {
        if (ELF64_ST_TYPE(symbol.st_info) != STT_FUNC || offset - symbol.st_value >= symbol.st_size)
          continue;
        constexpr size_t longestName = 4096;
        auto name =
            readItems<char>(file.get(), sections[table.sh_link].sh_offset + symbol.st_name, longestName);
        name.push_back('\0');
        return name.data();
      }
    }
  }
  return "";
}

std::string demangled(const std::string &name) {
  if (!name.starts_with("_Z"))
    return name;
  const std::unique_ptr<char, void (*)(void *)> plain(
      abi::__cxa_demangle(name.c_str(), nullptr, nullptr, nullptr), std::free);
  return plain ? plain.get() : name;
}

} // namespace

bool isInThisLibrary(const void *address) {
  Dl_info own, other;
  return dladdr(reinterpret_cast<void *>(&isInThisLibrary), &own) && dladdr(address, &other) &&
         own.dli_fbase == other.dli_fbase;
}

std::string describeReturnAddress(const void *address) {
  // The call itself ends one byte earlier, perhaps as the last instruction of its function.
  const char *call = static_cast<const char *>(address) - 1;
  Dl_info info;
  link_map *object = nullptr;
  if (!dladdr1(call, &info, reinterpret_cast<void **>(&object), RTLD_DL_LINKMAP))
    return addressText(address);
  const uintptr_t offset = reinterpret_cast<uintptr_t>(call) - object->l_addr;
  const char *path = *object->l_name ? object->l_name : "/proc/self/exe";
  const std::string name = info.dli_sname ? info.dli_sname : nameInSymbolTable(path, offset);
  return concat(name.empty() ? "?" : demangled(name), " (", info.dli_fname, '+',
                reinterpret_cast<void *>(offset), ')');
}

} // namespace urchin::validation
