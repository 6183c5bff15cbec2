// Copies and fills. Long ones are cut into pieces, since one core cannot use all of the memory's bandwidth.
#include "backends/native_cpu/objects.hpp"

namespace urchin::native_cpu {
namespace {

constexpr size_t transferPieceBytes = size_t{256} << 10;
constexpr size_t briefTransferBytes = size_t{16} << 10;

size_t pieceCount(size_t bytes, size_t pieceBytes) { return (bytes - 1) / pieceBytes + 1; }

class CopyTask final : public Task {
public:
  explicit CopyTask(const Copy &copy)
      : Task(canSplit(copy) ? pieceCount(copy.extent.width, transferPieceBytes) : 1), copy_(copy) {
    runsInCaller = copy.extent.bytes() <= briefTransferBytes;
  }

private:
  static bool canSplit(const Copy &copy) {
    const auto to = reinterpret_cast<uintptr_t>(copy.to), from = reinterpret_cast<uintptr_t>(copy.from);
    return copy.isLinear() && std::max(to, from) - std::min(to, from) >= copy.extent.width;
  }

  void run(Pieces &pieces, size_t thread) override {
    if (!canSplit(copy_))
      return copy_.runOnHost();
    while (const Pieces::Range range = pieces.claim(thread)) {
      const size_t start = range.first * transferPieceBytes;
      std::memcpy(copy_.to + start, copy_.from + start,
                  std::min(range.end * transferPieceBytes, copy_.extent.width) - start);
    }
  }

  const Copy copy_;
};

class FillTask final : public Task {
public:
  explicit FillTask(const Fill &fill)
      : Task(fill.height == 1 ? pieceCount(fill.width, pieceBytesOf(fill)) : 1),
        pattern_(fill.pattern.begin(), fill.pattern.end()),
        fill_{fill.to, fill.width, fill.height, fill.pitch, pattern_} {
    runsInCaller = fill.width * fill.height <= briefTransferBytes;
  }

private:
  static size_t pieceBytesOf(const Fill &fill) { return roundUp(transferPieceBytes, fill.pattern.size()); }

  static void perform(const Fill &fill) {
    if (fill.pattern.size() == 1) {
      for (size_t y = 0; y < fill.height; ++y)
        std::memset(fill.to + y * fill.pitch, std::to_integer<int>(fill.pattern[0]), fill.width);
      return;
    }
    const FillPlan plan(fill);
    for (const Copy &copy : plan.copies)
      copy.runOnHost();
  }

  void run(Pieces &pieces, size_t thread) override {
    if (fill_.height != 1)
      return perform(fill_);
    // One piece at a time, so that what the plan doubles is still in the cache.
    const size_t pieceBytes = pieceBytesOf(fill_);
    while (const Pieces::Range range = pieces.claim(thread))
      for (size_t piece = range.first; piece != range.end; ++piece) {
        const size_t size = std::min(pieceBytes, fill_.width - piece * pieceBytes);
        perform({fill_.to + piece * pieceBytes, size, 1, size, fill_.pattern});
      }
  }

  const std::vector<std::byte> pattern_;
  const Fill fill_;
};

} // namespace

void Queue::copy(const Copy &copy, const Submission &submission) {
  submit(std::make_shared<CopyTask>(copy), submission);
}

void Queue::fill(const Fill &fill, const Submission &submission) {
  submit(std::make_shared<FillTask>(fill), submission);
}

} // namespace urchin::native_cpu
