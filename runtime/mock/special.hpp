// What the mock does beyond what follows from the spec. Generated code calls `prepare` once it has zeroed the
// outputs, and `complete` last.
#pragma once

#include <ur_api.h>

namespace urchin::mock {

inline void prepare(const void *) {}
void prepare(const ur_usm_pitched_alloc_exp_params_t *params);

inline void complete(const void *) {}
void complete(const ur_platform_get_api_version_params_t *params);
void complete(const ur_mem_buffer_partition_params_t *params);
void complete(const ur_mem_image_create_params_t *params);
void complete(const ur_enqueue_mem_buffer_map_params_t *params);
void complete(const ur_usm_host_alloc_params_t *params);
void complete(const ur_usm_shared_alloc_params_t *params);
void complete(const ur_event_set_callback_params_t *params);

} // namespace urchin::mock
