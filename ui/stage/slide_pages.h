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
struct LiveBlock;

// The key of the widget that shows a live block, so that slides can share widgets: a page's id,
// "changes", "timeline", or "diagram:" and an id. It is "listing" for code that a CodeCard shows.
QString placeOf(const LiveBlock& live);

enum class Placing { Alone, UnderText };

// Makes the widget for a place, without the controls that an audience does not need. Under a
// slide's text, it also omits the captions that the text and the footer make redundant.
QWidget* makeSlidePage(const QString& place, Placing placing, Lab& lab, Settings& settings,
                       const Player& player);

// The smallest size at which the place's widget is easy to read.
QSize naturalSizeOf(const QString& place);

}  // namespace gpulab
