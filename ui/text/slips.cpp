#include "ui/text/slips.h"

#include "ui/text/details.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString slipIn(const Details& details) {
  const DetailText d(details);
  if (d.has(key::missingAxis))
    return Tr::tr("%1 has three parts, x, y and z. Name the one that you mean, such as %1.x.")
        .arg(d.text(key::missingAxis));
  if (d.has(key::missingAddress))
    return Tr::
        tr("%1 changes its first argument, so it needs that argument's address. Put & before it.")
            .arg(d.text(key::missingAddress));
  if (d.has(key::undeclared))
    return Tr::tr("“%1” is not declared. Check its spelling, or declare it first.")
        .arg(d.text(key::undeclared));
  if (d.has(key::textureReference))
    return Tr::tr(
        "CUDA 12 removed texture references. Use a cudaTextureObject_t, made with "
        "cudaCreateTextureObject.");
  if (d.has(key::notShared))
    return Tr::tr(
               "“%1” is not __shared__, so each thread has a copy of its own, and never sees what "
               "the others write.")
        .arg(d.text(key::notShared));
  if (d.has(key::wholeJob))
    return Tr::tr(
        "Every thread does the whole job, and writes the same elements as all the others. Drop the "
        "loop, and let each thread's index choose its element.");
  if (!d.has(key::ignoredIndex)) return {};
  const QString index = d.text(key::ignoredIndex);
  const QString last = count(details.get(key::repeaters) - 1);
  if (index == "threadIdx")
    return Tr::tr("The threads of a block all wrote %1, because the index ignores threadIdx.")
        .arg(d.text(key::repeatedCell));
  if (index == "blockIdx")
    return Tr::tr("Blocks 0 to %1 all wrote %2, because the index ignores blockIdx.")
        .arg(last, d.text(key::repeatedCell));
  return Tr::tr("Several blocks wrote %1, because the index ignores %2.")
      .arg(d.text(key::repeatedCell), index);
}

}  // namespace gpulab::text
