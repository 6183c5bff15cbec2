// Objects, errors, the size protocol of queries, and listing.
#include "backends/common/adapter.hpp"
#include "backends/common/chain.hpp"
#include "backends/common/enumerate.hpp"
#include "backends/common/info.hpp"
#include "backends/common/object.hpp"
#include "backends/common/text.hpp"
#include "tests/common/support.hpp"

#include <thread>

namespace urchin::test {
namespace {

struct Counted : Object<Counted, ur_event_handle_t> {
  explicit Counted(int &destroyed) : destroyed(destroyed) {}
  virtual ~Counted() { ++destroyed; }
  int &destroyed;
};

TEST(Object, AHandleStartsWithTheTableEvenIfItsClassIsVirtual) {
  int destroyed = 0;
  const auto object = make<Counted>(destroyed);
  EXPECT_EQ(*reinterpret_cast<const void *const *>(object->handle()), &adapterTable);
  EXPECT_EQ(&as<Counted>(object->handle()), object.get());
  EXPECT_EQ(asOptional<Counted>(nullptr), nullptr);
}

TEST(Object, EndsWithItsLastReference) {
  int destroyed = 0;
  const ur_event_handle_t handle = make<Counted>(destroyed).handOut();
  Ref<Counted> kept = as<Counted>(handle);
  as<Counted>(handle).release();
  EXPECT_EQ(destroyed, 0);
  kept = {};
  EXPECT_EQ(destroyed, 1);
}

TEST(Error, EachThreadKeepsItsOwnReason) {
  EXPECT_FAILS(INVALID_VALUE, fail(UR_RESULT_ERROR_INVALID_VALUE, "size ", 12, " of ", std::string("x")));
  std::thread([] { EXPECT_FAILS(OUT_OF_HOST_MEMORY, throw std::bad_alloc()); }).join();
  EXPECT_STREQ(lastError().message, "test: size 12 of x");
  EXPECT_FAILS(UNKNOWN, throw 1);
  EXPECT_FAILS(UNKNOWN, throw std::runtime_error(std::string(10000, 'x')));
  EXPECT_EQ(std::string(lastError().message).size(), sizeof lastError().message - 1);
}

TEST(Info, ATextCountsItsTerminatorAndIsNeverCut) {
  const std::string answer = "abc";
  char text[] = "#####";
  size_t size = 0;
  EXPECT_EQ(InfoWriter("test", 0, nullptr, &size).write(answer), UR_RESULT_SUCCESS);
  EXPECT_EQ(size, 4U);
  EXPECT_EQ(InfoWriter("test", 3, text, nullptr).write(answer), UR_RESULT_ERROR_INVALID_SIZE);
  EXPECT_STREQ(text, "#####");
  EXPECT_EQ(InfoWriter("test", 4, text, nullptr).write(answer), UR_RESULT_SUCCESS);
  EXPECT_EQ(std::string(text, 5), std::string("abc\0#", 5));
}

TEST(Info, BinariesGoThroughTheCallersPointers) {
  uint8_t second[2] = {};
  uint8_t *pointers[] = {nullptr, second};
  const std::vector<std::vector<uint8_t>> binaries{{1}, {2, 3}};
  EXPECT_EQ(InfoWriter("test", sizeof pointers, pointers, nullptr).write(binaries), UR_RESULT_SUCCESS);
  EXPECT_EQ(std::vector(second, second + 2), binaries[1]);
}

TEST(Enumerate, FillsWhatFitsAndCountsAll) {
  int out[2] = {};
  uint32_t count = 0;
  listHandles<int>({7, 8, 9}, std::span(out, 1), &count);
  EXPECT_EQ(std::vector(out, out + 2), (std::vector{7, 0}));
  EXPECT_EQ(count, 3U);
}

TEST(Enumerate, TheBestTargetWinsWhereverItStands) {
  const ur_device_binary_t binaries[] = {{.pDeviceTargetSpec = "spir64"},
                                         {.pDeviceTargetSpec = "spir64_gen"}};
  EXPECT_EQ(selectBinary(binaries, {"spir64_gen", "spir64"}), 1U);
  EXPECT_EQ(selectBinary(binaries, {"spir64_x86_64", "spir64"}), 0U);
  EXPECT_FAILS(INVALID_BINARY, selectBinary(binaries, {"nvptx64"}));
}

TEST(Adapter, TranslatesOnlyTheOptionsThatItKnows) {
  const BackendOptions options{
      .noOptimization = "none", .optimization = "some", .preciseDivideSqrt = "exact"};
  EXPECT_STREQ(options.translate(""), "");
  EXPECT_STREQ(options.translate("-O0"), "none");
  EXPECT_STREQ(options.translate("-O3"), "some");
  EXPECT_STREQ(options.translate("-foffload-fp32-prec-sqrt"), "exact");
  EXPECT_FAILS(INVALID_VALUE, options.translate("-ftarget-compile-fast"));
  EXPECT_FAILS(INVALID_VALUE, options.translate("-O4"));
  EXPECT_REASON_HAS("'-O4'");
}

TEST(Chain, SkipsTheHeadAndUnknownRecords) {
  const ur_usm_host_desc_t wanted{UR_STRUCTURE_TYPE_USM_HOST_DESC};
  const ur_usm_device_desc_t other{UR_STRUCTURE_TYPE_USM_DEVICE_DESC, &wanted};
  const ur_usm_host_desc_t head{UR_STRUCTURE_TYPE_USM_HOST_DESC, &other};
  EXPECT_EQ(findInChain<ur_usm_host_desc_t>(&head, wanted.stype), &wanted);
  EXPECT_EQ(findInChain<ur_usm_host_desc_t>(nullptr, wanted.stype), nullptr);
}

TEST(Text, JoiningKeepsEmptyItems) { EXPECT_EQ(joinText(std::vector{"", "a", "b"}, "; "), "; a; b"); }

} // namespace
} // namespace urchin::test
