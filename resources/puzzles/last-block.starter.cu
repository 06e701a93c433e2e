// exercise=last-block cover=4 block=4
__global__ void backwards(const int* in, int* out, int n) {
  // Your code goes here.
}
