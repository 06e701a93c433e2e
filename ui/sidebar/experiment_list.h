// The sidebar's list of experiments. The chosen one has a second line that says what it teaches.
#pragma once

#include <QListWidget>

namespace gpulab {

class Lab;

class ExperimentList : public QListWidget {
 public:
  explicit ExperimentList(Lab& lab);

  void refresh();

 private:
  Lab& lab_;
};

}  // namespace gpulab
