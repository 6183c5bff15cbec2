#include "backends/common/metadata.hpp"
#include "tests/common/support.hpp"

namespace urchin::test {
namespace {

ProgramMetadata parseMetadata(const std::vector<ur_program_metadata_t> &entries) {
  const ur_program_properties_t properties{UR_STRUCTURE_TYPE_PROGRAM_PROPERTIES, nullptr,
                                           static_cast<uint32_t>(entries.size()), entries.data()};
  return ProgramMetadata(&properties);
}

ur_program_metadata_t byteArray(const char *name, void *data, size_t size) {
  return {name, UR_PROGRAM_METADATA_TYPE_BYTE_ARRAY, size, {.pData = data}};
}

TEST(Metadata, ReadsWhatTheSyclCompilerWrites) {
  uint32_t sizes[] = {64, 0, 8, 4};
  char symbol[] = "\x18\0\0\0\0\0\0\0abcXXX";
  ProgramMetadata metadata = parseMetadata({
      byteArray("a@b@reqd_work_group_size", sizes, sizeof sizes),
      {"a@b@max_linear_work_group_size", UR_PROGRAM_METADATA_TYPE_UINT32, 96, {.data32 = 96}},
      {"a@b@from_a_later_compiler", UR_PROGRAM_METADATA_TYPE_STRING, 0, {}},
      byteArray("id@global_id_mapping", symbol, 11),
  });
  metadata.merge(
      parseMetadata({{"c@reqd_sub_group_size", UR_PROGRAM_METADATA_TYPE_UINT64, 8, {.data64 = 32}}}));

  EXPECT_EQ(metadata.demands("a@b").requiredSize, (Size3{8, 4, 1}));
  EXPECT_EQ(metadata.demands("a@b").maxLinearSize, 96U);
  EXPECT_EQ(metadata.demands("c").subGroupSize, 32U);
  EXPECT_EQ(metadata.demands("a").requiredSize, Size3{});
  ASSERT_NE(metadata.globalSymbol("id"), nullptr);
  EXPECT_EQ(*metadata.globalSymbol("id"), "abc");
  EXPECT_EQ(metadata.globalSymbol("abc"), nullptr);
}

TEST(Metadata, TakesOnlyOneToThreeSizesAndNamesTheBadEntry) {
  for (size_t size = 0; size < 32; ++size) {
    Bytes data(size, std::byte{1});
    const bool valid = size == 12 || size == 16 || size == 20;
    EXPECT_EQ(resultOf([&] { parseMetadata({byteArray("k@max_work_group_size", data.data(), size)}); }),
              valid ? UR_RESULT_SUCCESS : UR_RESULT_ERROR_INVALID_VALUE);
  }
  EXPECT_REASON_HAS("k@max_work_group_size");
}

} // namespace
} // namespace urchin::test
