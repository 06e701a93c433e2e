#include "ui/text/exercises.h"

#include "ui/text/details.h"
#include "ui/text/tr.h"

namespace gpulab::text {
namespace {

QString ofTeachersCode(const DetailText& d) {
  if (d.has(key::undefined))
    return Tr::tr("The exercise names the function “%1”, but does not define it.")
        .arg(d.text(key::undefined));
  if (d.has(key::unfilled))
    return Tr::tr(
               "Nothing fills the __constant__ variable “%1”, so it would be zero. Declare it as "
               "an input, or give it values.")
        .arg(d.text(key::unfilled));
  if (d.has(key::structure))
    return Tr::
        tr("“%1” holds structures. As an input it needs a generator, and as an output a checker.")
            .arg(d.text(key::structure));
  if (d.has(key::hostError))
    return Tr::tr("The exercise's host code does not compile, at line %1: %2")
        .arg(d.text(key::line), d.text(key::hostError, 600));
  if (d.has(key::crashed))
    return Tr::tr("The exercise's function “%1” fails at %2.")
        .arg(d.text(key::crashed), d.text(key::at));
  if (d.has(key::function))
    return Tr::tr("“%1” has a parameter “%2”, but its parameters must be among these: %3.")
        .arg(d.text(key::function), d.text(key::name), d.text(key::names, 600));
  if (d.has(key::parameter))
    return Tr::tr(
               "The parameter “%1” must be declared as an input or an output if it is a pointer, "
               "and otherwise be a number that is a size or a value.")
        .arg(d.text(key::parameter));
  if (d.has(key::unused))
    return Tr::tr("“%1” is declared, but is no parameter of the kernel.").arg(d.text(key::unused));
  return Tr::tr("The exercise needs a reference kernel, with matching brackets.");
}

QString ofDeclarations(const DetailText& d) {
  if (d.has(key::example)) {
    return d.text(key::line) == "0"
               ? Tr::tr("The exercise needs a line like this: %1").arg(d.text(key::example))
               : Tr::tr("Line %1 must look like this: %2")
                     .arg(d.text(key::line), d.text(key::example));
  }
  if (d.has(key::choices))
    return Tr::tr("Line %1 must begin with one of these words and a colon: %2.")
        .arg(d.text(key::line), d.choices());
  if (d.has(key::mostSizes))
    return Tr::tr("The limit for sizes in an exercise is %1.").arg(d.number(key::mostSizes));
  if (d.has(key::cases))
    return Tr::tr(
               "The points need a number for each size, and then one for each hidden size. Cases "
               "in all: %1.")
        .arg(d.number(key::cases));
  if (d.has(key::array))
    return Tr::tr("At %1, the number of elements in “%2” must be from 1 to %3.")
        .arg(d.text(key::at), d.text(key::array), d.number(key::maximum));
  if (d.has(key::largestCopy))
    return Tr::tr("The student's copy would be larger than %1. Choose sizes with smaller outputs.")
        .arg(d.size(key::largestCopy));
  return ofTeachersCode(d);
}

QString ofWorksheet(const DetailText& d) {
  if (d.has(key::maximum))
    return Tr::tr("A grading worksheet can be at most %1.").arg(d.size(key::maximum));
  if (d.has(key::scale))
    return Tr::tr(
               "Row %1 has no maximum grade right after the grade. Keep Moodle's order of columns, "
               "and grade this assignment in points and not on a scale.")
        .arg(d.text(key::row));
  if (d.has(key::row))
    return Tr::tr(
               "Row %1 does not have the columns of the first row. Download the worksheet again.")
        .arg(d.text(key::row));
  return Tr::tr(
      "This is not Moodle's grading worksheet in English, Japanese or Russian: its first row has "
      "no column for the grade.");
}

QStringList ofSignature(const DetailText& d) {
  if (d.has(key::variable)) return {Tr::tr("The file must declare: %1").arg(d.text(key::variable))};
  if (d.has(key::first))
    return {
        Tr::tr("Both “%1” and “%2” could be the answer. Call the one that is to be checked “%3”.")
            .arg(d.text(key::first), d.text(key::second), d.text(key::name))};
  const QString wanted = d.text(key::text, 600);
  return {d.has(key::parameterNumber)
              ? Tr::tr("Parameter %1 is “%2”, where “%3” is needed.")
                    .arg(d.text(key::parameterNumber), d.text(key::found), d.text(key::expected))
          : d.has(key::parameters)
              ? Tr::tr("The number of parameters is %1, and must be %2.")
                    .arg(d.text(key::parameters), d.text(key::wantedParameters))
              : QString(),
          d.has(key::isFunction)
              ? Tr::tr("The answer must be a host function, declared as: %1").arg(wanted)
          : d.has(key::firstLine)
              ? Tr::tr("The kernel must be declared as %1, unless the first line is to be: %2")
                    .arg(wanted, d.text(key::firstLine))
              : Tr::tr("The kernel must be declared as: %1").arg(wanted)};
}

QString ofExcess(const DetailText& d) {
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
      .value(d.text(key::what),
             Tr::tr("The answer is right, but it takes %1, and the exercise allows %2."))
      .arg(d.number(key::value), d.number(key::limit));
}

QString ofOutput(const DetailText& d) {
  if (!d.has(key::found))
    return Tr::tr("The output ends where “%1” should follow.").arg(d.text(key::expected));
  if (!d.has(key::expected))
    return Tr::tr("Line %1 of the output goes on with “%2”, where it should have ended.")
        .arg(d.text(key::outputLine), d.text(key::found));
  return Tr::tr("Line %1 of the output has “%2” where “%3” should be.")
      .arg(d.text(key::outputLine), d.text(key::found), d.text(key::expected));
}

}  // namespace

QString ofExercise(const Problem& problem) {
  const DetailText d(problem.details);
  switch (problem.code) {
    case Code::NotASource:
      return Tr::tr("This is not a CUDA source file.");
    case Code::BadZip:
      return d.has(key::entries)
                 ? Tr::tr(
                       "The zips of one class may hold %1 files and %2 in all. Grade "
                       "them in parts.")
                       .arg(d.number(key::entries), d.size(key::bytes))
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
  const DetailText d(finding.details);
  switch (finding.cause) {
    case Cause::WrongSignature:
      return ofSignature(d);
    case Cause::OverLimit:
      return {ofExcess(d), finding.line() > 0 ? Tr::tr("This line takes the most.") : QString()};
    case Cause::Rejected:
      return {d.has(key::checkerCrashed) ? Tr::tr("The exercise's checker crashed on this answer.")
              : d.text(key::text).isEmpty()
                  ? Tr::tr("The exercise's checker rejects this answer.")
                  : Tr::tr("The exercise's checker rejects this answer: %1")
                        .arg(d.text(key::text, 600))};
    case Cause::WrongOutput:
      return {ofOutput(d)};
    case Cause::NoLaunch:
      return {Tr::tr(
          "The answer is right, but no kernel was launched. The work must be done on the GPU.")};
    case Cause::EndedEarly:
      return {d.text(key::status) == "0"
                  ? Tr::tr("The program ended before the function returned.")
                  : Tr::tr("The program ended with status %1.").arg(d.text(key::status))};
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
