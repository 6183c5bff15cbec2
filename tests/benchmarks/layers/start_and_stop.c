#include <ur_api.h>

int main(void) {
  return urLoaderInit(0, NULL) != UR_RESULT_SUCCESS || urLoaderTearDown() != UR_RESULT_SUCCESS;
}
