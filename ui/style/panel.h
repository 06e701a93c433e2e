#pragma once

#include <QFrame>

namespace gpulab {

// A part of the window that is drawn wholly from the state, in the current language and theme.
class Panel : public QFrame {
 public:
  // A burst of changes costs one refresh: from the event loop, or when the panel is next shown.
  void markStale();

 protected:
  // Marks it stale whenever one of these says changed().
  template <typename... Parts>
  void follow(const Parts&... parts) {
    (connect(&parts, &Parts::changed, this, &Panel::markStale), ...);
  }

  virtual void refresh() = 0;

  void showEvent(QShowEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  void refreshIfStale();

  bool stale_ = true;
};

}  // namespace gpulab
