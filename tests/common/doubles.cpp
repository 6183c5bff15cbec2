#include "tests/common/doubles.hpp"

#include "backends/common/object.hpp"

namespace urchin {

const char *const adapterName = "double";

const ur_extended_dditable_t adapterTable = [] {
  using namespace test;
  ur_extended_dditable_t table{};
  table.base.Context.pfnRetain = [](ur_context_handle_t) { return ++contextReferences, UR_RESULT_SUCCESS; };
  table.base.Context.pfnRelease = [](ur_context_handle_t) { return --contextReferences, UR_RESULT_SUCCESS; };
  table.base.Device.pfnGetInfo = [](ur_device_handle_t device, ur_device_info_t query, size_t, void *parent,
                                    size_t *) {
    EXPECT_EQ(query, UR_DEVICE_INFO_PARENT_DEVICE);
    *static_cast<ur_device_handle_t *>(parent) = device == subDevice ? secondDevice : nullptr;
    return UR_RESULT_SUCCESS;
  };
  table.base.Enqueue.pfnEventsWaitWithBarrier = [](auto...) { return enqueued += '|', UR_RESULT_SUCCESS; };
  return table;
}();

} // namespace urchin
