/* Kernels for the native_cpu backend are plain C functions, called once for each work-group.
 *
 *   static void twice(void *const *args, const ur_native_cpu_state_t *group) {
 *     float *data = args[0];
 *     UR_NATIVE_CPU_FOR_EACH(group, 0, i) data[i] *= 2;
 *   }
 *   static const ur_native_cpu_entry_t kernels[] = {{"twice", twice}, UR_NATIVE_CPU_END};
 *
 * Pass the table to urProgramCreateWithBinary as the binary. */
#ifndef UR_NATIVE_CPU_H
#define UR_NATIVE_CPU_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Where a work-group lies in its launch. Index 0 is x; an unused dimension has size 1. */
typedef struct ur_native_cpu_state_t {
  size_t globalId[3]; /* of the group's first work-item, with the offset added */
  size_t globalSize[3];
  size_t localSize[3];
  size_t groupId[3];
  size_t localId[3]; /* zeros */
  size_t groupCount[3];
  size_t globalOffset[3];
  uint32_t subGroupCount, subGroupId, subGroupLocalId, subGroupSize; /* each work-item is a sub-group */
} ur_native_cpu_state_t;

/* For USM, a buffer or local memory, args[i] is the address of that memory. For a value it points to a copy,
 * which all work-groups share. Work-groups run at the same time, each with local memory of its own. */
typedef void (*ur_native_cpu_kernel_t)(void *const *args, const ur_native_cpu_state_t *group);

/* A program is an array of these that ends with UR_NATIVE_CPU_END. */
typedef struct ur_native_cpu_entry_t {
  const char *name;
  ur_native_cpu_kernel_t kernel;
} ur_native_cpu_entry_t;

#define UR_NATIVE_CPU_END_NAME "__nativecpu_end"
#define UR_NATIVE_CPU_END {UR_NATIVE_CPU_END_NAME, NULL}

/* The argument that urKernelSetArgValue set at `index`. */
#define UR_NATIVE_CPU_VALUE(type, args, index) (*(const type *)(args)[index])

/* Loops `id` over the group's global ids in one dimension. The end of a loop acts as a work-group barrier. */
#define UR_NATIVE_CPU_FOR_EACH(group, dimension, id)                                                         \
  for (size_t id = (group)->globalId[dimension], id##End = id + (group)->localSize[dimension]; id < id##End; \
       ++id)

#ifdef __cplusplus
}
#endif

#endif
