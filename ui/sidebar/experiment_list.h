#pragma once

#include <QListWidget>

namespace gpulab {

class Lab;

// Each experiment's name over what it teaches.
class ExperimentList : public QListWidget {
 public:
  explicit ExperimentList(Lab& lab);

  void refresh();

 private:
  Lab& lab_;
};

}  // namespace gpulab
