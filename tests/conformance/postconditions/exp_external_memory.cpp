#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urMemoryExportExportMemoryHandleExp, import_shares_bytes) {
  NEED(UR_DEVICE_INFO_MEMORY_EXPORT_EXPORTABLE_DEVICE_MEM_EXP);
  NEED(UR_DEVICE_INFO_EXTERNAL_MEMORY_IMPORT_SUPPORT_EXP);
  constexpr auto type = UR_EXP_EXTERNAL_MEM_TYPE_OPAQUE_FD;
  // A whole number of pages on any device.
  constexpr size_t size = 2 << 20;
  ur_bool_t importable = false;
  OK(urBindlessImagesSupportsImportingHandleTypeExp(device, type, &importable));
  CHECK(importable);

  void *&exported =
      *track([](void *memory) { return urMemoryExportFreeExportableMemoryExp(context, device, memory); });
  OK(urMemoryExportAllocExportableMemoryExp(context, device, 0, size, type, &exported));
  const Bytes bytes = noise(4096);
  store(exported, bytes);
  ur_exp_file_descriptor_t file{UR_STRUCTURE_TYPE_EXP_FILE_DESCRIPTOR, nullptr, -1};
  OK(urMemoryExportExportMemoryHandleExp(context, device, type, exported, &file.fd));
  CHECK(file.fd >= 0);

  ur_exp_external_mem_desc_t description{UR_STRUCTURE_TYPE_EXP_EXTERNAL_MEM_DESC, &file};
  ur_exp_external_mem_handle_t imported = nullptr;
  OK(urBindlessImagesImportExternalMemoryExp(context, device, size, type, &description, &imported));
  *track([imported](void *) { return urBindlessImagesReleaseExternalMemoryExp(context, device, imported); }) =
      imported;
  void *&mapped =
      *track([](void *memory) { return urBindlessImagesFreeMappedLinearMemoryExp(context, device, memory); });
  OK(urBindlessImagesMapExternalLinearMemoryExp(context, device, 0, size, imported, &mapped));
  EQUAL(load(mapped, bytes.size()), bytes);
}
