// The editor's Examples and File menus. Each is filled anew whenever it opens.
#pragma once

class QMenu;

namespace gpulab {

class Lab;

void fillStartMenu(QMenu& menu, Lab& lab);
void fillFileMenu(QMenu& menu, Lab& lab);

}  // namespace gpulab
