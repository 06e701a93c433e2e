#include "gpu/run/grading/file_names.h"

#include <iconv.h>

#include <QScopeGuard>
#include <QStringDecoder>
#include <optional>

namespace gpulab {
namespace {

// Uses iconv, because Qt 6.4 cannot decode Windows code pages.
std::optional<QString> convertedName(QByteArray name, const QString& encoding) {
  iconv_t converter = iconv_open("UTF-8", qPrintable(encoding));
  if (reinterpret_cast<std::intptr_t>(converter) == -1) return {};
  const auto close = qScopeGuard([&] { iconv_close(converter); });
  QByteArray text(4 * name.size(), 0);
  char* in = name.data();
  char* out = text.data();
  std::size_t left = name.size();
  std::size_t room = text.size();
  iconv(converter, &in, &left, &out, &room);
  return left == 0 ? std::optional(QString::fromUtf8(text.data(), out - text.data()))
                   : std::nullopt;
}

}  // namespace

QString decodedName(const QByteArray& name, const QString& encoding) {
  QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
  if (QString text = utf8(name); !utf8.hasError()) return text;
  return (encoding.isEmpty() ? std::nullopt : convertedName(name, encoding))
      .value_or(name.toPercentEncoding(" /"));
}

bool isKnownEncoding(const QString& encoding) { return convertedName({}, encoding).has_value(); }

}  // namespace gpulab
