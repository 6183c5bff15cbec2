#include "backends/common/info.hpp"

#include "backends/common/error.hpp"

#include <cstring>

namespace urchin {

ur_result_t InfoWriter::reserve(size_t size) const {
  if (value_ && capacity_ < size)
    return recordError(function_, UR_RESULT_ERROR_INVALID_SIZE,
                       concat("the answer needs ", size, " bytes, but propSize is ", capacity_).c_str());
  if (sizeOut_)
    *sizeOut_ = size;
  return UR_RESULT_SUCCESS;
}

ur_result_t InfoWriter::writeBytes(const void *bytes, size_t size) const {
  const ur_result_t result = reserve(size);
  if (result == UR_RESULT_SUCCESS && value_ && size != 0)
    std::memcpy(value_, bytes, size);
  return result;
}

ur_result_t InfoWriter::write(const std::vector<std::vector<uint8_t>> &answer) const {
  const ur_result_t result = reserve(answer.size() * sizeof(uint8_t *));
  if (result != UR_RESULT_SUCCESS || !value_)
    return result;
  auto *const *buffers = static_cast<uint8_t *const *>(value_);
  for (size_t i = 0; i < answer.size(); ++i)
    if (buffers[i] && !answer[i].empty())
      std::memcpy(buffers[i], answer[i].data(), answer[i].size());
  return result;
}

ur_result_t InfoWriter::unsupported(const char *reason) const {
  return recordError(function_, UR_RESULT_ERROR_UNSUPPORTED_ENUMERATION, reason);
}

ur_result_t InfoWriter::unknown() const {
  return recordError(function_, UR_RESULT_ERROR_INVALID_ENUMERATION,
                     "propName is not a query of this function");
}

} // namespace urchin
