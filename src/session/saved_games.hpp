// Finding the save that a command is about, and looking into it.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "coach/review.hpp"
#include "empires/game/saves.hpp"
#include "game/library/summarizer.hpp"
#include "game/library/unfinished_search.hpp"
#include "game/saves/save_file.hpp"

namespace ludo {

/// The named game, or else the one last played, to be looked at and not changed. It adds a
/// notice if the last line is torn.
Result<SavedGame> open_saved_game(const std::optional<std::string>& file,
                                  std::vector<std::string>& notices);

/// Like open_saved_game, for Empires.
Result<empires::SavedGame> open_saved_empires(const std::optional<std::string>& file,
                                              std::vector<std::string>& notices);

using EitherSave = std::variant<SavedGame, empires::SavedGame>;

/// Like open_saved_game, for whichever game the file's header names.
Result<EitherSave> open_either_save(const std::string& path, std::vector<std::string>& notices);

/// The saves of Ludo and of Empires.
std::vector<SaveSource> both_sources();

/// Takes the search to its end, with a progress bar if it is a long one.
void finish_search(UnfinishedSearch& search);

/// For --resume. Damaged saves that are newer are passed over, with a notice. `if_none` is the
/// message if there is no such game.
Result<std::string> latest_unfinished_game(UnfinishedSearch&& search, const std::string& if_none,
                                           std::vector<std::string>& notices);

/// Reviews the whole game, with a progress bar.
Reviewer review_with_progress(Game game);

}  // namespace ludo
