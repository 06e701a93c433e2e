// Reads functions' signatures from source or PTX, and checks one against an expected signature.
#pragma once

#include <QList>
#include <QString>
#include <optional>

#include "gpu/compiler/value_type.h"

namespace gpulab::compiler {

// A function's declaration, such as "__global__ void flip(const int* in, int* out, int n)".
struct Signature {
  struct Parameter {
    QString text() const;

    QString type, name;  // The type is without const and *.
    bool pointer = false, constant = false;
  };

  // Finds the kernel called `name`, or the first kernel if no name is given. The result's name is
  // empty if there is none.
  static Signature of(const QString& source, const QString& name = {});
  // Every kernel and host function that the source defines.
  static QList<Signature> allIn(const QString& source);
  // The kernels that were compiled. Their types are the real ones, behind any typedef or template.
  static QList<Signature> entriesIn(const QByteArray& ptx, const QString& source);

  QString text() const;
  QStringList parameterNames() const;
  // The index of the first parameter that is incompatible with `wanted`'s, or that only one of the
  // two signatures has. Nothing if they match.
  std::optional<int> firstMismatchWith(const Signature& wanted) const;

  QString name{};
  QList<Parameter> parameters{};
  int line = 0;
  bool isKernel = true, isTemplate = false;
  QString symbol{};  // The kernel's mangled name in the PTX.
};

QString demangled(const QString& name);

}  // namespace gpulab::compiler
