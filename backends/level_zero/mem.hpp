// What a ur_mem_handle_t stands for: a buffer or an image.
#pragma once

#include "backends/common/memory/buffer.hpp"
#include "backends/level_zero/image.hpp"

namespace urchin::level_zero {

class Mem : public Object<Mem, ur_mem_handle_t> {
public:
  template <typename... Arguments>
  Mem(Context &context, std::in_place_type_t<Buffer>, Arguments &&...arguments)
      : context_(context), buffer_(std::in_place, std::forward<Arguments>(arguments)...) {}
  Mem(Context &context, std::unique_ptr<Image> image) : context_(context), image_(std::move(image)) {}
  ~Mem() { context_->forgetExports(*this); }

  Context &context() const { return *context_; }
  bool isBuffer() const { return buffer_.has_value(); }

  Buffer &buffer() {
    if (!buffer_)
      fail(UR_RESULT_ERROR_INVALID_MEM_OBJECT, "the memory object is an image, not a buffer");
    return *buffer_;
  }

  Image &image() const {
    if (!image_)
      fail(UR_RESULT_ERROR_INVALID_MEM_OBJECT, "the memory object is a buffer, not an image");
    return *image_;
  }

private:
  Ref<Context> context_;
  std::optional<Buffer> buffer_;
  std::unique_ptr<Image> image_;
};

} // namespace urchin::level_zero
