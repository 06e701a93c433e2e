#include "gpu/programs/build/runtime_object.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QResource>

#include "gpu/os/process.h"

namespace gpulab::programs {
namespace {

QByteArray asCString(const QString& text) {
  QByteArray literal;
  for (const char byte : QFile::encodeName(text))
    literal += '\\' + QByteArray::number(static_cast<uchar>(byte), 8).rightJustified(3, '0');
  return '"' + literal + '"';
}

// Generates a thunk for each CUDA function that the object calls. A call that we do not support
// then becomes a finding on its line, instead of a link error.
QByteArray definitionsFor(const QStringList& undefined, const Toolchain& toolchain) {
  static const QRegularExpression ofLibrary(
      R"(^(cu|cublas|curand|cufft|cusparse|cusolver|cudnn|npp[is]?|nvrtc|nvml|nccl)[A-Z]\w*$)");
  QByteArray text;
  for (const QString& name : undefined) {
    if (name.startsWith("__cudaRegisterLinkedBinary"))
      text += "GPULAB_LINKED(" + name.toLatin1() + ")\n";
    const bool ofCudart = name.startsWith("cuda") && !name.startsWith("cudaGetDeviceProperties") &&
                          toolchain.cudartHas(name);
    if (ofCudart || name.contains(ofLibrary)) text += "GPULAB_THUNK(" + name.toLatin1() + ")\n";
  }
  return text;
}

QByteArray resource(const char* name) { return QResource(name).uncompressedData(); }

}  // namespace

ToolOutcome addRuntime(const BuildDirectory& buildDirectory, const QString& unit,
                       const QString& output, const QStringList& wanted) {
  const auto tool = [&](const QString& toolPath, const QStringList& arguments) {
    return ToolRun{toolPath, arguments, buildDirectory.path(unit)};
  };
  const QByteArray object = buildDirectory.read(unit + '/' + compiledObject);
  QByteArray head = "#define GPULAB_PATH " + asCString(os::executablePath()) + '\n';
  QByteArray tail;
  for (const QString& symbol : wanted) tail += "GPULAB_WANT(" + symbol.toLatin1() + ")\n";
  QList<ToolRun> steps{
      tool(buildDirectory.toolchain().tool("nvcc"), {"-c", "-Xcompiler=-fPIC", "support.c"})};
  // Of two weak definitions the first counts, so the runtime's own come before the unit's thunks.
  QStringList parts{"runtime.o", "support.o"};
  if (!object.isEmpty()) {
    const QByteArray entry =
        "gpulabUnit" +
        QCryptographicHash::hash(object, QCryptographicHash::Sha256).toHex().left(24);
    if (QFileInfo::exists(buildDirectory.path(unit + '/' + optimisedPtx)))
      head += QByteArray("#define GPULAB_PTX \"") + optimisedPtx + "\"\n#define GPULAB_UNIT " +
              entry + '\n';
    tail += definitionsFor(
        buildDirectory.run(tool("nm", {"--undefined-only", "--format=posix", compiledObject}))
            .log.split(QRegularExpression(R"(\s+)")),
        buildDirectory.toolchain());
    steps << tool(
        "objcopy",
        {"--redefine-sym=__cudaRegisterFatBinary=" + entry, "--redefine-sym=memcpy=gpulabMemcpy",
         "--redefine-sym=memmove=gpulabMemmove", "--redefine-sym=memset=gpulabMemset",
         "--redefine-sym=memcmp=gpulabMemcmp", compiledObject, "renamed.o"});
    parts.prepend("renamed.o");
  }
  buildDirectory.write(unit + "/runtime.o", resource(":/runtime/runtime.o"));
  buildDirectory.write(unit + "/support.c", head + resource(":/runtime/thunk.h.in") +
                                                resource(":/programs/build/support.c.in") + tail);
  for (const ToolOutcome& outcome : buildDirectory.run(steps)) {
    if (outcome.failed()) return outcome;
  }
  return buildDirectory.run(tool("ld", QStringList{"-r", "-o", output} + parts));
}

}  // namespace gpulab::programs
