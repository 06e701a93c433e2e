#include <QRegularExpression>

#include "gpu/simulator/interpreter/access.h"
#include "gpu/simulator/interpreter/actions.h"

namespace gpulab::sim {
namespace {

constexpr int longestText = 4096;

// Memory as one thread sees it, with the same checks as its own loads get.
class Reader {
 public:
  Reader(const Turn& turn, int lane) : turn_(turn), lane_(lane) {}

  Word argument(const Call& call, std::size_t index) const {
    if (index >= call.arguments.size()) return 0;
    return number(addresses::ofLocal(0, turn_.frame.stackBase + call.arguments[index].value), 8);
  }

  Word number(Word address, int bytes) const {
    Turn one = turn_;
    one.lanes = maskOf(lane_);
    const Access access =
        resolve(one, Access::Kind::Load, Operand::constant(address), 0, false, bytes);
    if (access.lanes == 0) {
      announce(one, access);
      return 0;
    }
    const Place& place = access.places[lane_];
    if (const Taint taint = taintAt(one, lane_, place, 0, bytes))
      turn_.machine.tellUse(turn_.moment().siteOf(lane_), taint, Use::Output);
    return place.storage->load(place.at, bytes);
  }

  QString text(Word address) const {
    QByteArray letters;
    while (const Word letter = letters.size() < longestText ? number(address++, 1) : 0)
      letters += static_cast<char>(letter);
    turn_.machine.steps += letters.size();
    return QString::fromUtf8(letters);
  }

 private:
  const Turn& turn_;
  int lane_;
};

// The host formats one conversion at a time, and only from a pattern that we have matched.
QString formatted(const Reader& reader, const QString& format, Word arguments) {
  static const QRegularExpression conversion(
      R"(%%|(%[-+ #0]{0,5}[0-9]{0,3}(?:\.[0-9]{0,3})?)(hh|h|ll|l|z)?([diouxXcfFeEgGaAsp]))");
  const auto take = [&](int bytes) {
    arguments = (arguments + bytes - 1) / bytes * bytes + bytes;
    return reader.number(arguments - bytes, bytes);
  };
  QString text;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& match : conversion.globalMatch(format)) {
    text += format.mid(done, match.capturedStart() - done);
    done = match.capturedEnd();
    const QByteArray flags = match.captured(1).toLatin1();
    const QByteArray letter = match.captured(3).toLatin1();
    const bool wide = match.captured(2).contains('l') || match.captured(2) == "z";
    if (letter.isEmpty()) {
      text += '%';
    } else if (letter == "s") {
      text += QString::asprintf(flags + 's', reader.text(take(8)).toUtf8().constData());
    } else if (letter == "p") {
      text += "0x" + QString::number(take(8), 16);
    } else if (QByteArray("fFeEgGaA").contains(letter)) {
      text += QString::asprintf(flags + letter, std::bit_cast<double>(take(8)));
    } else if (wide && letter != "c") {
      text += QString::asprintf(flags + "ll" + letter, static_cast<long long>(take(8)));
    } else {
      text += QString::asprintf(flags + letter, static_cast<int>(take(4)));
    }
  }
  return text + format.mid(done);
}

void print(const Turn& turn, const Call& call, int lane) {
  std::string& printed = turn.machine.printed;
  if (printed.size() < limits::printedBytes) {
    const Reader reader(turn, lane);
    printed += formatted(reader, reader.text(reader.argument(call, 0)), reader.argument(call, 1))
                   .toStdString();
    printed.resize(std::min<std::size_t>(printed.size(), limits::printedBytes));
  }
}

}  // namespace

void callSystem(const Turn& turn, const std::string& name, const Call& call) {
  if (name == "vprintf") {
    forEachLane(turn.lanes, [&](int lane) { print(turn, call, lane); });
  } else if (name == "__assertfail") {
    const Reader reader(turn, firstLane(turn.lanes));
    turn.halt(Cause::Aborted, {{"text", "assert(" + reader.text(reader.argument(call, 0)) + ")"}});
  } else {
    turn.halt(Cause::UnknownInstruction, {{"text", QString::fromStdString(name)}});
  }
}

}  // namespace gpulab::sim
