// Times work against a baseline. Samples alternate, so that drift in the machine hits all sides alike.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <functional>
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

// The median of each sampler, after one round that warms them up.
inline std::vector<double> medians(const std::vector<Sampler> &samplers, size_t rounds) {
  std::vector<std::vector<double>> samples(samplers.size());
  for (const Sampler &sampler : samplers)
    sampler();
  for (size_t round = 0; round < rounds; ++round)
    for (size_t turn = 0; turn < samplers.size(); ++turn) {
      const size_t side = (round + turn) % samplers.size();
      samples[side].push_back(samplers[side]());
    }
  std::vector<double> result;
  for (std::vector<double> &side : samples) {
    std::sort(side.begin(), side.end());
    result.push_back(side[side.size() / 2]);
  }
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

} // namespace urchin::bench
