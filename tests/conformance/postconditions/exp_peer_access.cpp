#include "tests/conformance/harness/suite.hpp"

using namespace conformance;

ENSURES(urUsmP2PEnablePeerAccessExp, kernels_reach_the_peer) {
  NEED(UR_DEVICE_INFO_USM_P2P_SUPPORT_EXP);
  useTwoDevices();
  if (!info<UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT>(devices[1], devices[0]))
    notApplicable("the two devices are not connected");
  Counters counters;
  OK(urUsmP2PEnablePeerAccessExp(devices[1], devices[0]));
  wait(counters.step(makeQueue(0, devices[1])));
  OK(urUsmP2PDisablePeerAccessExp(devices[1], devices[0]));
  counters.check();
}
