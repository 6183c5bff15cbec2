// A SYCL program that reads a number of launches from each line of stdin, and answers with seconds per
// launch.
#include <sycl/sycl.hpp>

#include <chrono>
#include <cstdio>
#include <iostream>

int main() {
  sycl::queue queue(sycl::property::queue::in_order{});
  int *const counter = sycl::malloc_shared<int>(1, queue);
  for (int batch = 0; std::cin >> batch;) {
    *counter = 0;
    const auto start = std::chrono::steady_clock::now();
    for (int launch = 0; launch < batch; ++launch)
      queue.parallel_for(1, [=](sycl::id<1>) { ++*counter; });
    queue.wait();
    const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
    if (*counter != batch)
      return 1;
    std::printf("%g\n", time.count() / batch);
    std::fflush(stdout);
  }
  sycl::free(counter, queue);
}
