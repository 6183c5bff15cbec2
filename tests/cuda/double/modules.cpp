// Modules are read only for the names and parameters in their PTX. kernels.cpp says what a name does.
#include "tests/cuda/double/kernels.hpp"

#include <cstring>
#include <sstream>

struct CUfunc_st {
  std::string name;
  int device;
  std::vector<size_t> parameterSizes;
  std::vector<unsigned> requiredSize;
  int maxLocalMemory = 48 << 10;
};

struct CUmod_st {
  std::map<std::string, CUfunc_st> functions;
  std::map<std::string, std::vector<std::byte>> globals;
};

struct CUlinkState_st {
  std::string text;
  char *errors;
};

namespace cuda_double {
namespace {

constexpr int residentGroupsPerUnit = 8, units = 2;

// A module that is never unloaded is for liveObjects to report, and not for a leak checker.
auto &loaded = *new std::set<CUmodule>;

std::vector<std::string> tokensOf(std::string ptx) {
  for (size_t comment = 0; (comment = ptx.find("//", comment)) != std::string::npos;)
    ptx.erase(comment, ptx.find('\n', comment) - comment);
  for (char &character : ptx)
    character = std::strchr("(),;[]", character) ? ' ' : character;
  std::istringstream words(ptx);
  std::vector<std::string> tokens;
  for (std::string word; words >> word;)
    tokens.push_back(word);
  return tokens;
}

bool isNumber(const std::string &token) { return std::isdigit(token.front()); }

// Reads a declaration such as ".align 4 .b8 name 12", and leaves `at` on the name.
size_t declaredSize(const std::vector<std::string> &tokens, size_t &at) {
  at += tokens.at(at) == ".align" ? 2 : 0;
  const size_t size = std::stoul(tokens.at(at++).substr(2)) / 8;
  return at + 1 < tokens.size() && isNumber(tokens[at + 1]) ? size * std::stoul(tokens[at + 1]) : size;
}

char *errorBuffer(unsigned count, const CUjit_option *options, void **values) {
  for (unsigned index = 0; index < count; ++index)
    if (options[index] == CU_JIT_ERROR_LOG_BUFFER)
      return static_cast<char *>(values[index]);
  return nullptr;
}

void complainUnless(bool holds, char *errors, const std::string &message) {
  if (!holds && errors)
    std::strcpy(errors, message.c_str());
  require(holds, CUDA_ERROR_INVALID_PTX);
}

CUmod_st parse(const std::string &ptx, char *errors, bool whole) {
  const std::vector<std::string> tokens = tokensOf(ptx);
  complainUnless(!tokens.empty() && tokens[0] == ".version", errors, "Missing .version directive");
  CUmod_st module;
  std::set<std::string> wanted, defined;
  CUfunc_st *heading = nullptr;
  for (size_t at = 1; at + 1 < tokens.size(); ++at) {
    const std::string &token = tokens[at];
    if (token == ".entry") {
      heading = &(module.functions[tokens[at + 1]] = {tokens[at + 1], currentDevice()});
    } else if (token == "{") {
      heading = nullptr;
    } else if (token == ".param" && heading) {
      heading->parameterSizes.push_back(declaredSize(tokens, ++at));
    } else if (token == ".reqntid" && heading) {
      while (isNumber(tokens[at + 1]))
        heading->requiredSize.push_back(std::stoul(tokens[++at]));
      heading->requiredSize.resize(3, 1);
    } else if (token == ".global") {
      const size_t size = declaredSize(tokens, ++at);
      module.globals[tokens[at]].resize(size);
    } else if (token == ".func") {
      (tokens[at - 1] == ".extern" ? wanted : defined).insert(tokens[at + 1]);
    }
  }
  for (const std::string &name : wanted)
    complainUnless(!whole || defined.contains(name), errors, "Undefined reference to '" + name + "'");
  return module;
}

} // namespace

Work launchWork(const CUDA_KERNEL_NODE_PARAMS &launch, int device) {
  const CUfunc_st &function = *launch.func;
  Invocation invocation{device,
                        {launch.gridDimX, launch.gridDimY, launch.gridDimZ},
                        {launch.blockDimX, launch.blockDimY, launch.blockDimZ},
                        launch.sharedMemBytes};
  require(function.device == device, CUDA_ERROR_INVALID_HANDLE);
  require(launch.gridDimX != 0 && launch.gridDimY - 1 < 65535 && launch.gridDimZ - 1 < 65535);
  require(launch.blockDimX * launch.blockDimY * launch.blockDimZ - 1 < 1024);
  require(launch.sharedMemBytes <= static_cast<unsigned>(function.maxLocalMemory));
  require(function.requiredSize.empty() || function.requiredSize == invocation.group);
  for (size_t index = 0; index < function.parameterSizes.size(); ++index) {
    const auto *bytes = static_cast<const std::byte *>(launch.kernelParams[index]);
    invocation.arguments.emplace_back(bytes, bytes + function.parameterSizes[index]);
  }
  // A sanitizer reports the use of `function` if its module was unloaded too early.
  return [&function, invocation] { return runKernel(function.name, invocation); };
}

} // namespace cuda_double

using namespace cuda_double;

CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned count, CUjit_option *options,
                            void **values) {
  return call(__func__, [&] {
    *module =
        new CUmod_st(parse(static_cast<const char *>(image), errorBuffer(count, options, values), true));
    for (auto &global : (*module)->globals)
      state().blocks[reinterpret_cast<CUdeviceptr>(global.second.data())] = {global.second.size(), "global",
                                                                             currentDevice()};
    loaded.insert(*module);
    ++state().live["module"];
  });
}

CUresult cuModuleUnload(CUmodule module) {
  return call(
      __func__,
      [&] {
        awaitAll();
        for (auto &global : module->globals)
          state().blocks.erase(reinterpret_cast<CUdeviceptr>(global.second.data()));
        loaded.erase(module);
        delete module;
        --state().live["module"];
      },
      Effect::Destroys);
}

CUresult cuModuleGetFunction(CUfunction *function, CUmodule module, const char *name) {
  return call(__func__, [&] {
    require(module->functions.contains(name), CUDA_ERROR_NOT_FOUND);
    *function = &module->functions[name];
  });
}

CUresult cuModuleGetGlobal(CUdeviceptr *address, size_t *size, CUmodule module, const char *name) {
  return call(__func__, [&] {
    require(module->globals.contains(name), CUDA_ERROR_NOT_FOUND);
    *address = reinterpret_cast<CUdeviceptr>(module->globals[name].data());
    *size = module->globals[name].size();
  });
}

CUresult cuModuleGetFunctionCount(unsigned *count, CUmodule module) {
  return call(__func__, [&] { *count = static_cast<unsigned>(module->functions.size()); });
}

CUresult cuModuleEnumerateFunctions(CUfunction *functions, unsigned count, CUmodule module) {
  return call(__func__, [&] {
    require(count == module->functions.size());
    for (auto &entry : module->functions)
      *functions++ = &entry.second;
  });
}

CUresult cuLinkCreate(unsigned count, CUjit_option *options, void **values, CUlinkState *link) {
  return call(__func__, [&] {
    *link = new CUlinkState_st{{}, errorBuffer(count, options, values)};
    ++state().live["link"];
  });
}

CUresult cuLinkAddData(CUlinkState link, CUjitInputType type, void *data, size_t size, const char *, unsigned,
                       CUjit_option *, void **) {
  return call(__func__, [&] {
    const auto *text = static_cast<const char *>(data);
    require(type == CU_JIT_INPUT_PTX && text[size - 1] == '\0');
    parse(text, link->errors, false);
    link->text += text;
  });
}

CUresult cuLinkComplete(CUlinkState link, void **image, size_t *size) {
  return call(__func__, [&] {
    parse(link->text, link->errors, true);
    *image = link->text.data();
    *size = link->text.size();
  });
}

CUresult cuLinkDestroy(CUlinkState link) {
  return call(
      __func__,
      [&] {
        delete link;
        --state().live["link"];
      },
      Effect::Destroys);
}

// A kernel named "hungry" has so many registers that only 256 threads fit.
CUresult cuFuncGetAttribute(int *value, CUfunction_attribute attribute, CUfunction function) {
  return call(__func__, [&] {
    const bool hungry = function->name == "hungry";
    *value = attribute == CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK           ? (hungry ? 256 : 1024)
             : attribute == CU_FUNC_ATTRIBUTE_NUM_REGS                      ? (hungry ? 255 : 16)
             : attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES ? function->maxLocalMemory
                                                                            : 0;
  });
}

CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value) {
  return call(__func__, [&] {
    if (attribute == CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES) {
      require(value <= 227 << 10);
      function->maxLocalMemory = value;
    }
  });
}

CUresult cuFuncGetName(const char **name, CUfunction function) {
  return call(__func__, [&] { *name = function->name.c_str(); });
}

CUresult cuFuncGetParamInfo(CUfunction function, size_t index, size_t *, size_t *size) {
  return call(__func__, [&] {
    require(index < function->parameterSizes.size());
    *size = function->parameterSizes[index];
  });
}

CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *groups, CUfunction, int, size_t) {
  return call(__func__, [&] { *groups = residentGroupsPerUnit; });
}

CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction function, void **parameters, void **) {
  return call(__func__, [&] {
    for (unsigned index = 0; index < config->numAttrs; ++index) {
      const CUlaunchAttribute &attribute = config->attrs[index];
      const auto &cluster = attribute.value.clusterDim;
      if (attribute.id == CU_LAUNCH_ATTRIBUTE_COOPERATIVE && attribute.value.cooperative)
        require(config->gridDimX * config->gridDimY * config->gridDimZ <= residentGroupsPerUnit * units,
                CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE);
      if (attribute.id == CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
        require(config->gridDimX % cluster.x == 0 && config->gridDimY % cluster.y == 0 &&
                    config->gridDimZ % cluster.z == 0,
                CUDA_ERROR_INVALID_CLUSTER_SIZE);
    }
    submit(config->hStream,
           launchWork({function, config->gridDimX, config->gridDimY, config->gridDimZ, config->blockDimX,
                       config->blockDimY, config->blockDimZ, config->sharedMemBytes, parameters},
                      deviceOf(config->hStream)));
  });
}
