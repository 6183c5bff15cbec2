#include "backends/common/rank.hpp"

#include "backends/common/error.hpp"
#include "generated/common/options.hpp"

#include <sys/stat.h>

namespace urchin {
namespace {

std::optional<uint64_t> firstRankIn(std::initializer_list<Option> variables) {
  for (const Option &variable : variables)
    if (const uint64_t rank = variable.number(UINT64_MAX); rank != UINT64_MAX)
      return rank;
  return std::nullopt;
}

} // namespace

std::optional<uint64_t> worldRank() {
  return firstRankIn({{"OMPI_COMM_WORLD_RANK"}, {"PMIX_RANK"}, {"PMI_RANK"}, {"PALS_RANKID"}});
}

std::optional<uint64_t> localRank() {
  return firstRankIn({{"OMPI_COMM_WORLD_LOCAL_RANK"},
                      {"MPI_LOCALRANKID"},
                      {"MV2_COMM_WORLD_LOCAL_RANK"},
                      {"PALS_LOCAL_RANKID"},
                      {"SLURM_LOCALID"}});
}

std::string taggedPath(const std::string &path, const std::string &tag) {
  const size_t name = path.rfind('/') + 1;
  const size_t dot = path.rfind('.');
  const size_t stemEnd = dot != std::string::npos && dot > name ? dot : path.size();
  return concat(path.substr(0, stemEnd), '.', tag, path.substr(stemEnd));
}

std::string pathForRank(const std::string &path) {
  struct stat status;
  const bool special =
      path.starts_with("/dev/std") || (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode));
  const std::optional<uint64_t> rank = worldRank();
  return rank && !special ? taggedPath(path, concat("rank", *rank)) : path;
}

bool writtenInThisRun(const std::string &path) {
  struct stat status;
  return stat(path.c_str(), &status) == 0 && status.st_size != 0 &&
         status.st_mtim.tv_sec * uint64_t{1'000'000'000} + status.st_mtim.tv_nsec >=
             option::traceSince.number(UINT64_MAX);
}

} // namespace urchin
