#include "backends/level_zero/list.hpp"

namespace urchin::level_zero {

RegularList::RegularList(ze_context_handle_t context, const Device &device,
                         Owned<ze_command_queue_handle_t> queue)
    : queue_(std::move(queue)) {
  const ze_command_list_desc_t listDescription{ZE_STRUCTURE_TYPE_COMMAND_LIST_DESC, nullptr,
                                               device.facts().ordinal};
  ze_command_list_handle_t list = nullptr;
  ZE_CALL(zeCommandListCreate, context, device.native(), &listDescription, &list);
  list_ = own(list, ze().zeCommandListDestroy);

  const ze_fence_desc_t fenceDescription{ZE_STRUCTURE_TYPE_FENCE_DESC};
  ze_fence_handle_t fence = nullptr;
  ZE_CALL(zeFenceCreate, queue_.get(), &fenceDescription, &fence);
  fence_ = own(fence, ze().zeFenceDestroy);
}

RegularList::~RegularList() {
  if (executing_)
    ze().zeFenceHostSynchronize(fence_.get(), UINT64_MAX);
}

void RegularList::close() { ZE_CALL(zeCommandListClose, native()); }

void RegularList::execute() {
  if (executing_) {
    ZE_CALL(zeFenceHostSynchronize, fence_.get(), UINT64_MAX);
    ZE_CALL(zeFenceReset, fence_.get());
    executing_ = false;
  }
  ze_command_list_handle_t list = native();
  ZE_CALL(zeCommandQueueExecuteCommandLists, queue_.get(), 1, &list, fence_.get());
  executing_ = true;
}

} // namespace urchin::level_zero
