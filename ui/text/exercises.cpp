#include "ui/text/exercises.h"

#include "ui/text/details.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QString ofTeachersCode(const Details& d) {
  if (d.has("undefined"))
    return Tr::tr("The exercise names the function “%1”, but does not define it.")
        .arg(d.text("undefined"));
  if (d.has("unfilled"))
    return Tr::tr(
               "Nothing fills the __constant__ variable “%1”, so it would be zero. Declare it as "
               "an input, or give it values.")
        .arg(d.text("unfilled"));
  if (d.has("structure"))
    return Tr::
        tr("“%1” holds structures. As an input it needs a generator, and as an output a checker.")
            .arg(d.text("structure"));
  if (d.has("host_error"))
    return Tr::tr("The exercise's host code does not compile, at line %1: %2")
        .arg(d.text("line"), d.text("host_error", 600));
  if (d.has("crashed"))
    return Tr::tr("The exercise's function “%1” fails at %2.").arg(d.text("crashed"), d.text("at"));
  if (d.has("function"))
    return Tr::tr("“%1” has a parameter “%2”, but its parameters must be among these: %3.")
        .arg(d.text("function"), d.text("name"), d.text("names", 600));
  if (d.has("parameter"))
    return Tr::tr(
               "The parameter “%1” must be declared as an input or an output if it is a pointer, "
               "and otherwise be a number that is a size or a value.")
        .arg(d.text("parameter"));
  if (d.has("unused"))
    return Tr::tr("“%1” is declared, but is no parameter of the kernel.").arg(d.text("unused"));
  return Tr::tr("The exercise needs a reference kernel, with matching brackets.");
}

QString ofDeclarations(const Details& d) {
  if (d.has("example")) {
    return d.text("line") == "0"
               ? Tr::tr("The exercise needs a line like this: %1").arg(d.text("example"))
               : Tr::tr("Line %1 must look like this: %2").arg(d.text("line"), d.text("example"));
  }
  if (d.has("choices"))
    return Tr::tr("Line %1 must begin with one of these words and a colon: %2.")
        .arg(d.text("line"), d.choices());
  if (d.has("most_sizes"))
    return Tr::tr("The limit for sizes in an exercise is %1.").arg(d.number("most_sizes"));
  if (d.has("cases"))
    return Tr::tr(
               "The points need a number for each size, and then one for each hidden size. Cases "
               "in all: %1.")
        .arg(d.number("cases"));
  if (d.has("array"))
    return Tr::tr("At %1, the number of elements in “%2” must be from 1 to %3.")
        .arg(d.text("at"), d.text("array"), d.number("maximum"));
  if (d.has("largest_copy"))
    return Tr::tr("The student's copy would be larger than %1. Choose sizes with smaller outputs.")
        .arg(d.size("largest_copy"));
  return ofTeachersCode(d);
}

QString ofWorksheet(const Details& d) {
  if (d.has("maximum"))
    return Tr::tr("A grading worksheet can be at most %1.").arg(d.size("maximum"));
  if (d.has("scale"))
    return Tr::tr(
               "Row %1 has no maximum grade. In Moodle, grade this assignment in points and not on "
               "a scale.")
        .arg(d.text("row"));
  if (d.has("row"))
    return Tr::tr(
               "Row %1 does not have the columns of the first row. Download the worksheet again.")
        .arg(d.text("row"));
  return Tr::tr(
      "This is not Moodle's grading worksheet in English, Japanese or Russian: it has no column "
      "for the grade.");
}

QStringList ofSignature(const Details& d) {
  if (d.has("variable")) return {Tr::tr("The file must declare: %1").arg(d.text("variable"))};
  if (d.has("first"))
    return {
        Tr::tr("Both “%1” and “%2” could be the answer. Call the one that is to be checked “%3”.")
            .arg(d.text("first"), d.text("second"), d.text("name"))};
  const QString wanted = d.text("text", 600);
  return {d.has("parameter") ? Tr::tr("Parameter %1 is “%2”, where “%3” is needed.")
                                   .arg(d.text("parameter"), d.text("found"), d.text("expected"))
          : d.has("parameters") ? Tr::tr("The number of parameters is %1, and must be %2.")
                                      .arg(d.text("parameters"), d.text("wanted_parameters"))
                                : QString(),
          d.has("function")
              ? Tr::tr("The answer must be a host function, declared as: %1").arg(wanted)
          : d.has("first_line")
              ? Tr::tr("The kernel must be declared as %1, unless the first line is to be: %2")
                    .arg(wanted, d.text("first_line"))
              : Tr::tr("The kernel must be declared as: %1").arg(wanted)};
}

QString ofExcess(const Details& d) {
  const QMap<QString, QString> byLimit{
      {"sectors", Tr::tr("The answer is right, but it takes %1 sectors of global memory, and the "
                         "exercise allows %2.")},
      {"atomics", Tr::tr("The answer is right, but it takes %1 atomic requests to global memory, "
                         "and the exercise allows %2.")},
      {"wavefronts", Tr::tr("The answer is right, but it takes %1 passes of shared memory, and the "
                            "exercise allows %2.")},
      {"steps", Tr::tr("The answer is right, but its busiest thread takes %1 steps, and the "
                       "exercise allows %2. Share the work among more threads.")},
      {"copied", Tr::tr("The answer is right, but it copies %1 bytes between host and GPU, and the "
                        "exercise allows %2.")},
      {"serial", Tr::tr("The answer is right, but it copies %1 bytes one after another, and the "
                        "exercise allows %2. Copies overlap only in different streams.")}};
  return byLimit
      .value(d.text("what"),
             Tr::tr("The answer is right, but it takes %1, and the exercise allows %2."))
      .arg(d.number("value"), d.number("limit"));
}

QString ofOutput(const Details& d) {
  if (!d.has("found"))
    return Tr::tr("The output ends where “%1” should follow.").arg(d.text("expected"));
  if (!d.has("expected"))
    return Tr::tr("Line %1 of the output goes on with “%2”, where it should have ended.")
        .arg(d.text("output_line"), d.text("found"));
  return Tr::tr("Line %1 of the output has “%2” where “%3” should be.")
      .arg(d.text("output_line"), d.text("found"), d.text("expected"));
}

}  // namespace

QString ofExercise(const Problem& problem) {
  const Details d(problem.details);
  switch (problem.code) {
    case Code::NotASource:
      return Tr::tr("This is not a CUDA source file.");
    case Code::BadZip:
      return d.has("entries") ? Tr::tr(
                                    "The zips of one class may hold %1 files and %2 in all. Grade "
                                    "them in parts.")
                                    .arg(d.number("entries"), d.size("bytes"))
                              : Tr::tr(
                                    "This zip cannot be read: it is damaged, or lies too deep "
                                    "inside other zips.");
    case Code::BadWorksheet:
      return ofWorksheet(d);
    default:
      return ofDeclarations(d);
  }
}

QStringList answerSentencesOf(const Finding& finding) {
  const Details d(finding.details);
  switch (finding.cause) {
    case Cause::WrongSignature:
      return ofSignature(d);
    case Cause::OverLimit:
      return {ofExcess(d), finding.line() > 0 ? Tr::tr("This line takes the most.") : QString()};
    case Cause::Rejected:
      return {
          d.has("crashed") ? Tr::tr("The exercise's checker crashed on this answer.")
          : d.text("text").isEmpty()
              ? Tr::tr("The exercise's checker rejects this answer.")
              : Tr::tr("The exercise's checker rejects this answer: %1").arg(d.text("text", 600))};
    case Cause::WrongOutput:
      return {ofOutput(d)};
    case Cause::NoLaunch:
      return {Tr::tr(
          "The answer is right, but no kernel was launched. The work must be done on the GPU.")};
    case Cause::EndedEarly:
      return {d.text("status") == "0"
                  ? Tr::tr("The program ended before the function returned.")
                  : Tr::tr("The program ended with status %1.").arg(d.text("status"))};
    default:
      return {};
  }
}

QString nameOfLimit(const QString& limit) {
  const QMap<QString, QString> names{
      {"sectors", Tr::tr("Sectors")},          {"atomics", Tr::tr("Global atomics")},
      {"wavefronts", Tr::tr("Shared passes")}, {"steps", Tr::tr("Steps of a thread")},
      {"copied", Tr::tr("Bytes copied")},      {"serial", Tr::tr("Bytes copied in turn")}};
  return names[limit];
}

}  // namespace gpulab::text
