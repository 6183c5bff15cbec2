// The exported printers, whose text scripts parse.
#include <ur_print.h>

#include <gtest/gtest.h>

#include <array>
#include <string>

namespace {

using testing::IsSubstring;

template <typename Printer, typename Value>
std::string printed(Printer printer, Value value) {
  size_t needed = 0;
  EXPECT_EQ(printer(value, nullptr, 0, &needed), UR_RESULT_SUCCESS);
  std::string text(needed, '?');
  EXPECT_EQ(printer(value, text.data(), text.size(), nullptr), UR_RESULT_SUCCESS);
  EXPECT_EQ(text.back(), '\0');
  text.pop_back();
  return text;
}

TEST(Print, NamesEnumerators) {
  EXPECT_EQ(printed(urPrintResult, UR_RESULT_ERROR_INVALID_SIZE), "UR_RESULT_ERROR_INVALID_SIZE");
  EXPECT_EQ(printed(urPrintResult, static_cast<ur_result_t>(12345)), "unknown enumerator");
}

TEST(Print, LeavesAShortBufferAlone) {
  std::string buffer(sizeof "UR_RESULT_SUCCESS" - 1, '?');
  size_t needed = 0;
  EXPECT_EQ(urPrintResult(UR_RESULT_SUCCESS, buffer.data(), buffer.size(), &needed),
            UR_RESULT_ERROR_INVALID_SIZE);
  EXPECT_EQ(needed, buffer.size() + 1);
  EXPECT_EQ(buffer, std::string(buffer.size(), '?'));
}

TEST(Print, ShowsFieldsAndFlags) {
  EXPECT_EQ(printed(urPrintRectOffset, ur_rect_offset_t{1, 2, 3}),
            "(struct ur_rect_offset_t){.x = 1, .y = 2, .z = 3}");
  const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, nullptr,
                                         UR_QUEUE_FLAG_PROFILING_ENABLE | UR_QUEUE_FLAG_PRIORITY_LOW};
  EXPECT_PRED_FORMAT2(IsSubstring, ".flags = UR_QUEUE_FLAG_PROFILING_ENABLE | UR_QUEUE_FLAG_PRIORITY_LOW}",
                      printed(urPrintQueueProperties, properties));
}

TEST(Print, FollowsAChainAndEndsACircularOne) {
  ur_queue_index_properties_t index{UR_STRUCTURE_TYPE_QUEUE_INDEX_PROPERTIES, nullptr, 7};
  index.pNext = &index;
  const ur_queue_properties_t properties{UR_STRUCTURE_TYPE_QUEUE_PROPERTIES, &index, 0};
  EXPECT_PRED_FORMAT2(IsSubstring, ".computeIndex = 7", printed(urPrintQueueProperties, properties));
}

TEST(Print, DecodesAnAnswerWithinItsSize) {
  ur_device_handle_t device = nullptr;
  ur_device_info_t query = UR_DEVICE_INFO_NAME;
  std::array unterminated{'a', 'b', 'c'};
  size_t size = unterminated.size();
  void *answer = unterminated.data();
  size_t *sizeOut = nullptr;
  const ur_device_get_info_params_t params{&device, &query, &size, &answer, &sizeOut};
  EXPECT_PRED_FORMAT2(IsSubstring, " (abc), .pPropSizeRet = nullptr",
                      printed(urPrintDeviceGetInfoParams, &params));
  query = UR_DEVICE_INFO_VENDOR_ID;
  EXPECT_PRED_FORMAT2(IsSubstring, "invalid size (is: 3", printed(urPrintDeviceGetInfoParams, &params));
}

TEST(Print, TakesAnyFunctionsParameters) {
  auto queue = reinterpret_cast<ur_queue_handle_t>(0xabc0);
  const ur_queue_finish_params_t params{&queue};
  std::array<char, 64> text{};
  EXPECT_EQ(urPrintFunctionParams(UR_FUNCTION_QUEUE_FINISH, &params, text.data(), text.size(), nullptr),
            UR_RESULT_SUCCESS);
  EXPECT_STREQ(text.data(), ".hQueue = 0xabc0");
  EXPECT_EQ(urPrintFunctionParams(UR_FUNCTION_FORCE_UINT32, &params, text.data(), text.size(), nullptr),
            UR_RESULT_ERROR_INVALID_ENUMERATION);
  EXPECT_EQ(urPrintQueueFinishParams(nullptr, text.data(), text.size(), nullptr),
            UR_RESULT_ERROR_INVALID_NULL_POINTER);
}

} // namespace
