#include "gpu/programs/rename_source.h"

namespace gpulab::programs {

void renameSource(Finding& finding, const QString& from, const QString& to) {
  for (QString* file : {&finding.hostFile, finding.site ? &finding.site->file : nullptr,
                        finding.other ? &finding.other->file : nullptr}) {
    if (file && !file->isEmpty() && *file == from) *file = to;
  }
  for (const key::Line role : key::otherLines) {
    if (const SourceLine where = finding.details.get(role); where.file == from)
      finding.mention(role, {to, where.line});
  }
}

}  // namespace gpulab::programs
