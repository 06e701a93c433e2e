#include "gpu/experiments/convolution/pictures.h"

#include "gpu/experiments/hash.h"

namespace gpulab::convolution {

Filter filterNamed(const QString& name) {
  constexpr std::array<float, side> bell{1, 4, 6, 4, 1};
  Filter filter{};
  for (int i = 0; i < side * side; ++i) {
    const int down = i / side - radius;
    const int across = i % side - radius;
    const float blur = bell[i / side] * bell[i % side] / 256;
    const float itself = down == 0 && across == 0 ? 1 : 0;
    filter[i] = name == "blur"      ? blur
                : name == "sharpen" ? 3 * itself - 2 * blur
                : name == "edges"   ? 8 * (itself - blur)
                : name == "emboss"  ? itself - 4 * blur * static_cast<float>(down + across)
                                    : static_cast<float>(mix(i) % 200) / 1000 - 0.06F;
  }
  return filter;
}

float sceneAt(float x, float y) {
  const float wave = std::abs(std::fmod(x * 3, 1.0F) - 0.5F);
  if (y > 0.78F)
    return (static_cast<int>(y * 32) + static_cast<int>((x - 0.5F) / (y - 0.55F) * 5 + 64)) % 2 == 0
               ? 0.9F
               : 0.15F;
  if (x > 0.14F && x < 0.36F && y > 0.56F)
    return std::fmod(x * 16, 1.0F) > 0.5F && std::fmod(y * 14, 1.0F) > 0.5F ? 1 : 0.25F;
  if (y > 0.36F + 0.45F * wave + 0.12F * x) return 0.5F - 0.3F * wave;
  if (std::hypot(x - 0.72F, y - 0.2F) < 0.11F) return 1;
  return 0.55F + 0.5F * y;
}

}  // namespace gpulab::convolution
