#include "app/print_sweep.h"

#include "gpu/results/sweep_file.h"
#include "ui/words/findings.h"
#include "ui/words/summary.h"
#include "ui/words/sweeps.h"

namespace gpulab {

Exit exitFor(const Sweep& sweep) { return exitFor(Report{.results = sweep.results()}); }

void printSweep(const Sweep& sweep, bool asJson) {
  QStringList lines{words::aligned(words::sweepTable(sweep, words::Reader::Person)) + '\n',
                    words::headline(sweep), words::heldFixed(sweep),
                    words::provenance(sweep.results())};
  lines.removeAll({});
  asJson ? print(toJson(sweep, words::explain)) : print(lines.join('\n'));
  sayReasons(sweep.results());
}

}  // namespace gpulab
