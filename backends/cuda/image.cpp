#include "backends/cuda/image.hpp"

#include "backends/common/error.hpp"
#include "backends/common/region.hpp"

#include <charconv>
#include <cstring>
#include <elf.h>
#include <vector>

namespace urchin::cuda {
namespace {

using Bytes = std::span<const uint8_t>;

struct FatbinHeader {
  static constexpr uint32_t expectedMagic = 0xba55ed50;
  uint32_t magic;
  uint16_t version, headerSize;
  uint64_t size;
};

struct FatbinEntry {
  static constexpr uint16_t ptx = 1;
  static constexpr uint64_t lz4 = 0x2000;
  uint16_t kind, version;
  uint32_t headerSize;
  uint64_t size;
  uint32_t packedSize, optionsOffset, formatVersion, capability, nameOffset, nameSize;
  uint64_t flags, reserved, unpackedSize;
};

struct FatbinPart {
  FatbinEntry entry;
  Bytes payload;
};

Bytes partOf(Bytes bytes, size_t offset, size_t size) {
  if (!fits(offset, size, bytes.size()))
    fail(UR_RESULT_ERROR_INVALID_BINARY, "the binary is cut short: it names ", size, " bytes at offset ",
         offset, " of a part that has ", bytes.size());
  return bytes.subspan(offset, size);
}

template <typename Record>
Record recordAt(Bytes bytes, size_t offset) {
  Record record;
  std::memcpy(&record, partOf(bytes, offset, sizeof record).data(), sizeof record);
  return record;
}

std::vector<FatbinPart> partsOfFatbin(Bytes image) {
  const auto header = recordAt<FatbinHeader>(image, 0);
  std::vector<FatbinPart> parts;
  for (Bytes rest = partOf(image, header.headerSize, header.size); !rest.empty();) {
    const auto entry = recordAt<FatbinEntry>(rest, 0);
    if (entry.headerSize < sizeof entry)
      fail(UR_RESULT_ERROR_INVALID_BINARY, "an entry of the fatbin has a header of only ", entry.headerSize,
           " bytes");
    parts.push_back({entry, partOf(rest, entry.headerSize, entry.size)});
    rest = rest.subspan(entry.headerSize + entry.size);
  }
  return parts;
}

void requireWholeCubin(Bytes image) {
  const auto header = recordAt<Elf64_Ehdr>(image, 0);
  partOf(image, header.e_phoff, size_t{header.e_phnum} * header.e_phentsize);
  const Bytes sections = partOf(image, header.e_shoff, size_t{header.e_shnum} * header.e_shentsize);
  for (size_t index = 0; index < header.e_shnum; ++index)
    if (const auto section = recordAt<Elf64_Shdr>(sections, index * header.e_shentsize);
        section.sh_type == SHT_PROGBITS)
      partOf(image, section.sh_offset, section.sh_size);
}

// One LZ4 block: runs of literals, each but the last followed by a repeat of earlier output.
std::string unpackLz4(Bytes packed, size_t size) {
  std::string text;
  size_t at = 0;
  const auto nextByte = [&] { return recordAt<uint8_t>(packed, at++); };
  const auto length = [&](size_t total) {
    for (uint8_t more = total == 15 ? 255 : 0; more == 255; total += more)
      more = nextByte();
    return total;
  };
  while (text.size() < size) {
    const uint8_t token = nextByte();
    const size_t literalCount = length(token >> 4);
    const Bytes literals = partOf(packed, at, literalCount);
    text.append(literals.begin(), literals.end());
    at += literalCount;
    if (text.size() >= size)
      break;
    const size_t distance = recordAt<uint16_t>(packed, at);
    at += 2;
    if (distance == 0 || distance > text.size())
      fail(UR_RESULT_ERROR_INVALID_BINARY, "the packed PTX in the fatbin is damaged");
    for (size_t left = length(token & 15) + 4; left != 0; --left)
      text.push_back(text[text.size() - distance]);
  }
  return text;
}

std::string_view nameAfter(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
  return text.substr(0, text.find_first_of("( \t\r\n"));
}

// The sizes of a directive such as ".reqntid 2, 4", and where in the PTX they stand.
struct Directive {
  size_t begin = 0, end = 0;
  Size3 sizes{1, 1, 1};
};

std::optional<Directive> findDirective(std::string_view ptx, size_t entry, std::string_view name) {
  const std::string_view heading = ptx.substr(0, ptx.find_first_of("{;", entry));
  const size_t found = heading.find(name, entry);
  if (found == std::string_view::npos)
    return std::nullopt;
  Directive directive{found + name.size(), found + name.size()};
  for (size_t &size : directive.sizes) {
    const size_t number = std::min(heading.size(), heading.find_first_not_of(" \t,", directive.end));
    const auto [end, error] = std::from_chars(heading.data() + number, heading.data() + heading.size(), size);
    if (error != std::errc())
      break;
    directive.end = static_cast<size_t>(end - heading.data());
  }
  return directive;
}

size_t volumeOf(const Size3 &size) { return size[0] * size[1] * size[2]; }

} // namespace

ImageKind kindOf(Bytes image) {
  if (image.size() < sizeof(uint32_t))
    return ImageKind::Ptx;
  if (recordAt<uint32_t>(image, 0) == FatbinHeader::expectedMagic)
    return ImageKind::Fatbin;
  return std::memcmp(image.data(), ELFMAG, SELFMAG) == 0 ? ImageKind::Cubin : ImageKind::Ptx;
}

bool isRelocatable(Bytes cubin) { return recordAt<Elf64_Ehdr>(cubin, 0).e_type == ET_REL; }

void requireWholeImage(Bytes image) {
  if (image.empty())
    fail(UR_RESULT_ERROR_INVALID_BINARY, "the binary is empty");
  if (kindOf(image) == ImageKind::Fatbin)
    partsOfFatbin(image);
  else if (kindOf(image) == ImageKind::Cubin)
    requireWholeCubin(image);
}

std::optional<std::string> ptxOf(Bytes image, int capability) {
  if (kindOf(image) == ImageKind::Cubin)
    return std::nullopt;
  std::string text;
  if (kindOf(image) == ImageKind::Ptx) {
    text.assign(image.begin(), image.end());
  } else {
    std::optional<FatbinPart> best;
    for (const FatbinPart &part : partsOfFatbin(image))
      if (part.entry.kind == FatbinEntry::ptx && part.entry.capability <= static_cast<uint32_t>(capability) &&
          (!best || part.entry.capability > best->entry.capability))
        best = part;
    if (!best || (best->entry.packedSize != 0 && !(best->entry.flags & FatbinEntry::lz4)))
      return std::nullopt;
    text = best->entry.packedSize != 0
               ? unpackLz4(partOf(best->payload, 0, best->entry.packedSize), best->entry.unpackedSize)
               : std::string(best->payload.begin(), best->payload.end());
  }
  text.resize(std::strlen(text.c_str()));
  return text;
}

bool repairWorkGroupSizes(std::string &ptx, const ProgramMetadata &metadata) {
  constexpr std::string_view keyword = ".entry";
  bool repaired = false;
  const auto rewrite = [&](const Directive &directive, const Size3 &size) {
    ptx.replace(directive.begin, directive.end - directive.begin,
                concat(' ', size[0], ", ", size[1], ", ", size[2]));
    repaired = true;
  };
  for (size_t entry = ptx.find(keyword); entry != std::string::npos; entry = ptx.find(keyword, entry + 1)) {
    std::string_view name = nameAfter(std::string_view(ptx).substr(entry + keyword.size()));
    if (name.ends_with(offsetTwinSuffix))
      name.remove_suffix(offsetTwinSuffix.size());
    const KernelDemands demands = metadata.demands(name);
    if (const auto required = findDirective(ptx, entry, ".reqntid");
        required && demands.requiredSize[0] != 0 && required->sizes != demands.requiredSize)
      rewrite(*required, demands.requiredSize);
    // The driver holds a launch only to the product of these.
    if (const auto most = findDirective(ptx, entry, ".maxntid");
        most && demands.maxLinearSize == 0 && volumeOf(most->sizes) < volumeOf(demands.maxSize))
      rewrite(*most, demands.maxSize);
  }
  return repaired;
}

} // namespace urchin::cuda
