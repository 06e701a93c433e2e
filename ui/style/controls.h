#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

// Controls in the application's style. A "look" names a rule of resources/style.qss.
namespace gpulab {

void setLook(QWidget* widget, const char* look);

// Plain text, so that nothing from a user or a file is read as markup.
QLabel* makeLabel(const char* look, const char* name = "");
QLabel* makeParagraph(const char* look, const char* name = "");
QPushButton* makeButton(const char* look, const char* name);
QComboBox* makeComboBox(const char* name);

// Sets the text, and hides the label while there is none.
void showText(QLabel* label, const QString& text);
// Tool tips are always read as markup.
QString asToolTip(const QString& plain);

// A null widget stands for stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 8);
QVBoxLayout* makeCard(QWidget* card);

// Before a picture is taken: each pass of the event loop settles only one level of nesting.
void settleLayouts();

// Where a part of a page is left out.
enum class Omitted {
  Never,
  FromPictures,  // It only answers the pointer.
  UnderText,     // A slide's own text and its block already settle this.
  AwayFromDesk,  // From slides and exported pictures alike.
};
void omit(Omitted where, std::initializer_list<QWidget*> widgets);
Omitted omissionOf(const QWidget& widget);

// The parent for a dialog: a page on a slide is drawn through a view, and is no child of the
// window.
QWidget* realWindowOf(QWidget* widget);

}  // namespace gpulab
