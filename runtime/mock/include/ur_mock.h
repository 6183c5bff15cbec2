/// @file
/// Hooks of the mock adapter, which `urLoaderConfigSetMockingEnabled` selects. Link `ur_adapter_mock`.
#ifndef UR_MOCK_H_INCLUDED
#define UR_MOCK_H_INCLUDED

#include "ur_api.h"

#ifdef __cplusplus
extern "C" {
#endif

/// When a hook runs. A result other than success ends the call with that result.
typedef enum ur_mock_stage_t {
  UR_MOCK_BEFORE = 0,
  /// In place of the mock's own behaviour.
  UR_MOCK_REPLACE = 1,
  UR_MOCK_AFTER = 2,
  UR_MOCK_STAGE_FORCE_UINT32 = 0x7fffffff
} ur_mock_stage_t;

/// `pParams` points to the function's `ur_*_params_t`, through which the hook may change the arguments.
typedef ur_result_t (*ur_mock_callback_t)(void *pParams);

/// Sets one hook of the function with this name, such as "urQueueFinish"; null removes it. Thread-safe.
/// Returns UR_RESULT_ERROR_INVALID_VALUE unless adapters implement a function of that name.
UR_DLLEXPORT ur_result_t UR_APICALL urMockSetHook(const char *pFunctionName, ur_mock_stage_t stage,
                                                  ur_mock_callback_t pfnHook);

/// Removes all hooks.
UR_DLLEXPORT void UR_APICALL urMockReset(void);

/// For hooks that hand out objects: a handle of no particular type with one reference, which any release
/// function gives up. Null if the host is out of memory.
UR_DLLEXPORT void *UR_APICALL urMockCreateHandle(void);

#ifdef __cplusplus
}
#endif

#endif
