// The loader's private interface to urinfo.
#pragma once

#include <ur_api.h>

// Gives the candidate with this index among those that the loader left out, why, and what to do; false
// past the last. The texts last until teardown.
extern "C" UR_APIEXPORT bool urchinLeftOut(size_t index, const char **candidate, const char **cause,
                                           const char **remedy);
