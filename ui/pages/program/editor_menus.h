#pragma once

class QMenu;

// The editor's two menus. Each is filled anew whenever it opens.
namespace gpulab {

class Lab;

void fillStartMenu(QMenu& menu, Lab& lab);
void fillFileMenu(QMenu& menu, Lab& lab);

}  // namespace gpulab
