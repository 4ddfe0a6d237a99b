// The menu's entries that are only read.
#pragma once

#include <vector>

#include "game/library.hpp"
#include "ui/kit/text_page.hpp"

namespace ludo {

TextPage statistics_page(std::vector<Library::Entry> games, bool ascii);
TextPage general_help_page(bool ascii);

}  // namespace ludo
