// The wide ncurses library, with functions in place of its macros.
#pragma once

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>
