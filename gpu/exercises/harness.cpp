#include "gpu/exercises/harness.h"

#include <QResource>
#include <QtEndian>

#include "gpu/required.h"

namespace gpulab::harness {
namespace {

constexpr auto mark = "<gpulab-piece>";

// Builds the body of main() and its standard input together. Only the input varies between cases,
// so one compilation serves them all.
class JobWriter {
 public:
  QString piece(const QByteArray& bytes,
                const QString& declaration = "const auto %1 = gpulab_harness::take();") {
    const qint64 size = bytes.size();
    input_.append(std::bit_cast<std::array<char, sizeof size>>(size)).append(bytes);
    QString name = QString("gpulabPiece%1").arg(pieces_++);
    lines << declaration.arg(name);
    return name;
  }

  QString number(double value, const QString& type) {
    const auto bytes = std::bit_cast<std::array<char, sizeof value>>(value);
    return QString("(%1)%2.number()").arg(type, piece({bytes.data(), bytes.size()}));
  }

  Job after(const QString& source) const {
    const QString harness = QResource(":/exercises/harness.cu.in").uncompressedData();
    // If the source's last comment ends in a backslash, the empty line keeps it from swallowing the
    // harness's first line.
    return {source + "\n\n" +
                QString(harness).replace("@mark@", mark).replace("@body@", lines.join('\n')),
            input_};
  }

  QStringList lines;

 private:
  QByteArray input_;
  int pieces_ = 0;
};

// Code that allocates an array through a typed pointer called `name`. Findings take an allocation's
// name and element size from that variable.
QString allocationOf(const QString& name, const compiler::ValueType& type, bool isOnHost) {
  return QString(
             "const gpulab_harness::Array %1(@host@, [](size_t gpulabBytes) -> void* { @type@* "
             "@name@ = nullptr; @call@(&@name@, gpulabBytes); return @name@; });")
      .replace("@host@", isOnHost ? "true" : "false")
      .replace("@call@", isOnHost ? "cudaMallocHost" : "cudaMalloc")
      .replace("@type@", type.isNumber() && type.partBytes() != 2 ? type.name : "char")
      .replace("@name@", name);
}

QString launchOf(const Launch& launch, JobWriter& job) {
  const auto dimensions = [&](const Dim3& size) {
    const QStringList parts{job.number(size.x, "int"), job.number(size.y, "int"),
                            job.number(size.z, "int")};
    return "dim3(" + parts.join(", ") + ')';
  };
  const QStringList parts{dimensions(launch.grid), dimensions(launch.block),
                          job.number(launch.sharedBytes, "int")};
  return "<<<" + parts.join(", ") + ">>>";
}

}  // namespace

QMap<QString, double> numbersOf(const CustomTask& task, const Parameters& size) {
  QMap<QString, double> numbers;
  for (const auto& [name, value] : size.asKeyValueRange()) numbers[name] = value.toDouble();
  numbers.insert(task.values);
  return numbers;
}

Job solutionJob(const QString& source, const compiler::Signature& solution,
                const std::optional<LaunchRule>& launch, const CustomTask& task,
                const AnswerKey& key, const Case& given, int timedRuns) {
  JobWriter job;
  QMap<QString, QString> names;
  for (const CustomTask::Array& array : task.arrays()) {
    const QByteArray contents = key.contentsOf(task, array, given);
    if (task.isVariable(array.name)) {
      const QString name = job.piece(contents);
      job.lines << QString("cudaMemcpyToSymbol(::%1, %2.data, %2.bytes);").arg(array.name, name);
    } else {
      names[array.name] =
          job.piece(contents, allocationOf(array.name, key.types[array.name], task.inHostMemory));
    }
  }

  QStringList arguments, resets;
  for (const auto& [type, name, pointer, constant] : key.signature.parameters) {
    // A template needs a typed pointer to deduce from. For any other function, the argument
    // converts to the pointer type that it declares.
    arguments << (!pointer              ? job.number(numbersOf(task, given.size)[name], type)
                  : solution.isTemplate ? QString("(%1*)%2").arg(type, names[name])
                                        : names[name]);
    if (pointer && !constant) resets << names[name] + ".reset();";
  }
  const QString chevrons = solution.isKernel ? launchOf(required(launch).over(task.covered.extentAt(
                                                            given.size, Exercise::mostTimedCells)),
                                                        job)
                                             : "";
  const QString runs = job.number(timedRuns, "int");
  job.lines << QString("const auto gpulabRun = [&] { ::%1%2(%3); };")
                   .arg(solution.name, chevrons, arguments.join(", "))
            << "gpulabRun();";
  // With arrays in host memory, synchronising is part of the task, so we do not do it for the
  // solution.
  if (!task.inHostMemory) job.lines << "if (cudaDeviceSynchronize() != cudaSuccess) return 1;";
  for (const CustomTask::Array& array : task.outputs) {
    if (task.inHostMemory)
      job.lines
          << QString(
                 "for (size_t i = 0; i < %1.bytes; i += 64) (void)((volatile char*)%1.data)[i];")
                 .arg(names[array.name]);
    job.lines << names[array.name] + ".hand();";
  }
  job.lines << QString("gpulab_harness::time(%1, %2, [&] { %3 }, gpulabRun);")
                   .arg(runs, solution.isKernel ? "false" : "true", resets.join(' '));
  return job.after(source);
}

Job functionCallJob(const QString& source, const QString& function,
                    const QMap<QString, double>& numbers, const Arrays& arrays,
                    const std::optional<QStringList>& wanted) {
  JobWriter job;
  QMap<QString, QString> names;
  for (const auto& [name, cells] : arrays.asKeyValueRange()) names[name] = job.piece(cells);
  for (const auto& [name, value] : numbers.asKeyValueRange())
    names[name] = job.number(value, "double");

  const QList<compiler::Signature> all = compiler::Signature::allIn(source);
  const auto found = std::ranges::find(all, function, &compiler::Signature::name);
  if (found == all.end()) throw Error(Code::BadExercise, {{key::undefined, function}});
  QStringList arguments;
  for (const QString& name : found->parameterNames()) {
    if (!names.contains(name))
      throw Error(
          Code::BadExercise,
          {{key::function, function}, {key::name, name}, {key::names, names.keys().join(", ")}});
    arguments << names[name];
  }
  const QString call = QString("::%1(%2)").arg(function, arguments.join(", "));
  job.lines << (wanted ? call + ';' : "gpulab_harness::giveVerdict(" + call + ");");
  for (const QString& name : wanted.value_or(QStringList()))
    job.lines << QString("gpulab_harness::give(%1.data, %1.bytes);").arg(names[name]);
  return job.after(source);
}

Answer answerIn(const QByteArray& output) {
  constexpr qint64 header = std::char_traits<char>::length(mark) + sizeof(qint64);
  Answer answer;
  qint64 done = 0;
  for (qint64 at = 0; (at = output.indexOf(mark, done)) >= 0 && at + header <= output.size();) {
    const auto bytes = qFromUnaligned<qint64>(output.constData() + at + header - sizeof(qint64));
    if (bytes < 0 || bytes > output.size() - at - header) break;
    answer.printed += output.mid(done, at - done);
    answer.pieces << output.mid(at + header, bytes);
    done = at + header + bytes;
  }
  answer.printed += output.mid(done);
  return answer;
}

}  // namespace gpulab::harness
