#include "app/print_sweep.h"

#include "gpu/results/sweep_file.h"
#include "ui/text/findings.h"
#include "ui/text/summary.h"
#include "ui/text/sweeps.h"

namespace gpulab {

Exit exitFor(const Sweep& sweep) { return exitFor(Report{.results = sweep.results()}); }

void printSweep(const Sweep& sweep, bool asJson) {
  QStringList lines{text::aligned(text::sweepTable(sweep, text::Reader::Person)) + '\n',
                    text::headline(sweep), text::heldFixed(sweep),
                    text::provenance(sweep.results())};
  lines.removeAll({});
  asJson ? print(toJson(sweep, text::explain)) : print(lines.join('\n'));
  sayReasons(sweep.results());
}

}  // namespace gpulab
