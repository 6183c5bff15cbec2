# Where `make setup` keeps the compilers and drivers that the tests use.
if(DEFINED ENV{URCHIN_CACHE})
  set(default_cache $ENV{URCHIN_CACHE})
else()
  set(default_cache $ENV{HOME}/.cache/urchin)
endif()
set(URCHIN_CACHE ${default_cache} CACHE PATH "Folder of the toolchains that `make setup` installs")

set(URCHIN_PYTHON ${URCHIN_CACHE}/venv/bin/python)
set(URCHIN_SYCL_PREFIX ${URCHIN_CACHE}/sycl)
set(URCHIN_CUDA_PREFIX ${URCHIN_CACHE}/cuda)
set(URCHIN_POCL_PREFIX ${URCHIN_CACHE}/pocl)
set(URCHIN_LEVEL_ZERO_PREFIX ${URCHIN_CACHE}/level-zero)

# Reports tests that cannot run here, which is an error under URCHIN_REQUIRE_TOOLS.
function(urchin_missing tool consequence)
  if(URCHIN_REQUIRE_TOOLS)
    message(SEND_ERROR "${tool} is missing; `make setup` installs it")
  else()
    message(STATUS "Skipped: ${consequence}, because ${tool} is missing")
  endif()
endfunction()
