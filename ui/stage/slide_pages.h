// What a slide can show beside its text, other than a listing: a page of the window, a diagram or a
// recorded timeline.
#pragma once

#include <QSize>
#include <QString>

class QWidget;

namespace gpulab {

class Lab;
class Player;
class Settings;
struct Live;

// Names the widget that shows it, so that slides can share one: a page, "changes", "timeline", or
// "diagram:" and an id. It is "listing" for code that is short enough to be set as text.
QString placeOf(const Live& live);

// Without the controls that take room and serve no audience. Under a slide's text, also without
// what that text and the slide's foot already say.
QWidget* makeSlidePage(const QString& place, bool underText, Lab& lab, Settings& settings,
                       const Player& player);

// The least room in which it reads well.
QSize naturalSizeOf(const QString& place);

}  // namespace gpulab
