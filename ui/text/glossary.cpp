#include "ui/text/glossary.h"

#include <QRegularExpression>
#include <QResource>

#include "ui/text/language.h"

namespace gpulab::text {

Term term(const QString& id) {
  const QString local = ":/docs/glossary." + Language::current() + ".md";
  const QResource page(QResource(local).isValid() ? local : ":/docs/glossary.md");
  const QRegularExpression entry(R"(<a id=")" + id + R"("></a>\*\*(.*?)\*\*: (.*))");
  const QRegularExpressionMatch found = entry.match(QString::fromUtf8(page.uncompressedData()));
  return {.name = found.captured(1), .meaning = found.captured(2)};
}

}  // namespace gpulab::text
