// Times work against a baseline. Samples alternate, so that drift in the machine hits all sides alike.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
#include <numeric>
#include <string>
#include <vector>

namespace urchin::bench {

// Takes one sample and returns seconds per operation. What it does outside `seconds` is not timed.
using Sampler = std::function<double()>;

template <typename Work>
double seconds(Work &&work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

inline double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

// By sampler and round, after one round that warms them up.
inline std::vector<std::vector<double>> alternate(const std::vector<Sampler> &samplers, size_t rounds) {
  std::vector<std::vector<double>> samples(samplers.size());
  for (const Sampler &sampler : samplers)
    sampler();
  for (size_t round = 0; round < rounds; ++round)
    for (size_t turn = 0; turn < samplers.size(); ++turn) {
      const size_t side = (round + turn) % samplers.size();
      samples[side].push_back(samplers[side]());
    }
  return samples;
}

inline std::vector<double> medians(const std::vector<Sampler> &samplers, size_t rounds) {
  std::vector<double> result(samplers.size());
  std::ranges::transform(alternate(samplers, rounds), result.begin(), median);
  return result;
}

inline void printHeading(const std::string &title) {
  std::printf("\n%s\n%-58s %13s %13s %7s %7s\n", title.c_str(), "Work", "Baseline, us", "Urchin, us", "Ratio",
              "Target");
}

inline void printRow(const std::string &work, double baseline, double ours, double target) {
  const double ratio = ours / baseline;
  std::printf("%-58s %13.3f %13.3f %7.3f %7.2f%s\n", work.c_str(), baseline * 1e6, ours * 1e6, ratio, target,
              ratio > target ? "  missed" : "");
  std::fflush(stdout);
}

inline void compare(const std::string &work, const Sampler &baseline, const Sampler &ours, double target,
                    size_t rounds = 41) {
  const std::vector<double> times = medians({baseline, ours}, rounds);
  printRow(work, times[0], times[1], target);
}

// For work that passes between two cores. Its speed jumps between levels as a host moves those cores, and a
// median would land on one or the other by chance, so this compares means. Both sides are made anew `setups`
// times, because where their memory lies matters too.
inline void compareMeans(const std::string &work, const std::function<Sampler()> &makeBaseline,
                         const std::function<Sampler()> &makeOurs, double target, size_t setups,
                         size_t rounds) {
  double means[2] = {};
  for (size_t setup = 0; setup < setups; ++setup) {
    std::vector<Sampler> sides(2);
    for (const size_t side : {setup % 2, 1 - setup % 2})
      sides[side] = side == 0 ? makeBaseline() : makeOurs();
    const std::vector<std::vector<double>> samples = alternate(sides, rounds);
    for (const size_t side : {0, 1})
      means[side] +=
          std::reduce(samples[side].begin(), samples[side].end()) / static_cast<double>(setups * rounds);
  }
  printRow(work, means[0], means[1], target);
}

} // namespace urchin::bench
