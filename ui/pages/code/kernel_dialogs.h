#pragma once

#include <QString>
#include <functional>

class QWidget;

// The questions around the editor's files. None blocks, and a failure is told through the lab.
namespace gpulab {

class Lab;
struct Grade;

void telling(Lab& lab, const std::function<void()>& work);

// Asks for a name if there is none yet, or if `askAnyway`.
void saveDraft(
    Lab& lab, QWidget* parent, bool askAnyway, const std::function<void()>& then = [] {});
void exportSource(Lab& lab, QWidget* parent, const QString& name, const QString& source);

// These first offer to save what has changed, and end in the editor.
void startKernel(Lab& lab, QWidget* parent, const QString& text);
void openKernel(Lab& lab, QWidget* parent, const QString& fileOrFolder);
void openSavedRun(Lab& lab, QWidget* parent, const QString& path);
void openAnswer(Lab& lab, QWidget* parent, const Grade& grade);
void askForKernel(Lab& lab, QWidget* parent);

}  // namespace gpulab
