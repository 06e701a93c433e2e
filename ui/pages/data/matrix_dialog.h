#pragma once

class QMimeData;
class QWidget;

namespace gpulab {

class Lab;

// Asks for a matrix: typed, pasted or from a file. What was typed stays until it has been accepted.
void askForMatrix(Lab& lab, QWidget* parent);
// Text, a picture or a file, from the clipboard or from a drop.
void takeMatrix(Lab& lab, const QMimeData& data);

}  // namespace gpulab
