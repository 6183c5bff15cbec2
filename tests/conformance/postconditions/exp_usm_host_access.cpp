#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

namespace {

// Whole pages, as drivers pin them.
alignas(4096) uint8_t pinnedPages[8192];

} // namespace

ENSURES(urUSMContextMemcpyExp, done_on_return) {
  NEED(UR_DEVICE_INFO_USM_CONTEXT_MEMCPY_SUPPORT_EXP);
  for (const Kind from : usmKindsAndPlain())
    for (const Kind to : usmKinds()) {
      note("from kind %d to kind %d", from, to);
      const Bytes bytes = noise(500);
      uint8_t *destination = makeUsm(noise(500), to);
      OK(urUSMContextMemcpyExp(context, destination, makeUsm(bytes, from), bytes.size()));
      EQUAL(to == UR_USM_TYPE_DEVICE ? load(destination, 500) : bytesAt(destination, 500), bytes);
    }
}

ENSURES(urUSMImportExp, copies_still_work) {
  const Bytes bytes = noise(4096);
  uint8_t *memory = allocate(UR_USM_TYPE_DEVICE, 4096);
  std::memcpy(pinnedPages, bytes.data(), 4096);
  OK(urUSMImportExp(context, pinnedPages, sizeof pinnedPages));
  *track([](void *pages) { return urUSMReleaseExp(context, pages); }) = pinnedPages;
  OK(urEnqueueUSMMemcpy(queue, false, memory, pinnedPages, 4096, NO_EVENTS));
  OK(urEnqueueUSMMemcpy(queue, true, pinnedPages + 4096, memory, 4096, NO_EVENTS));
  EQUAL(bytesAt(pinnedPages + 4096, 4096), bytes);
}

ENSURES(urUSMReleaseExp, contents_kept) {
  const Bytes bytes = noise(sizeof pinnedPages);
  OK(urUSMImportExp(context, pinnedPages, sizeof pinnedPages));
  std::memcpy(pinnedPages, bytes.data(), bytes.size());
  OK(urUSMReleaseExp(context, pinnedPages));
  uint8_t *memory = allocate(UR_USM_TYPE_DEVICE, bytes.size());
  OK(urEnqueueUSMMemcpy(queue, true, memory, pinnedPages, bytes.size(), NO_EVENTS));
  EQUAL(load(memory, bytes.size()), bytes);
}
