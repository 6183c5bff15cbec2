#include "generated/adapters/opencl/api.hpp"

namespace urchin::opencl {
namespace {

// OpenCL copies USM one row at a time. From this many rows on, a CPU device runs one host function instead.
constexpr size_t manyRows = 8;

void addCopy(Queue &queue, Steps &steps, const Copy &copy) {
  const UsmDriver &driver = queue.context().usmDriver();
  if (copy.extent.height >= manyRows && driver.isAvailable() && queue.context().runsOnHost()) {
    const auto run = [](void *arguments) {
      Copy copied;
      std::memcpy(&copied, arguments, sizeof copied);
      copied.runOnHost();
    };
    cl().clEnqueueNativeKernel.enqueue(steps.next(), +run, const_cast<Copy *>(&copy), sizeof copy, 0, nullptr,
                                       nullptr);
    return;
  }
  copy.forEachRow(
      [&](void *to, const void *from, size_t size) { driver.copy(steps.next(), to, from, size); });
}

void submitFill(Queue &queue, ur_command_t type, const Sync &sync, const Fill &fill) {
  const UsmDriver &driver = queue.context().usmDriver();
  queue.context().usm().requireWithin(fill.to, Region::rows(fill.pitch, fill.width, fill.height).end());
  if (fill.height == 1 && fill.isNative(UsmDriver::largestType))
    return submit(queue, type, sync, false,
                  [&](const Link &link) { driver.fill(link, fill.to, fill.pattern, fill.width); });

  FillPlan plan(fill);
  const auto doubling = std::find_if(plan.copies.begin(), plan.copies.end(),
                                     [&](const Copy &copy) { return !plan.readsSeed(copy); });
  Steps steps(queue, type, sync);
  std::for_each(plan.copies.begin(), doubling, [&](const Copy &copy) { addCopy(queue, steps, copy); });
  steps.keep(std::move(plan.seed));
  std::for_each(doubling, plan.copies.end(), [&](const Copy &copy) { addCopy(queue, steps, copy); });
  steps.finish();
}

} // namespace

void enqueueUSMFill(Queue &queue, void *memory, size_t patternSize, const void *pattern, size_t size,
                    const Sync &sync) {
  submitFill(queue, UR_COMMAND_USM_FILL, sync, Fill::linear(memory, pattern, patternSize, size));
}

void enqueueUSMFill2D(Queue &queue, void *memory, size_t pitch, size_t patternSize, const void *pattern,
                      size_t width, size_t height, const Sync &sync) {
  submitFill(queue, UR_COMMAND_USM_FILL_2D, sync,
             Fill::rows(memory, pitch, pattern, patternSize, width, height));
}

// The driver sees only a pool's large chunks, so it cannot check a range itself.
void enqueueUSMMemcpy(Queue &queue, bool blocking, void *to, const void *from, size_t size,
                      const Sync &sync) {
  if (size == 0)
    return submitMarker(queue, UR_COMMAND_USM_MEMCPY, sync, blocking);
  Context &context = queue.context();
  context.usm().requireWithin(to, size);
  context.usm().requireWithin(from, size);
  submit(queue, UR_COMMAND_USM_MEMCPY, sync, blocking,
         [&](const Link &link) { context.usmDriver().copy(link, to, from, size); });
}

void enqueueUSMMemcpy2D(Queue &queue, bool blocking, void *to, size_t toPitch, const void *from,
                        size_t fromPitch, size_t width, size_t height, const Sync &sync) {
  if (width == 0)
    return submitMarker(queue, UR_COMMAND_USM_MEMCPY_2D, sync, blocking);
  const Region target = Region::rows(toPitch, width, height), source = Region::rows(fromPitch, width, height);
  queue.context().usm().requireWithin(to, target.end());
  queue.context().usm().requireWithin(from, source.end());
  Steps steps(queue, UR_COMMAND_USM_MEMCPY_2D, sync);
  addCopy(queue, steps, Copy::between(to, target, from, source));
  steps.finish(blocking);
}

// Prefetching and advice are hints, and the driver moves shared USM when a kernel needs it.
void enqueueUSMPrefetch(Queue &queue, const void *memory, size_t size, ur_usm_migration_flags_t,
                        const Sync &sync) {
  queue.context().usm().requireWithin(memory, size);
  submitMarker(queue, UR_COMMAND_USM_PREFETCH, sync);
}

void enqueueUSMAdvise(Queue &queue, const void *memory, size_t size, ur_usm_advice_flags_t,
                      ur_event_handle_t *event) {
  queue.context().usm().requireWithin(memory, size);
  if (event)
    submitMarker(queue, UR_COMMAND_USM_ADVISE, {{}, event});
}

void usmContextMemcpyExp(Context &context, void *to, const void *from, size_t size) {
  context.usm().requireWithin(to, size);
  context.usm().requireWithin(from, size);
  Placement placement = context.usm().find(to).value_or(Allocation{}).placement;
  if (!placement.device)
    placement = context.usm().find(from).value_or(Allocation{}).placement;
  if (size != 0)
    context.usmDriver().upload(placement, to, from, size);
}

} // namespace urchin::opencl
