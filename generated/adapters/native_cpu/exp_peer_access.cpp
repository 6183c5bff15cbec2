// Generated from spec/ by `make generate`. Do not edit.
#include "backends/common/info.hpp"
#include "backends/common/shared.hpp"
#include "generated/adapters/checks.hpp"
#include "generated/adapters/native_cpu/api.hpp"

namespace urchin::native_cpu::thunk {

ur_result_t urUsmP2PEnablePeerAccessExp(ur_device_handle_t commandDevice,
                                        ur_device_handle_t peerDevice) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUsmP2PEnablePeerAccessExp(commandDevice, peerDevice))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::usmP2PEnablePeerAccessExp(as<Device>(commandDevice), as<Device>(peerDevice));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUsmP2PDisablePeerAccessExp(ur_device_handle_t commandDevice,
                                         ur_device_handle_t peerDevice) noexcept try {
  if (const rule::Breach breach =
          urchin::precondition::urUsmP2PDisablePeerAccessExp(commandDevice, peerDevice))
    return recordError(__func__, breach.result, breach.text);
  native_cpu::usmP2PDisablePeerAccessExp(as<Device>(commandDevice), as<Device>(peerDevice));
  return UR_RESULT_SUCCESS;
} catch (...) {
  return recordException(__func__);
}

ur_result_t urUsmP2PPeerAccessGetInfoExp(ur_device_handle_t commandDevice, ur_device_handle_t peerDevice,
                                         ur_exp_peer_info_t propName, size_t propSize, void *pPropValue,
                                         size_t *pPropSizeRet) noexcept try {
  if (const rule::Breach breach = urchin::precondition::urUsmP2PPeerAccessGetInfoExp(
          commandDevice, peerDevice, propName, propSize, pPropValue, pPropSizeRet))
    return recordError(__func__, breach.result, breach.text);
  const InfoWriter out(__func__, propSize, pPropValue, pPropSizeRet);
  // clang-format off
  switch (propName) {
  case UR_EXP_PEER_INFO_UR_PEER_ACCESS_SUPPORT:
    return out.write(query(as<Device>(commandDevice), as<Device>(peerDevice), info::PeerAccessSupport{}));
  case UR_EXP_PEER_INFO_UR_PEER_ATOMICS_SUPPORT:
    return out.write(query(as<Device>(commandDevice), as<Device>(peerDevice), info::PeerAtomicsSupport{}));
  default:
    return out.unknown();
  }
  // clang-format on
} catch (...) {
  return recordException(__func__);
}

} // namespace urchin::native_cpu::thunk
