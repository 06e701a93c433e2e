// exercise=greyscale cover=16,16 block=16,16
//! title: Greyscale
//! title-ja: グレースケール変換
//! title-ru: Оттенки серого
//! task: A pixel holds its red, green and blue in x, y and z. Make its grey (77 red + 150 green + 29 blue) / 256,
//! task: rounded down, with one thread for each pixel. The picture is not square.
//! task-ja: 画素のx、y、zは赤、緑、青です。画素ごとに1スレッドで、灰色の値 (77×赤 + 150×緑 + 29×青) / 256 を
//! task-ja: 切り捨てで求めてください。画像は正方形とは限りません。
//! task-ru: В полях x, y и z пикселя хранятся красный, зелёный и синий. Вычислите серый: (77·x + 150·y + 29·z) / 256
//! task-ru: с округлением вниз, по одному потоку на пиксель. Изображение не квадратное.
//! sizes: width=64 height=48; width=37 height=50; width=1 height=1
//! hidden: width=131 height=19
//! timed: width=256 height=256; width=1024 height=1024; width=4096 height=4096
//! input: colour[height][width] from 0 to 31
//! output: grey[height][width]
//! generator: paint
//! limit: sectors=2x steps=8x

__global__ void greyscale(const uchar3* colour, unsigned char* grey, int width, int height) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= width || y >= height) return;
  const uchar3 pixel = colour[y * width + x];
  grey[y * width + x] = (77 * pixel.x + 150 * pixel.y + 29 * pixel.z) / 256;
}

// A sun in an evening sky. The seeded values stay in it as grain.
void paint(uchar3* colour, int width, int height) {
  for (int y = 0; y < height; ++y)
    for (int x = 0; x < width; ++x) {
      const float u = (x + 0.5f) / width - 0.6f, v = (y + 0.5f) / height - 0.4f;
      const bool isSun = u * u + v * v < 0.05f;
      uchar3& pixel = colour[y * width + x];
      pixel.x += isSun ? 224 : 200 * y / height;
      pixel.y += isSun ? 200 : 60;
      pixel.z += isSun ? 40 : 220 - 180 * y / height;
    }
}
