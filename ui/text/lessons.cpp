#include "ui/text/lessons.h"

#include "ui/text/tr.h"

namespace gpulab::text {

QString ofLesson(const DetailText& details) {
  const QString what = details.text(key::what);
  const QString value = details.text(key::valueText);
  if (what == "key")
    return Tr::tr("This line must begin with one of these words and a colon: %1.")
        .arg(details.choices());
  if (what == "twice")
    return Tr::tr("A slide can have “%1” only once. A heading starts the next slide.").arg(value);
  if (what == "form") return Tr::tr("Write it like this: %1").arg(details.text(key::example));
  if (what == "needs")
    return Tr::tr("A line like this is missing: %1").arg(details.text(key::example));
  if (what == "unclosed") return Tr::tr("What opens here is never closed with “%1”.").arg(value);
  if (what == "no-threads")
    return Tr::tr("The Threads page shows the last variant, and “%1” has no threads to show.")
        .arg(value);
  if (what == "beside-kernel")
    return Tr::tr("“%1” does not go with a kernel or an exercise, whose first line says what runs.")
        .arg(value);
  if (what == "beside")
    return Tr::tr("“%1” does not go with “%2”.").arg(value, details.text(key::other));
  if (what == "timeline")
    return Tr::tr(
               "“%1” must be a run that was timed on a GPU, saved in or below the lesson's folder.")
        .arg(value);
  if (what == "steps")
    return Tr::tr("The limit for steps on a slide is %1.").arg(details.number(key::most));
  if (what == "figure")
    return Tr::tr("There is no figure “%1”. Choose from: %2.").arg(value, details.choices());
  if (what == "no-block")
    return Tr::tr("A figure comes from a run, so this slide needs a gpulab block.");
  if (what == "not-in-block")
    return Tr::tr("This slide's block has no “%1”. It has: %2.").arg(value, details.choices());
  if (what == "picture")
    return Tr::tr("“%1” must be a picture in or below the lesson's folder.").arg(value);
  if (what == "slides")
    return Tr::tr("The limit for slides in a lesson is %1.").arg(details.number(key::most));
  return Tr::tr("A lesson file can be at most %1.").arg(details.size(key::maximum));
}

}  // namespace gpulab::text
