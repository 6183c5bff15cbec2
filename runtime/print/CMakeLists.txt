# The loader also compiles generated/print/exports.cpp, which holds the functions of ur_print.h.
add_library(urchin_print STATIC print.cpp ${URCHIN_GENERATED}/print/types.cpp)
