// NVRTC, loaded at run time, which compiles CUDA source to PTX or to a cubin.
#pragma once

#include <QLibrary>
#include <memory>

namespace gpulab::cuda {

class Nvrtc {
 public:
  struct Source {
    QByteArray name, text;
    QList<std::pair<QByteArray, QByteArray>> headers{};  // Each header's name and text.
  };

  // Loads the newest NVRTC that is installed. Returns null if there is none.
  static std::unique_ptr<Nvrtc> newest();
  // Loads an NVRTC that supports this compute capability and whose output the installed driver
  // accepts. Returns null if there is none.
  static std::unique_ptr<Nvrtc> forCapability(int capability);

  // Both return an empty array on failure, with the reason in `log`. They throw std::bad_alloc if
  // the output exceeds 8 MiB.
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
