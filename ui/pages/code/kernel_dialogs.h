// The dialogs that open, save and export the editor's files. None blocks the event loop, and errors
// are reported through Lab::failed.
#pragma once

#include <QString>
#include <functional>

class QWidget;

namespace gpulab {

class Lab;
struct Grade;

// Runs `work`, and reports an Error that it throws through Lab::failed.
void reportingErrors(Lab& lab, const std::function<void()>& work);

// Asks for a file name if the draft has none yet. Both call `then` after saving.
void saveDraft(Lab& lab, QWidget* parent, const std::function<void()>& then = [] {});
void saveDraftAs(Lab& lab, QWidget* parent, const std::function<void()>& then = [] {});
void exportSource(Lab& lab, QWidget* parent, const QString& name, const QString& source);

// Each of these offers to save unsaved changes, replaces the editor's text, and shows the editor.
void startKernel(Lab& lab, QWidget* parent, const QString& text);
void openKernel(Lab& lab, QWidget* parent, const QString& fileOrFolder);
void openSavedRun(Lab& lab, QWidget* parent, const QString& path);
void openAnswer(Lab& lab, QWidget* parent, const Grade& grade);
void askForKernel(Lab& lab, QWidget* parent);

}  // namespace gpulab
