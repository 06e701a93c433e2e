#pragma once

#include <QFrame>

namespace gpulab {

// A part of the window that is drawn wholly from the state, in the current language and theme.
class Panel : public QFrame {
 public:
  // A burst of changes costs one refresh: from the event loop, or when the panel is next shown.
  void markStale();

 protected:
  virtual void refresh() = 0;

  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void refreshIfStale();

  bool stale_ = true;
};

}  // namespace gpulab
