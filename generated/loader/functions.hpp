// Generated from spec/ by `make generate`. Do not edit.
// The functions that the loader implements itself. Their entry points refuse nulls and catch exceptions.
#pragma once

#include <ur_api.h>

namespace urchin::loader {

ur_result_t deviceGetSelected(ur_platform_handle_t hPlatform, ur_device_type_t DeviceType,
                              uint32_t NumEntries, ur_device_handle_t *phDevices, uint32_t *pNumDevices);
ur_result_t loaderConfigCreate(ur_loader_config_handle_t *phLoaderConfig);
ur_result_t loaderConfigRetain(ur_loader_config_handle_t hLoaderConfig);
ur_result_t loaderConfigRelease(ur_loader_config_handle_t hLoaderConfig);
ur_result_t loaderConfigGetInfo(ur_loader_config_handle_t hLoaderConfig, ur_loader_config_info_t propName,
                                size_t propSize, void *pPropValue, size_t *pPropSizeRet);
ur_result_t loaderConfigEnableLayer(ur_loader_config_handle_t hLoaderConfig, const char *pLayerName);
ur_result_t loaderConfigSetCodeLocationCallback(ur_loader_config_handle_t hLoaderConfig,
                                                ur_code_location_callback_t pfnCodeloc, void *pUserData);
ur_result_t loaderConfigSetMockingEnabled(ur_loader_config_handle_t hLoaderConfig, ur_bool_t enable);
ur_result_t loaderInit(ur_device_init_flags_t device_flags, ur_loader_config_handle_t hLoaderConfig);
ur_result_t loaderTearDown(void);

} // namespace urchin::loader
