// Graphs run their nodes in the latest order that the dependencies allow, so that a missing edge shows.
#include "tests/cuda/double/state.hpp"

#include <algorithm>

struct CUgraphNode_st {
  CUgraph graph;
  std::vector<CUgraphNode> dependencies;
  // One of these, or none for an empty node.
  std::vector<cuda_double::Work> work;
  CUevent records = nullptr, awaits = nullptr;
  bool enabled = true;
};

struct CUgraph_st {
  std::vector<std::unique_ptr<CUgraphNode_st>> nodes;
};

struct CUgraphExec_st {
  std::vector<CUgraphNode> order;
  std::map<CUgraphNode, CUgraphNode_st> nodes;
  cuda_double::Point previous;
};

namespace cuda_double {
namespace {

CUresult addNode(const char *name, CUgraphNode *node, CUgraph graph, const CUgraphNode *dependencies,
                 size_t count, const std::function<void(CUgraphNode_st &)> &describe) {
  return call(name, [&] {
    CUgraphNode_st added{graph, {dependencies, dependencies + count}};
    require(std::set(dependencies, dependencies + count).size() == count);
    for (const CUgraphNode dependency : added.dependencies)
      require(dependency->graph == graph);
    describe(added);
    *node = graph->nodes.emplace_back(std::make_unique<CUgraphNode_st>(added)).get();
  });
}

void schedule(CUgraphNode node, std::vector<CUgraphNode> &order) {
  if (std::find(order.begin(), order.end(), node) != order.end())
    return;
  for (const CUgraphNode dependency : node->dependencies)
    schedule(dependency, order);
  order.push_back(node);
}

std::vector<CUgraphNode> orderOf(CUgraph graph) {
  std::vector<CUgraphNode> order;
  for (auto node = graph->nodes.rbegin(); node != graph->nodes.rend(); ++node)
    schedule(node->get(), order);
  return order;
}

} // namespace
} // namespace cuda_double

using namespace cuda_double;

CUresult cuGraphCreate(CUgraph *graph, unsigned) {
  return call(__func__, [&] {
    *graph = new CUgraph_st;
    ++state().live["graph"];
  });
}

CUresult cuGraphDestroy(CUgraph graph) {
  return call(
      __func__,
      [&] {
        delete graph;
        --state().live["graph"];
      },
      Effect::Destroys);
}

CUresult cuGraphDestroyNode(CUgraphNode node) {
  return call(
      __func__,
      [&] {
        auto &nodes = node->graph->nodes;
        for (const auto &other : nodes)
          std::erase(other->dependencies, node);
        std::erase_if(nodes, [&](const auto &other) { return other.get() == node; });
      },
      Effect::Destroys);
}

CUresult cuGraphAddEmptyNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count) {
  return addNode(__func__, node, graph, after, count, [](CUgraphNode_st &) {});
}

CUresult cuGraphAddKernelNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                              const CUDA_KERNEL_NODE_PARAMS *launch) {
  return addNode(__func__, node, graph, after, count,
                 [&](CUgraphNode_st &added) { added.work = {launchWork(*launch, currentDevice())}; });
}

CUresult cuGraphAddMemcpyNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                              const CUDA_MEMCPY3D *copy, CUcontext) {
  return addNode(__func__, node, graph, after, count,
                 [&](CUgraphNode_st &added) { added.work = {copyWork(*copy)}; });
}

CUresult cuGraphAddChildGraphNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                                  CUgraph child) {
  return addNode(__func__, node, graph, after, count, [&](CUgraphNode_st &added) {
    for (const CUgraphNode part : orderOf(child))
      added.work.insert(added.work.end(), part->work.begin(), part->work.end());
  });
}

CUresult cuGraphAddEventRecordNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                                   CUevent event) {
  return addNode(__func__, node, graph, after, count, [&](CUgraphNode_st &added) { added.records = event; });
}

CUresult cuGraphAddEventWaitNode(CUgraphNode *node, CUgraph graph, const CUgraphNode *after, size_t count,
                                 CUevent event) {
  return addNode(__func__, node, graph, after, count, [&](CUgraphNode_st &added) { added.awaits = event; });
}

CUresult cuGraphInstantiateWithFlags(CUgraphExec *executable, CUgraph graph, unsigned long long) {
  return call(__func__, [&] {
    *executable = new CUgraphExec_st{orderOf(graph)};
    for (const auto &node : graph->nodes)
      (*executable)->nodes.emplace(node.get(), *node);
    ++state().live["graph"];
  });
}

CUresult cuGraphExecDestroy(CUgraphExec executable) {
  return call(
      __func__,
      [&] {
        delete executable;
        --state().live["graph"];
      },
      Effect::Destroys);
}

CUresult cuGraphLaunch(CUgraphExec executable, CUstream stream) {
  return call(__func__, [&] {
    submit(stream, [previous = executable->previous] { return advance(previous); });
    for (const CUgraphNode key : executable->order) {
      const CUgraphNode_st &node = executable->nodes.at(key);
      for (const Work &work : node.enabled ? node.work : std::vector<Work>())
        submit(stream, work);
      if (node.awaits)
        submit(stream, waitWork(node.awaits));
      if (node.records)
        submit(stream, recordWork(node.records, stream));
    }
    executable->previous = endOf(stream);
  });
}

CUresult cuGraphNodeSetEnabled(CUgraphExec executable, CUgraphNode node, unsigned enabled) {
  return call(__func__, [&] { executable->nodes.at(node).enabled = enabled; });
}

CUresult cuGraphExecKernelNodeSetParams(CUgraphExec executable, CUgraphNode node,
                                        const CUDA_KERNEL_NODE_PARAMS *launch) {
  return call(__func__, [&] { executable->nodes.at(node).work = {launchWork(*launch, currentDevice())}; });
}

CUresult cuGraphExecEventRecordNodeSetEvent(CUgraphExec executable, CUgraphNode node, CUevent event) {
  return call(__func__, [&] { executable->nodes.at(node).records = event; });
}

CUresult cuGraphExecEventWaitNodeSetEvent(CUgraphExec executable, CUgraphNode node, CUevent event) {
  return call(__func__, [&] { executable->nodes.at(node).awaits = event; });
}
