#include "runtime/mock/special.hpp"

#include "runtime/mock/objects.hpp"

namespace urchin::mock {

void prepare(const ur_usm_pitched_alloc_exp_params_t *params) {
  **params->ppResultPitch = *params->pwidthInBytes;
}

void complete(const ur_platform_get_api_version_params_t *params) {
  **params->ppVersion = UR_API_VERSION_CURRENT;
}

void complete(const ur_mem_buffer_partition_params_t *params) {
  objectOf(**params->pphMem).store("UR_MEM_INFO_SIZE", (*params->ppRegion)->size);
}

void complete(const ur_mem_image_create_params_t *params) {
  Object &image = objectOf(**params->pphMem);
  const ur_image_desc_t &desc = **params->ppImageDesc;
  image.store("UR_IMAGE_INFO_FORMAT", **params->ppImageFormat);
  image.store("UR_IMAGE_INFO_WIDTH", desc.width);
  image.store("UR_IMAGE_INFO_HEIGHT", desc.height);
  image.store("UR_IMAGE_INFO_DEPTH", desc.depth);
  image.store("UR_IMAGE_INFO_ARRAY_SIZE", desc.arraySize);
}

void complete(const ur_enqueue_mem_buffer_map_params_t *params) {
  **params->pppRetMap = objectOf(*params->phBuffer).contents() + *params->poffset;
}

void complete(const ur_usm_host_alloc_params_t *params) {
  allocationAt(**params->pppMem).store("UR_USM_ALLOC_INFO_TYPE", UR_USM_TYPE_HOST);
}

void complete(const ur_usm_shared_alloc_params_t *params) {
  allocationAt(**params->pppMem).store("UR_USM_ALLOC_INFO_TYPE", UR_USM_TYPE_SHARED);
}

// Every event is complete from the start.
void complete(const ur_event_set_callback_params_t *params) {
  (*params->ppfnNotify)(*params->phEvent, *params->pexecStatus, *params->ppUserData);
}

} // namespace urchin::mock
