#pragma once

#include <QStringList>

namespace gpulab::compiler {

// A kernel's declaration, such as "__global__ void flip(const int* in, int* out, int n)".
struct Signature {
  struct Parameter {
    QString type, name;  // The type is without const and *.
    bool pointer = false, constant = false;
  };

  // Of the first kernel in the source, or the one of that name. The name is empty if there is none.
  static Signature of(const QString& source, const QString& name = {});

  QString text() const;
  QStringList parameterNames() const;

  QString name{};
  QList<Parameter> parameters{};
  int line = 0;
};

// The name in this PTX of the kernel that has the signature. Empty if there is none.
QString entryFor(const Signature& wanted, const QByteArray& ptx);

}  // namespace gpulab::compiler
