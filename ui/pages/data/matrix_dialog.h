// Loads the user's own matrix or picture from a dialog, the clipboard or a drop.
#pragma once

class QMimeData;
class QWidget;

namespace gpulab {

class Lab;

// Asks for a matrix, typed, pasted or from a file. The dialog stays open until the matrix has
// loaded, so that an error does not lose what was typed.
void askForMatrix(Lab& lab, QWidget* parent);
// Loads a matrix from pasted or dropped data, which may be text, an image or a file.
void takeMatrix(Lab& lab, const QMimeData& data);

}  // namespace gpulab
