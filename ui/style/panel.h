// The base class of widgets that are drawn wholly from the state. A subclass implements refresh(),
// which runs again after a change of that state, the language or the theme.
#pragma once

#include <QFrame>

namespace gpulab {

class Panel : public QFrame {
 public:
  // Schedules refresh(), from the event loop or when the panel is next shown. A burst of changes
  // therefore costs only one refresh.
  void markStale();

 protected:
  // Calls markStale() whenever one of these objects emits changed().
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
