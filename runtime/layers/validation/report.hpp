// Where findings go: the validation log, and the file from which `urrun --validate` counts them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace urchin::validation {

void startReports();
void finishReports() noexcept;

// `id` is a rule's full id, or "leak".
void report(std::string_view id, std::string_view text) noexcept;

// Reports `heading`, and under it the first few of `count` leaks.
inline constexpr size_t mostLeaksListed = 10;
void reportLeaks(const std::string &heading, const std::vector<std::string> &listed, size_t count);

} // namespace urchin::validation
