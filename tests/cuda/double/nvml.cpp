// A test double of libnvidia-ml.so.1. The first card has a fan and is throttled; the second tells nothing.
#include <cstring>

namespace {

int cards[2];
constexpr int notSupported = 3;

template <typename Value>
int answer(void *card, Value *out, Value value) {
  if (card != &cards[0])
    return notSupported;
  *out = value;
  return 0;
}

} // namespace

#pragma GCC visibility push(default)
extern "C" {

int nvmlInit_v2() { return 0; }

int nvmlDeviceGetHandleByPciBusId_v2(const char *address, void **card) {
  *card = &cards[std::strcmp(address, "0000:01:00.0") != 0];
  return 0;
}

int nvmlDeviceGetPciInfo_v3(void *card, unsigned *info) { return answer(card, info + 7, 0x233010deU); }
int nvmlDeviceGetMemoryInfo(void *card, unsigned long long *info) { return answer(card, info + 1, 1000ULL); }
int nvmlDeviceGetFanSpeed(void *card, unsigned *percent) { return answer(card, percent, 40U); }

int nvmlDeviceGetPowerManagementLimitConstraints(void *card, unsigned *least, unsigned *most) {
  return answer(card, least, 200'000U) | answer(card, most, 700'000U);
}

// Idle, at its power cap, and slowed by heat.
int nvmlDeviceGetCurrentClocksThrottleReasons(void *card, unsigned long long *reasons) {
  return answer(card, reasons, 0x45ULL);
}
}
#pragma GCC visibility pop
