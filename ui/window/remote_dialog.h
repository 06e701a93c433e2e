// The dialog for connecting to a remote machine, and for disconnecting or forgetting a known one.
#pragma once

class QWidget;

namespace gpulab {

class Lab;
class Settings;

void askForRemote(Lab& lab, Settings& settings, QWidget* parent);

}  // namespace gpulab
