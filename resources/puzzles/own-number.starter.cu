// exercise=own-number grid=1 block=8
__global__ void number(int* out) {
  // Your code goes here.
}
