// The menu's entries that are only read.
#pragma once

#include <vector>

#include "game/library/summarizer.hpp"
#include "game/stats/statistics.hpp"
#include "ui/kit/text_page.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// The text for another game, which follows Ludo's statistics.
using MoreStatistics = std::function<std::string(const Statistics&, int columns)>;

/// A page of text as a screen of its own.
struct PageScreen {
  TextPage page;
  std::optional<TextPage> other_page = std::nullopt;  ///< `g` changes between the two
  Size window = usual_window;
};

Effects update(PageScreen& screen, const Input& input, Time now);
Grid draw(const PageScreen& screen, const Theme& theme);

/// The ratings of skill are on the other page.
PageScreen statistics_pages(std::vector<ListedGame> games, bool ascii,
                            const MoreStatistics& more = nullptr);
/// In place of the statistics, while the games are being read.
TextPage reading_page(std::size_t read, std::size_t total);
/// It teaches the game that a new game would offer.
TextPage general_help_page(const Setup& setup, bool ascii);

}  // namespace ludo
