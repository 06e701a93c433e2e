// exercise=add-ten grid=1 block=8
__global__ void addTen(const int* in, int* out) {
  // Your code goes here.
}
