#pragma once

#include <QWidget>

// The window's pages as a slide shows them. Two more exist only there: "changes" and "kernel".
namespace gpulab {

class Lab;
class Player;
class Settings;
struct Live;

QString placeOf(const Live& live);
// Without the controls that take room and serve no audience. Under a slide's text, also without
// what that text and its block already settle.
QWidget* makeSlidePage(const QString& place, bool underText, Lab& lab, Settings& settings,
                       const Player& player);
// The least room in which it reads well.
QSize naturalSizeOf(const QString& place);

}  // namespace gpulab
