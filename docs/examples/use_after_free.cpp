#include <sycl/sycl.hpp>

int main() {
  sycl::queue queue;
  int *numbers = sycl::malloc_device<int>(256, queue);
  sycl::free(numbers, queue);
  try {
    queue.memset(numbers + 4, 0, 64).wait();
  } catch (const sycl::exception &error) {
    std::cout << error.what() << '\n';
  }
}
