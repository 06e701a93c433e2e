// Graphs by capture and node by node, their updates, and what a capture refuses.
#include <cstdio>

__global__ void step(int* cells, int factor, int term) {
  cells[threadIdx.x] = cells[threadIdx.x] * factor + term + threadIdx.x;
}

int *cells, *seen;
cudaStream_t stream, side;

void say(const char* what, cudaError_t error) { printf("%s: %s\n", what, cudaGetErrorName(error)); }
void CUDART_CB show(void* title) { printf("%s: %d %d\n", (char*)title, seen[1], seen[9]); }

cudaGraph_t captured(int term, bool longer) {
  cudaEvent_t forked, joined;
  cudaEventCreate(&forked), cudaEventCreate(&joined);
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  int* scratch;
  cudaEventRecord(forked, stream);
  cudaStreamWaitEvent(side, forked);
  step<<<1, 8, 0, side>>>(cells + 8, 2, term);
  cudaEventRecord(joined, side);
  step<<<1, 8, 0, stream>>>(cells, 3, term);
  cudaStreamWaitEvent(stream, joined);
  if (longer) {
    cudaMallocAsync(&scratch, 64, stream);
    cudaMemcpyAsync(scratch, cells, 64, cudaMemcpyDeviceToDevice, stream);
    cudaMemcpyAsync(cells + 8, scratch, 32, cudaMemcpyDeviceToDevice, stream);
    cudaFreeAsync(scratch, stream);
  }
  cudaMemcpyAsync(seen, cells, 64, cudaMemcpyDeviceToHost, stream);
  cudaLaunchHostFunc(stream, show, (void*)"captured");
  cudaStreamCaptureStatus status;
  cudaStreamIsCapturing(side, &status);
  cudaGraph_t graph;
  say("end", cudaStreamEndCapture(stream, &graph));
  size_t nodes;
  cudaGraphGetNodes(graph, nullptr, &nodes);
  printf("status %d, %zu nodes\n", status, nodes);
  return graph;
}

void launch(cudaGraphExec_t executable, int times) {
  for (int i = 0; i < times; ++i) cudaGraphLaunch(executable, stream);
  cudaStreamSynchronize(stream);
}

void buildByHand() {
  cudaGraph_t graph;
  cudaGraphCreate(&graph, 0);
  cudaGraphNode_t fill, kernel, copy, host;
  const cudaMemsetParams filling = {cells, 0, 300, 4, 16, 1};
  cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &filling);
  int factor = 2, term = 1;
  void* arguments[] = {&cells, &factor, &term};
  const cudaKernelNodeParams call = {(void*)step, 1, 16, 0, arguments, nullptr};
  cudaGraphAddKernelNode(&kernel, graph, &fill, 1, &call);
  cudaGraphAddMemcpyNode1D(&copy, graph, &kernel, 1, seen, cells, 64, cudaMemcpyDeviceToHost);
  const cudaHostNodeParams showing = {show, (void*)"by hand"};
  cudaGraphAddHostNode(&host, graph, &copy, 1, &showing);
  cudaGraphExec_t executable;
  cudaGraphInstantiate(&executable, graph);
  factor = 5;
  launch(executable, 1);
  say("new arguments", cudaGraphExecKernelNodeSetParams(executable, kernel, &call));
  launch(executable, 1);
}

template <typename Call>
void duringCapture(const char* what, Call call) {
  cudaGraph_t graph;
  cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
  say(what, call());
  say("  end", cudaStreamEndCapture(stream, &graph));
  cudaGetLastError();
}

int main() {
  cudaMalloc(&cells, 64), cudaMemset(cells, 0, 64), cudaMallocHost(&seen, 64);
  cudaStreamCreate(&stream), cudaStreamCreate(&side);
  cudaGraphExec_t executable;
  cudaGraphInstantiate(&executable, captured(1, false));
  launch(executable, 2);
  cudaGraphExecUpdateResultInfo info;
  say("update", cudaGraphExecUpdate(executable, captured(100, false), &info));
  launch(executable, 1);
  const cudaGraph_t longer = captured(7, true);
  say("update", cudaGraphExecUpdate(executable, longer, &info));
  printf("result %d\n", info.result);
  cudaGetLastError();
  cudaGraphInstantiate(&executable, longer);
  launch(executable, 2);
  buildByHand();

  int* more;
  duringCapture("malloc", [&] { return cudaMalloc(&more, 4); });
  duringCapture("wait for the stream", [&] { return cudaStreamSynchronize(stream); });
  duringCapture("wait for the device", [&] { return cudaDeviceSynchronize(); });
  duringCapture("default stream", [&] { return cudaMemsetAsync(cells, 0, 4); });
  duringCapture("no join", [&] {
    cudaEvent_t event;
    cudaEventCreate(&event), cudaEventRecord(event, stream), cudaStreamWaitEvent(side, event);
    return cudaMemsetAsync(cells, 0, 4, side);
  });
  say("capture the default stream", cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
}
