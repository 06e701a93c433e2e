// Picture is the interface of each experiment's own part of the Data page. Figure and legendOf()
// are helpers for its subclasses.
#pragma once

#include "gpu/results/report.h"
#include "ui/style/controls.h"

namespace gpulab {

class Lab;

class Picture : public QWidget {
 public:
  void setReport(const Report& report) { report_ = report; }
  // The result is null when no variant has an output yet. Every result that a picture is given has
  // an output.
  virtual void present(const Result* result) = 0;
  QString headline(const Result& result) const {
    return isWrong(result) ? wrongHeadline(result) : rightHeadline(result);
  }
  // A sentence that says how a correct result was verified.
  virtual QString checked(const Result& result) const = 0;
  virtual QStringList remarks(const Result& /*result*/) const { return {}; }

  // Whether to prefer this result to other correct ones, until the user chooses a variant.
  virtual bool prefersResult(const Result& /*result*/) const { return false; }

  virtual bool zooms() const { return false; }
  virtual void zoomBy(double /*factor*/) {}

 protected:
  explicit Picture(Lab& lab) : lab_(lab) {}

  virtual bool isWrong(const Result& result) const { return result.status == Status::Wrong; }
  virtual QString rightHeadline(const Result& result) const = 0;
  virtual QString wrongHeadline(const Result& result) const;
  // Gives `text`, unless the result is that of the plain copy that sets the experiment's ceiling.
  QString unlessPlainCopy(const Result& result, const QString& text) const;

  Lab& lab() const { return lab_; }
  const Report& report() const { return report_; }
  qint64 parameter(const QString& key) const;
  // Puts the variant in focus, and runs it if it has no output yet.
  void showVariant(const QString& variant);

 private:
  Lab& lab_;
  Report report_;
};

// The phrases that explain the colours of the tile's wrong and unwritten cells, if it has any.
QStringList legendOf(const Tile& tile);

// A drawing between its caption and a note.
class Figure : public QWidget {
 public:
  Figure(QWidget* drawing, const char* name);

  void describe(const QString& caption, const QString& note);

 private:
  QWidget* drawing_;
  QLabel* caption_ = makeParagraph("caption");
  QLabel* note_;
};

}  // namespace gpulab
