#include "backends/cuda/translator/cache.hpp"

#include "backends/common/log.hpp"
#include "generated/common/options.hpp"

#include <algorithm>
#include <cinttypes>
#include <filesystem>
#include <memory>
#include <random>

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

namespace urchin::translator {
namespace {

// An entry is its code, followed by the digest of its key and its code. Unfinished ones match this too.
constexpr char entryPattern[] = "????????????????????????????????.kernel*";
constexpr uint64_t defaultCacheLimit = uint64_t{256} << 20;
// An entry's time of modification says when it was last used, to within this.
constexpr time_t secondsBetweenTouches = 60;

struct OpenFile {
  int descriptor;

  ~OpenFile() {
    if (descriptor >= 0)
      close(descriptor);
  }
};

std::string entryName(const Digest &key) {
  char name[sizeof entryPattern];
  std::snprintf(name, sizeof name, "%016" PRIx64 "%016" PRIx64 ".kernel", key.words()[0], key.words()[1]);
  return name;
}

std::string userCacheFolder() {
  if (!option::cudaCacheDir.text().empty())
    return std::string(option::cudaCacheDir.text());
  if (const std::string_view caches = Option{"XDG_CACHE_HOME"}.text(); !caches.empty())
    return concat(caches, "/urchin-kernels");
  const std::string_view home = Option{"HOME"}.text();
  return home.empty() ? "" : concat(home, "/.cache/urchin-kernels");
}

} // namespace

Cache::Cache(const std::string &folder, uint64_t limit) : limit_(limit) {
  if (limit == 0 || folder.empty())
    return;
  std::error_code ignored; // opening the folder reports the fault
  std::filesystem::create_directories((std::filesystem::path(folder) / "").parent_path().parent_path(),
                                      ignored);
  mkdir(folder.c_str(), S_IRWXU);
  OpenFile opened{open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  struct stat status{};
  if (opened.descriptor < 0 || fstat(opened.descriptor, &status) != 0)
    logWarning("kernels are not cached, because ", folder, " cannot be opened: ", std::strerror(errno));
  else if (status.st_uid != geteuid() || (status.st_mode & (S_IWGRP | S_IWOTH)))
    logWarning("kernels are not cached, because another user can write to ", folder);
  else
    std::swap(folder_, opened.descriptor);
}

Cache::~Cache() { const OpenFile closed{folder_}; }

const Cache &Cache::ofUser() {
  static const Cache *cache = new Cache(userCacheFolder(), option::cudaCacheSize.number(defaultCacheLimit));
  return *cache;
}

std::optional<std::vector<uint8_t>> Cache::find(const Digest &key) const {
  if (folder_ < 0)
    return std::nullopt;
  const std::string name = entryName(key);
  const OpenFile file{openat(folder_, name.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)};
  struct stat status{};
  if (file.descriptor < 0 || fstat(file.descriptor, &status) != 0)
    return std::nullopt;

  const auto size = static_cast<uint64_t>(status.st_size);
  Digest seal;
  std::vector<uint8_t> code(size > sizeof seal && size <= limit_ ? size - sizeof seal : 0);
  const iovec parts[] = {{code.data(), code.size()}, {&seal, sizeof seal}};
  if (readv(file.descriptor, parts, 2) != status.st_size ||
      seal != Digest(key).add(code.data(), code.size())) {
    logInfo("the cached kernel ", name, " is damaged, and is compiled again");
    return std::nullopt;
  }
  if (time(nullptr) - status.st_mtime > secondsBetweenTouches)
    futimens(file.descriptor, nullptr);
  return code;
}

void Cache::store(const Digest &key, std::span<const uint8_t> code) const {
  Digest seal = Digest(key).add(code.data(), code.size());
  const size_t size = code.size() + sizeof seal;
  if (folder_ < 0 || size > limit_)
    return;
  const std::string name = entryName(key), draft = concat(name, '.', std::random_device()());
  const OpenFile file{
      openat(folder_, draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR)};
  const iovec parts[] = {{const_cast<uint8_t *>(code.data()), code.size()}, {&seal, sizeof seal}};
  errno = ENOSPC; // which a short write leaves in place
  if (file.descriptor < 0 || writev(file.descriptor, parts, 2) != static_cast<ssize_t>(size) ||
      renameat(folder_, draft.c_str(), folder_, name.c_str()) != 0) {
    logInfo("the kernel ", name, " could not be cached: ", std::strerror(errno));
    unlinkat(folder_, draft.c_str(), 0);
  }
  trim();
}

void Cache::trim() const {
  const std::unique_ptr<DIR, int (*)(DIR *)> listing(
      fdopendir(openat(folder_, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC)), closedir);
  std::vector<std::tuple<time_t, long, uint64_t, std::string>> entries;
  uint64_t total = 0;
  while (const dirent *entry = listing ? readdir(listing.get()) : nullptr) {
    struct stat status{};
    if (fnmatch(entryPattern, entry->d_name, 0) != 0 ||
        fstatat(folder_, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
      continue;
    entries.emplace_back(status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size, entry->d_name);
    total += status.st_size;
  }
  std::sort(entries.begin(), entries.end());
  for (const auto &[seconds, nanoseconds, size, name] : entries) {
    if (total <= limit_)
      break;
    unlinkat(folder_, name.c_str(), 0);
    total -= size;
  }
}

} // namespace urchin::translator
