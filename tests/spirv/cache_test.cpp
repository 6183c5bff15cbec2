#include "backends/common/object.hpp"
#include "backends/cuda/translator/cache.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>

#include <sys/wait.h>
#include <unistd.h>

// The cache writes to the log of the adapter that it is part of.
const char *const urchin::adapterName = "cuda";

namespace urchin::translator {
namespace {

namespace fs = std::filesystem;

struct DiskCache : testing::Test {
  ~DiskCache() override { fs::remove_all(root); }

  std::vector<fs::path> files() const { return {fs::directory_iterator(folder), {}}; }
  static Digest key(uint64_t number) { return Digest().add(number); }
  static std::vector<uint8_t> code(uint8_t value, size_t size = 1000) {
    return std::vector<uint8_t>(size, value);
  }

  const fs::path root = fs::temp_directory_path() / ("urchin-cache-test-" + std::to_string(getpid()));
  const fs::path folder = root / "deep" / "kernels";
};

TEST_F(DiskCache, KeepsEntriesApartAndPrivate) {
  Cache(folder, 1 << 20).store(key(1), code(1));
  const Cache later(folder, 1 << 20);
  EXPECT_EQ(later.find(key(1)), code(1));
  EXPECT_EQ(later.find(key(2)), std::nullopt);
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
  EXPECT_EQ(fs::status(files().at(0)).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST_F(DiskCache, ADamagedEntryIsAMissAndIsReplaced) {
  const Cache cache(folder, 1 << 20);
  const std::function<void(const fs::path &)> damages[] = {
      [](const fs::path &file) { fs::resize_file(file, 0); },
      [](const fs::path &file) { fs::resize_file(file, 500); },
      [](const fs::path &file) { fs::resize_file(file, 2 << 20); },
      [](const fs::path &file) { std::fstream(file, std::ios::in | std::ios::out).seekp(777).put(0); }};
  for (const auto &damage : damages) {
    cache.store(key(1), code(1));
    ASSERT_EQ(cache.find(key(1)), code(1));
    damage(files().at(0));
    EXPECT_EQ(cache.find(key(1)), std::nullopt);
  }
}

TEST_F(DiskCache, AnEntryUnderAnotherNameIsAMiss) {
  const Cache cache(folder, 1 << 20);
  cache.store(key(1), code(1));
  cache.store(key(2), code(2));
  const std::vector<fs::path> both = files();
  fs::copy_file(both.at(0), both.at(1), fs::copy_options::overwrite_existing);
  EXPECT_NE(cache.find(key(1)).has_value(), cache.find(key(2)).has_value());
}

TEST_F(DiskCache, DropsWhatWentUnusedLongestAndNothingOfTheUsers) {
  const Cache cache(folder, 3500);
  std::ofstream(folder / "notes.txt") << std::string(9000, 'x');
  for (uint8_t number = 1; number <= 3; ++number) {
    cache.store(key(number), code(number));
    for (const fs::path &file : files())
      fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours(1));
  }
  EXPECT_TRUE(cache.find(key(1)));
  cache.store(key(4), code(4));
  cache.store(key(5), code(5, 4000));
  for (const uint8_t number : {1, 2, 3, 4, 5})
    EXPECT_EQ(cache.find(key(number)).has_value(), number != 2 && number != 5) << +number;
  EXPECT_TRUE(fs::exists(folder / "notes.txt"));
}

TEST_F(DiskCache, IsOffWithoutRoomOrPrivacy) {
  Cache(folder, 0).store(key(1), code(1));
  EXPECT_FALSE(fs::exists(folder));
  Cache(folder, 1 << 20).store(key(1), code(1));
  fs::permissions(folder, fs::perms::others_write, fs::perm_options::add);
  const Cache shared(folder, 1 << 20);
  shared.store(key(2), code(2));
  EXPECT_EQ(shared.find(key(1)), std::nullopt);
  EXPECT_EQ(files().size(), 1u);

  const Cache misplaced(files()[0] / "below a file", 1 << 20);
  misplaced.store(key(1), code(1));
  EXPECT_EQ(misplaced.find(key(1)), std::nullopt);
}

TEST_F(DiskCache, ProcessesNeverSeeHalfAnEntry) {
  Cache(folder, 1 << 20).store(key(0), code(0, 50000));
  std::vector<pid_t> children;
  for (uint8_t child = 1; child <= 4; ++child)
    if (children.emplace_back(fork()) == 0) {
      const Cache cache(folder, 1 << 20);
      for (int round = 0; round < 50; ++round) {
        cache.store(key(0), code(child, 50000));
        if (const auto found = cache.find(key(0)); !found || *found != code(found->at(0), 50000))
          _exit(1);
      }
      _exit(0);
    }
  for (const pid_t child : children) {
    int status = -1;
    waitpid(child, &status, 0);
    EXPECT_EQ(status, 0);
  }
  EXPECT_EQ(files().size(), 1u);
}

} // namespace
} // namespace urchin::translator
