/* A native_cpu kernel with a value, local memory and a barrier. */
#include <ur_native_cpu.h>

/* Each work-group stores the sum of its scaled inputs. Its size is a power of two. */
static void scaledSum(void *const *args, const ur_native_cpu_state_t *group) {
  const float *input = args[0]; /* urKernelSetArgPointer or urKernelSetArgMemObj */
  float *sums = args[1];
  const float scale = UR_NATIVE_CPU_VALUE(float, args, 2); /* urKernelSetArgValue */
  float *partial = args[3];                                /* urKernelSetArgLocal */

  UR_NATIVE_CPU_FOR_EACH (group, 0, i)
    partial[i - group->globalId[0]] = scale * input[i];
  /* All work-items have passed the loop above, as after a barrier. */
  for (size_t half = group->localSize[0] / 2; half > 0; half /= 2)
    for (size_t i = 0; i < half; ++i)
      partial[i] += partial[i + half];
  sums[group->groupId[0]] = partial[0];
}

const ur_native_cpu_entry_t sumKernels[] = {{"scaledSum", scaledSum}, UR_NATIVE_CPU_END};
