#include "runtime/tools/launch.hpp"

int main(int argc, char **argv) {
  using namespace urchin::tools;
  LaunchSettings settings;
  const Usage usage{" -- PROGRAM [ARGUMENT...]",
                    "Runs an unchanged SYCL program on Urchin's loader and adapters."};
  launch(settings, parseCommandLine(argc, argv, usage, settings.switches()));
}
