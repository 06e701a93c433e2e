#include "ui/text/slips.h"

#include "ui/text/details.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString slipIn(const QVariantMap& details) {
  const Details d(details);
  if (d.has("missing_axis"))
    return Tr::tr("%1 has three parts, x, y and z. Name the one that you mean, such as %1.x.")
        .arg(d.text("missing_axis"));
  if (d.has("missing_address"))
    return Tr::
        tr("%1 changes its first argument, so it needs that argument's address. Put & before it.")
            .arg(d.text("missing_address"));
  if (d.has("undeclared"))
    return Tr::tr("“%1” is not declared. Check its spelling, or declare it first.")
        .arg(d.text("undeclared"));
  if (d.has("not_shared"))
    return Tr::tr(
               "“%1” is not __shared__, so each thread has a copy of its own, and never sees what "
               "the others write.")
        .arg(d.text("not_shared"));
  if (d.has("whole_job"))
    return Tr::tr(
        "Every thread does the whole job, and writes the same elements as all the others. Drop the "
        "loop, and let each thread's index choose its element.");
  if (!d.has("ignored_index")) return {};
  const QString index = d.text("ignored_index");
  const QString last = count(details["repeaters"].toLongLong() - 1);
  if (index == "threadIdx")
    return Tr::tr("The threads of a block all wrote %1, because the index ignores threadIdx.")
        .arg(d.text("repeated_cell"));
  if (index == "blockIdx")
    return Tr::tr("Blocks 0 to %1 all wrote %2, because the index ignores blockIdx.")
        .arg(last, d.text("repeated_cell"));
  return Tr::tr("Several blocks wrote %1, because the index ignores %2.")
      .arg(d.text("repeated_cell"), index);
}

}  // namespace gpulab::text
