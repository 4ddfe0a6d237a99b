// The saved games, to watch, to review or to go on with.
#pragma once

#include <vector>

#include "game/library/summarizer.hpp"
#include "ui/kit/form.hpp"
#include "ui/screen.hpp"

namespace ludo {

/// None for a game that is over, or can't be read.
std::optional<Effect> way_to_continue(const ListedGame& game);

struct GamesScreen {
  /// Each save can be watched at once, and shows only its time until add() brings its summary.
  explicit GamesScreen(std::vector<ListedSave> listed, bool for_review = false);
  /// Adds the summaries of the next games, in the order of the saves.
  void add(const std::vector<ListedGame>& games);

  std::vector<ListedSave> saves;
  bool reviews;                                ///< Enter opens a review, and not a replay
  std::vector<std::optional<Effect>> goes_on;  ///< for each save that has been read
  std::vector<FormRow> rows;                   ///< cached, as there may be thousands
  Size window = usual_window;
  Form form;
};

Effects update(GamesScreen& screen, const Input& input, Time now);
Grid draw(const GamesScreen& screen, const Theme& theme);

}  // namespace ludo
