// The parameter that the general form of a translated kernel takes after its own. Host and device share it.
#pragma once

namespace urchin::device {

struct Launch {
  unsigned long long offset[3];
  // The work-groups of the range. If the grid has another shape, its blocks are counted off against them:
  // any grid with enough blocks will do, and the spare ones return at once.
  unsigned long long groups[3];
  unsigned dimensions;
};

} // namespace urchin::device
