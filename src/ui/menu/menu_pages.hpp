// The menu's entries that are only read.
#pragma once

#include <vector>

#include "game/library/summarizer.hpp"
#include "ui/kit/text_page.hpp"

namespace ludo {

TextPage statistics_page(std::vector<ListedGame> games, bool ascii);
/// In its place, while the games are being read.
TextPage reading_page(std::size_t read, std::size_t total);
TextPage general_help_page(bool ascii);

}  // namespace ludo
