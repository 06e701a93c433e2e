// Factories and helpers for controls in the application's style. A "look" is a dynamic property
// that selects a rule of resources/style.qss.
#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace gpulab {

void setLook(QWidget* widget, const char* look);

// Labels and paragraphs show plain text, so that nothing from a user or a file is read as markup.
QLabel* makeLabel(const char* look, const char* name = "");
QLabel* makeParagraph(const char* look, const char* name = "");
QPushButton* makeButton(const char* look, const char* name);
QComboBox* makeComboBox(const char* name);

// Sets the text, and hides the label while there is none.
void showText(QLabel* label, const QString& text);
// Escapes plain text for a tool tip, since Qt would interpret any markup in it.
QString asToolTip(const QString& plain);

// A null widget stands for stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 8);
QVBoxLayout* makeCard(QWidget* card);

// Runs pending layout requests now, as is needed before a picture is taken. It makes several
// passes, since each settles only one level of nesting.
void settleLayouts();

// Where a widget of a page is left out, when the page is shown on a slide or exported.
enum class Omitted {
  Never,
  FromPictures,  // From exported pictures and below a slide's text: it only reacts to the mouse.
  UnderText,     // Below a slide's text, since that text or the live block makes it redundant.
  FromSlidesAndPictures,  // From all slides and exported pictures.
};
void omit(Omitted where, std::initializer_list<QWidget*> widgets);
Omitted omissionOf(const QWidget& widget);

// The top-level window to use as a dialog's parent. QWidget::window() will not do for a page on a
// slide, which is embedded in a QGraphicsView.
QWidget* realWindowOf(QWidget* widget);

}  // namespace gpulab
