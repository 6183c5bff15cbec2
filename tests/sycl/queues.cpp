// Ordering, host tasks, profiling and graphs.
#include "harness.hpp"

#include <thread>

namespace {

// Appends a decimal digit, so that the result spells the order in which commands ran.
struct AppendDigit {
  int *number;
  int digit;
  void operator()() const { *number = *number * 10 + digit; }
};

} // namespace

CASE(in_order_queue) {
  sycl::queue ordered(queue.get_context(), queue.get_device(), sycl::property::queue::in_order());
  DeviceArray number(ordered, 1);
  for (int digit = 1; digit <= 9; ++digit)
    ordered.single_task(AppendDigit{number.data(), digit});
  CHECK(number.read() == std::vector{123456789});
  CHECK(ordered.ext_oneapi_empty());
}

CASE(dependencies) {
  sycl::queue other(queue.get_context(), queue.get_device());
  DeviceArray number(queue, 1);
  const sycl::event first = queue.single_task(AppendDigit{number.data(), 1});
  const sycl::event second = other.single_task(first, AppendDigit{number.data(), 2});
  queue.single_task(second, AppendDigit{number.data(), 3});
  queue.ext_oneapi_submit_barrier();
  const sycl::event last = queue.single_task(AppendDigit{number.data(), 4});
  while (last.get_info<sycl::info::event::command_execution_status>() !=
         sycl::info::event_command_status::complete)
    std::this_thread::yield();
  CHECK(number.read() == std::vector{1234});
}

CASE(host_tasks) {
  DeviceArray number(queue, 1);
  int staged = 0;
  sycl::event step = queue.single_task(AppendDigit{number.data(), 1});
  step = queue.copy(number.data(), &staged, 1, step);
  step = queue.submit([&](sycl::handler &handler) {
    handler.depends_on(step);
    handler.host_task(AppendDigit{&staged, 2});
  });
  step = queue.copy(&staged, number.data(), 1, step);
  queue.single_task(step, AppendDigit{number.data(), 3});
  CHECK(number.read() == std::vector{123});
}

CASE(profiling) {
  NEEDS(queue_profiling);
  namespace when = sycl::info::event_profiling;
  sycl::queue timed(queue.get_context(), queue.get_device(), sycl::property::queue::enable_profiling());
  DeviceArray number(timed, 1);
  const sycl::event first = timed.single_task(AppendDigit{number.data(), 1});
  sycl::event second = timed.single_task(first, AppendDigit{number.data(), 2});
  second.wait();

  const uint64_t submitted = first.get_profiling_info<when::command_submit>();
  CHECK(submitted <= first.get_profiling_info<when::command_start>());
  CHECK(first.get_profiling_info<when::command_start>() <= first.get_profiling_info<when::command_end>());
  CHECK(first.get_profiling_info<when::command_end>() <= second.get_profiling_info<when::command_start>());
  // Far more than any run needs, but far less than the distance between two clocks' epochs.
  CHECK(second.get_profiling_info<when::command_end>() - submitted < 120'000'000'000);
}

CASE(graphs) {
  NEEDS(ext_oneapi_limited_graph);
  DeviceArray numbers(queue, 2);
  int *data = numbers.data();
  experimental::command_graph graph(queue);
  graph.begin_recording(queue);
  const sycl::event first = queue.single_task(AppendDigit{data, 1});
  const sycl::event copied = queue.copy(data, data + 1, 1, first);
  queue.single_task(copied, AppendDigit{data, 2});
  graph.end_recording();
  CHECK(numbers.read() == std::vector{0, 0});

  auto executable = graph.finalize();
  for (int run = 0; run < 3; ++run)
    queue.ext_oneapi_graph(executable);
  CHECK(numbers.read() == std::vector{121212, 12121});
}

CASE(graph_update) {
  NEEDS(ext_oneapi_graph);
  DeviceArray number(queue, 1);
  const auto graphThatAppends = [&](int digit) {
    experimental::command_graph graph(queue);
    graph.add([&](sycl::handler &handler) { handler.single_task(AppendDigit{number.data(), digit}); });
    return graph;
  };
  auto executable = graphThatAppends(1).finalize(experimental::property::graph::updatable());
  queue.ext_oneapi_graph(executable);
  executable.update(graphThatAppends(2));
  queue.ext_oneapi_graph(executable);
  CHECK(number.read() == std::vector{12});
}
