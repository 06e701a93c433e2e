#include "ui/text/setup.h"

#include "gpu/programs/build/toolchain.h"
#include "ui/text/details.h"
#include "ui/text/numbers.h"
#include "ui/text/problems.h"
#include "ui/text/tr.h"

namespace gpulab::text {

QString ofSetup(const Problem& problem) {
  const DetailText d(problem.details);
  const QString package = d.text(key::package, 200);
  switch (problem.code) {
    case Code::NoPackageFile:
      return Tr::tr(
                 "The folder %1 does not hold %2. Fill it on a machine with a network: gpulab "
                 "setup --out FOLDER")
          .arg(d.text(key::folder, 400), package);
    case Code::NoPip:
      return Tr::tr(
          "Downloading needs Python's pip. Install it, for example with “sudo apt install "
          "python3-pip”, or take the files from a folder.");
    case Code::DownloadFailed:
      return Tr::tr(
                 "%1 could not be downloaded. Check the network and try again; finished packages "
                 "are kept. pip said: %2")
          .arg(package, d.text(key::text, 400));
    default:
      return Tr::tr("%1 has the wrong checksum, so it was not used. Fetch it again.").arg(package);
  }
}

QString setupPart(const QString& id) {
  if (id == "compiler") return Tr::tr("nvcc and its headers, for whole programs");
  if (id == "cublas")
    return Tr::tr("cuBLAS, for programs that use it and to compare with on a GPU");
  return Tr::tr("NVRTC 12, for a driver before 580 or a card before Turing");
}

QString setupProgress(const setup::Progress& progress) {
  return Tr::tr("%1 of %2").arg(bytes(progress.bytes), bytes(progress.total)) + " · " +
         progress.package;
}

QString setupTerms() {
  return Tr::tr(
             "These are NVIDIA's own packages, under NVIDIA's licence, which each of them holds. "
             "They go into %1, and need no GPU and no root.")
      .arg(setup::folder());
}

QString setupEnding(const QStringList& parts) {
  if (!parts.contains("compiler")) return Tr::tr("Done. GPU Lab uses it from its next start.");
  const std::optional<Problem> lack = problemIn([] { programs::Toolchain::find(); });
  return lack ? describe(*lack) : Tr::tr("Done. Whole programs can be run now.");
}

}  // namespace gpulab::text
