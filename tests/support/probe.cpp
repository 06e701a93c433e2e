#include "tests/support/probe.h"

#include "gpu/compiler/compiler.h"
#include "ui/text/findings.h"

namespace gpulab::test {

Ptx Probe::compile() const {
  const QString text = QString(source).replace(
      "PROBE", R"(extern "C" __global__ void probe(const unsigned* in, unsigned* out))");
  const compiler::Compiled compiled = compiler::compile(text, {}, {"--fmad=false"});
  for (const Finding& error : compiled.errors)
    ADD_FAILURE() << "line " << error.line() << ": " << error.details.get(key::text).toStdString();
  return compiled.ptx;
}

Words32 Probe::run(Device& device, const Ptx& ptx) const {
  Words32 output(outputWords);
  const auto in = device.allocate(4 * input.size());
  const auto out = device.allocate(4 * output.size());
  in->write(0, std::as_bytes(std::span(input)));
  out->fill(std::byte{0});
  // A GPU keeps kernels by name.
  const QString definition = QString::number(qHash(ptx.optimised));
  device.launch({compiler::sourceName, "probe", definition, ptx}, launch,
                {Pointer{in.get()}, Pointer{out.get()}});
  device.finish();
  out->read(0, std::as_writable_bytes(std::span(output)));
  if (auto* simulator = dynamic_cast<sim::Simulator*>(&device)) simulator->inspectOutput(*out);
  return output;
}

QStringList Probed::causes() const {
  QStringList names;
  for (const Finding& finding : log.findings) names << json::nameOf(finding.cause);
  return names;
}

QString Probed::told() const {
  QStringList lines;
  for (const Finding& finding : log.findings) lines << text::located("probe", finding);
  return lines.join('\n');
}

Probed simulateProbe(const Probe& probe, const Ptx& ptx, const sim::Options& options) {
  const auto simulator = sim::Simulator::open(options);
  Words32 out = probe.run(*simulator, ptx);
  return {std::move(out), simulator->log()};
}

Probed simulateProbe(const Probe& probe, const Ptx& ptx, sim::Build build) {
  return simulateProbe(probe, ptx, {.build = build, .stepLimit = 3'000'000});
}

Probed simulateProbe(const Probe& probe, sim::Build build) {
  return simulateProbe(probe, probe.compile(), build);
}

}  // namespace gpulab::test
