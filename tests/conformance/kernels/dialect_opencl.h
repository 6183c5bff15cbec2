/* The words in which the test kernels are written, for OpenCL C and for SPIR-V made from it. */
#define KERNEL kernel void
#define FUNCTION static
#define EXTERNAL
#define VARIABLE global
#define GLOBAL global
#define LOCAL_PARAMETER(name) local uint *name
#define LOCAL_AREA(name) name
#define ATTRIBUTE(attribute) __attribute__((attribute))
#define EACH_ITEM
#define BARRIER barrier(CLK_LOCAL_MEM_FENCE)
#define GLOBAL_ID(dimension) ((uint)get_global_id(dimension))
#define GLOBAL_SIZE(dimension) ((uint)get_global_size(dimension))
#define GROUP_ID(dimension) ((uint)get_group_id(dimension))
#define LOCAL_ID(dimension) ((uint)get_local_id(dimension))
#define LOCAL_SIZE(dimension) ((uint)get_local_size(dimension))
#define SUB_GROUP_SIZE get_max_sub_group_size()
#define FLOAT_BITS(value) as_uint(value)
