// The table getters through which the Level Zero loader finds the driver.
#include "tests/level_zero/driver/entry.hpp"

namespace urchin::ze_test {
namespace {

const ze_dditable_t &allTables() {
  static const ze_dditable_t all = [] {
    ze_dditable_t tables{};
    for (const auto bind : {bindDevices, bindMemory, bindEvents, bindLists, bindTransfers, bindModules,
                            bindKernels, bindImages})
      bind(tables);
    return tables;
  }();
  return all;
}

} // namespace
} // namespace urchin::ze_test

#define ZE_EXPORT extern "C" [[gnu::visibility("default")]] ze_result_t

#define ZE_TABLE(name)                                                                                       \
  ZE_EXPORT zeGet##name##ProcAddrTable(ze_api_version_t, decltype(ze_dditable_t::name) *table) {             \
    *table = urchin::ze_test::allTables().name;                                                              \
    return ZE_RESULT_SUCCESS;                                                                                \
  }

// Loader 1.8 refuses a driver that lacks any getter, also those for tools and system management.
#define ZE_EMPTY_TABLE(getter)                                                                               \
  ZE_EXPORT getter##ProcAddrTable(ze_api_version_t, void *) { return ZE_RESULT_SUCCESS; }

// From API 1.6 on, the slot after those of the 1.4 headers is zeCommandListHostSynchronize.
ZE_EXPORT zeGetCommandListProcAddrTable(ze_api_version_t version, ze_command_list_dditable_t *table) {
  using Synchronize = ze_result_t (*)(ze_command_list_handle_t, uint64_t);
  *table = urchin::ze_test::allTables().CommandList;
  if (version >= ZE_MAKE_VERSION(1, 6))
    urchin::ze_test::bindListSynchronize(
        reinterpret_cast<Synchronize *>(&table->pfnAppendImageCopyFromMemoryExt)[1]);
  return ZE_RESULT_SUCCESS;
}

ZE_TABLE(CommandQueue)
ZE_TABLE(Context)
ZE_TABLE(DeviceExp)
ZE_TABLE(Device)
ZE_TABLE(Driver)
ZE_TABLE(EventExp)
ZE_TABLE(EventPool)
ZE_TABLE(Event)
ZE_TABLE(FabricEdgeExp)
ZE_TABLE(FabricVertexExp)
ZE_TABLE(Fence)
ZE_TABLE(Global)
ZE_TABLE(ImageExp)
ZE_TABLE(Image)
ZE_TABLE(KernelExp)
ZE_TABLE(Kernel)
ZE_TABLE(Mem)
ZE_TABLE(ModuleBuildLog)
ZE_TABLE(Module)
ZE_TABLE(PhysicalMem)
ZE_TABLE(Sampler)
ZE_TABLE(VirtualMem)
ZE_EMPTY_TABLE(zesGetDevice)
ZE_EMPTY_TABLE(zesGetDiagnostics)
ZE_EMPTY_TABLE(zesGetDriver)
ZE_EMPTY_TABLE(zesGetEngine)
ZE_EMPTY_TABLE(zesGetFabricPort)
ZE_EMPTY_TABLE(zesGetFan)
ZE_EMPTY_TABLE(zesGetFirmware)
ZE_EMPTY_TABLE(zesGetFrequency)
ZE_EMPTY_TABLE(zesGetLed)
ZE_EMPTY_TABLE(zesGetMemory)
ZE_EMPTY_TABLE(zesGetPerformanceFactor)
ZE_EMPTY_TABLE(zesGetPower)
ZE_EMPTY_TABLE(zesGetPsu)
ZE_EMPTY_TABLE(zesGetRas)
ZE_EMPTY_TABLE(zesGetScheduler)
ZE_EMPTY_TABLE(zesGetStandby)
ZE_EMPTY_TABLE(zesGetTemperature)
ZE_EMPTY_TABLE(zetGetCommandList)
ZE_EMPTY_TABLE(zetGetContext)
ZE_EMPTY_TABLE(zetGetDebug)
ZE_EMPTY_TABLE(zetGetDevice)
ZE_EMPTY_TABLE(zetGetKernel)
ZE_EMPTY_TABLE(zetGetMetricGroupExp)
ZE_EMPTY_TABLE(zetGetMetricGroup)
ZE_EMPTY_TABLE(zetGetMetric)
ZE_EMPTY_TABLE(zetGetMetricQueryPool)
ZE_EMPTY_TABLE(zetGetMetricQuery)
ZE_EMPTY_TABLE(zetGetMetricStreamer)
ZE_EMPTY_TABLE(zetGetModule)
ZE_EMPTY_TABLE(zetGetTracerExp)
