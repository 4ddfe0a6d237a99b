// The saved games, to watch, to review or to go on with.
#pragma once

#include <vector>

#include "game/library/summarizer.hpp"
#include "ui/kit/form.hpp"
#include "ui/screen.hpp"

namespace ludo {

struct GamesScreen {
  /// Each save can be watched at once, and shows only its time until add() brings its summary.
  explicit GamesScreen(std::vector<ListedSave> listed, bool for_review = false);
  /// Adds the summaries of the next games, in the order of the saves.
  void add(const std::vector<ListedGame>& games);

  std::vector<ListedSave> saves;
  bool reviews;               ///< Enter opens a review, and not a replay
  std::vector<bool> goes_on;  ///< whether each save that has been read is unfinished
  std::vector<FormRow> rows;  ///< cached, as there may be thousands
  Size window = usual_window;
  Form form;
};

Effects update(GamesScreen& screen, const Input& input, Time now);
Grid draw(const GamesScreen& screen, const Theme& theme);

}  // namespace ludo
