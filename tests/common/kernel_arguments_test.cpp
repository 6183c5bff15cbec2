#include "backends/common/kernel_arguments.hpp"
#include "tests/common/support.hpp"

#include <map>

namespace urchin::test {
namespace {

template <typename T>
T argumentAt(KernelArguments &arguments, uint32_t index) {
  return *static_cast<const T *>(arguments.addresses()[index]);
}

TEST(KernelArguments, KeepEveryValueWhileOthersChangeTheirSize) {
  Random random;
  KernelArguments arguments(4096);
  std::map<uint32_t, Bytes> model;
  for (int round = 0; round < 2000; ++round) {
    const auto changed = static_cast<uint32_t>(random.between(0, 11));
    const Bytes &value = model[changed] =
        random.bytes(random.oneIn(2) ? size_t{1} << random.between(0, 7) : random.between(1, 200));
    arguments.setValue(changed, value.size(), value.data());
    for (const auto &[index, expected] : model) {
      const auto bytes = arguments.bytes(index);
      ASSERT_EQ(Bytes(bytes.begin(), bytes.end()), expected) << "round " << round;
      ASSERT_EQ(reinterpret_cast<uintptr_t>(bytes.data()) %
                    std::min<size_t>(128, bytes.size() & -bytes.size()),
                0U);
    }
    ASSERT_EQ(resultOf([&] { arguments.requireAllSet(); }) == UR_RESULT_SUCCESS,
              model.size() == arguments.count());
  }
}

TEST(KernelArguments, ARefusedValueLeavesTheOldOne) {
  KernelArguments arguments(64, 2U);
  const uint32_t old = 7;
  const Bytes large(65);
  arguments.setValue(0, sizeof old, &old);
  EXPECT_FAILS(INVALID_KERNEL_ARGUMENT_SIZE, arguments.setValue(0, large.size(), large.data()));
  EXPECT_FAILS(INVALID_KERNEL_ARGUMENT_SIZE, arguments.setValue(1, SIZE_MAX / 2, large.data()));
  EXPECT_FAILS(INVALID_KERNEL_ARGUMENT_INDEX, arguments.setValue(2, sizeof old, &old));
  EXPECT_FAILS(INVALID_KERNEL_ARGUMENT_INDEX, KernelArguments(64).setValue(UINT32_MAX, sizeof old, &old));
  EXPECT_EQ(argumentAt<uint32_t>(arguments, 0), old);
  EXPECT_FAILS(INVALID_KERNEL_ARGS, arguments.requireAllSet());
  EXPECT_REASON_HAS("argument 1");
}

TEST(KernelArguments, KnownParameterSizesAreEnforced) {
  const uint32_t sizes[] = {4, 8};
  KernelArguments arguments(4096, sizes);
  EXPECT_FAILS(INVALID_KERNEL_ARGUMENT_SIZE, arguments.setPointer(0, sizes));
  arguments.setPointer(1, sizes);
  EXPECT_EQ(argumentAt<const uint32_t *>(arguments, 1), sizes);
}

TEST(KernelArguments, ACopyIsASnapshot) {
  KernelArguments arguments(4096);
  int first = 0, second = 0;
  arguments.setPointer(0, &first);
  KernelArguments snapshot = arguments;
  arguments.setPointer(0, &second);
  EXPECT_EQ(argumentAt<int *>(snapshot, 0), &first);
}

TEST(KernelArguments, LocalsFollowWorkGroupMemoryAndEachChange) {
  KernelArguments arguments(4096);
  arguments.setLocal(0, 4);
  arguments.setLocal(1, 256);
  EXPECT_EQ(arguments.layOutLocals(6), 384U);
  EXPECT_EQ(argumentAt<uint32_t>(arguments, 0), 8U);
  EXPECT_EQ(argumentAt<uint32_t>(arguments, 1), 128U);
  arguments.setLocal(0, 200);
  EXPECT_EQ(arguments.layOutLocals(6), 640U);
  EXPECT_EQ(argumentAt<uint32_t>(arguments, 1), 384U);
  arguments.setPointer(0, nullptr);
  EXPECT_EQ(arguments.layOutLocals(), 256U);
}

TEST(KernelArguments, ListOnlyTheBuffersThatAreStillSet) {
  KernelArguments arguments(4096);
  for (uint32_t index = 0; index < 3; ++index)
    arguments.setBuffer(index, fakeHandle<ur_mem_handle_t>(1), Access::Write, nullptr);
  arguments.setPointer(0, nullptr);
  arguments.setBuffer(1, nullptr, Access::Write, nullptr);
  arguments.setBuffer(2, fakeHandle<ur_mem_handle_t>(2), Access::Read, nullptr);
  ASSERT_EQ(arguments.buffers().size(), 1U);
  EXPECT_EQ(arguments.buffers()[0].buffer, fakeHandle<ur_mem_handle_t>(2));
  EXPECT_EQ(arguments.buffers()[0].access, Access::Read);
}

} // namespace
} // namespace urchin::test
