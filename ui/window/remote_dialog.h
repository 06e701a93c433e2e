#pragma once

class QWidget;

namespace gpulab {

class Lab;
class Settings;

// Connects to another machine, or lets go of one.
void askForRemote(Lab& lab, Settings& settings, QWidget* parent);

}  // namespace gpulab
