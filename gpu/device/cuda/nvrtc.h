#pragma once

#include <QLibrary>
#include <memory>

namespace gpulab::cuda {

// NVIDIA's run-time compiler, loaded at run time.
class Nvrtc {
 public:
  struct Source {
    QByteArray name, text;
    QList<std::pair<QByteArray, QByteArray>> headers{};  // By name.
  };

  // These two give null if there is none.
  static std::unique_ptr<Nvrtc> newest();
  // One whose machine code this machine's driver loads, and that still knows such a card.
  static std::unique_ptr<Nvrtc> suiting(int capability);

  // Empty on failure, with the reason in `log`. They throw std::bad_alloc for absurd sizes.
  QByteArray ptxOf(const Source& source, const QByteArrayList& options, QString& log);
  QByteArray machineCodeOf(const Source& source, const QByteArrayList& options,
                           const QString& architecture, QString& log);

 private:
  bool load(int major);
  bool knows(int capability);
  QByteArray build(const Source& source, QByteArrayList options, const char* getter, QString& log);
  QByteArray fetch(const QByteArray& getter, void* program);

  QLibrary library_;
  int major_ = 0;
};

}  // namespace gpulab::cuda
