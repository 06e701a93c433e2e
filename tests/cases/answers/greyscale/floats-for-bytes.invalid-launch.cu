__global__ void greyscale(const uchar3* colour, float* grey, int width, int height) {}
